// What each event sounds like. A look's `--voice` gives the material that they are all played on.

/** @typedef {[name: keyof typeof SOUNDS, ...numbers: number[]]} Cue */

/** Semitones of a pentatonic scale, on which any run sounds well. */
const SCALE = [0, 2, 4, 7, 9];
/** A combo climbs this far in earnest. From there it only seems to, so that it never turns shrill. */
const HIGHEST = 24;
const STEP_SECONDS = 0.05;
/** Of everything, so that the most that one move can set off stays clear of clipping. */
const LOUDNESS = 0.11;

/** @param {number} step on the scale, from zero */
function semitonesAt(step) {
  return 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];
}

class Instrument {
  #context;
  #pitch = 0;
  #ring = 0;
  #grit = 0;
  /** @type {number[]} */
  #overtones = [];

  /** @param {BaseAudioContext} context @param {string} voice as `bright.css` describes it */
  constructor(context, voice) {
    this.#context = context;
    [this.#pitch, this.#ring, this.#grit, ...this.#overtones] = voice.split(" ").map(Number);
  }

  /** @param {AudioScheduledSourceNode} source @param {AudioNode} last of its chain @param {number} delay @param {number} length @param {number} loudness */
  #play(source, last, delay, length, loudness) {
    const start = this.#context.currentTime + delay;
    const volume = new GainNode(this.#context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS * loudness + 1e-4, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(1e-4, start + 0.005 + length);
    last.connect(volume).connect(this.#context.destination);
    source.start(start);
    source.stop(start + length + 0.02);
  }

  /** @param {number} frequency @param {number} delay @param {number} length @param {number} loudness @param {number} bend its last frequency over its first */
  tone(frequency, delay, length, loudness, bend = 1) {
    const oscillator = new OscillatorNode(this.#context, { frequency });
    const start = this.#context.currentTime + delay;
    oscillator.frequency
      .setValueAtTime(frequency, start)
      .exponentialRampToValueAtTime(frequency * bend, start + length);
    this.#play(oscillator, oscillator, delay, length, loudness);
  }

  /** Noise around a frequency. @param {number} frequency @param {number} delay @param {number} length @param {number} loudness */
  hiss(frequency, delay, length, loudness) {
    const { sampleRate } = this.#context;
    const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * (length + 0.02)) });
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    const filter = new BiquadFilterNode(this.#context, { type: "bandpass", frequency, Q: 1.2 });
    this.#play(source, source.connect(filter), delay, length, loudness);
  }

  /** A note struck on the material. @param {number} semitones above its own pitch @param {number} delay @param {number} length */
  strike(semitones, delay, length, loudness = 1, bend = 1) {
    const frequency = this.#pitch * 2 ** (semitones / 12);
    for (const [index, ratio] of [1, ...this.#overtones].entries()) {
      const isHeard = frequency * ratio < 12_000;
      if (isHeard)
        this.tone(
          frequency * ratio,
          delay,
          (length * this.#ring) / (1 + index / 2),
          loudness / (1 + 1.5 * index),
          bend,
        );
    }
  }

  /** The material meeting the board. @param {number} height over its own pitch @param {number} delay */
  knock(height, delay, loudness = 1) {
    this.hiss(this.#pitch * height, delay, 0.05, loudness * this.#grit);
  }
}

/** @satisfies {Record<string, (on: Instrument, ...numbers: number[]) => void>} */
const SOUNDS = {
  lift: (on) => on.strike(7, 0, 0.1, 0.45, 1.35),
  place(on) {
    on.strike(-10, 0, 0.14, 1.1);
    on.knock(4, 0);
  },
  refuse(on) {
    for (const delay of [0, 0.1]) on.strike(-17, delay, 0.13, 0.9, 0.8);
  },
  clear(on, lines, combo = 1) {
    const climbed = semitonesAt(Math.max(0, combo - 1));
    // Each octave fades as the one below it comes in, so the last step of one leads to the first of the next.
    const share = climbed < HIGHEST ? 0 : (climbed % 12) / 12;
    const key = climbed < HIGHEST ? climbed : HIGHEST + (climbed % 12);
    for (let step = 0; step <= Math.min(lines, 6); step++) {
      const [note, delay] = [key - 5 + [0, 4, 7][step % 3] + 12 * Math.floor(step / 3), (step + 1) * STEP_SECONDS];
      on.strike(note, delay, 0.3, 0.8 * (1 - share));
      if (share) on.strike(note - 12, delay, 0.3, 0.8 * share);
    }
    on.knock(10, STEP_SECONDS, 0.6);
  },
  cheer(on, size) {
    for (const note of [7, 14, 11, 19, 23].slice(0, size + 1 + Number(size > 2)))
      on.strike(note, 0.25, 0.25 + 0.15 * size, 0.4);
  },
  stage(on) {
    for (const [index, note] of [-5, 2, 7, 7].entries())
      on.strike(note, 0.3 + 0.13 * index, index < 3 ? 0.3 : 0.8, 0.7);
  },
  empty(on) {
    for (let step = 0; step < 10; step++) on.strike(semitonesAt(step) + 7, 0.25 + 0.045 * step, 0.3, 0.45);
    for (const note of [-5, 7, 14, 23]) on.strike(note, 0.72, 0.7, 0.45);
    on.hiss(8000, 0.72, 0.6, 0.35);
  },
  lost(on) {
    for (const [index, note] of [0, -3, -8].entries()) on.strike(note, 0.3 + 0.16 * index, 0.35, 0.7);
  },
  gem(on, count = 1) {
    for (let index = 0; index < Math.min(count, 4); index++)
      on.tone(2637 * 2 ** (index / 6), 0.3 + 0.06 * index, 0.25, 0.5);
  },
  stone(on) {
    on.tone(110, 0.1, 0.12, 0.7, 0.7);
    for (const delay of [0.1, 0.17]) on.hiss(1300, delay, 0.07, 1.6);
  },
  ice(on) {
    for (const [index, frequency] of [6200, 9000, 7400].entries()) on.hiss(frequency, 0.12 + 0.04 * index, 0.05, 0.9);
  },
  bomb(on) {
    on.tone(150, 0.12, 0.45, 1, 0.25);
    on.hiss(700, 0.12, 0.45, 1.2);
  },
  key(on) {
    for (const [index, frequency] of [1568, 1865, 1568].entries()) on.tone(frequency, 0.2 + 0.05 * index, 0.1, 0.4);
  },
  lock(on) {
    on.hiss(3000, 0.4, 0.03, 1);
    on.tone(392, 0.47, 0.25, 0.6, 1.5);
  },
};

export const SOUND_NAMES = Object.keys(SOUNDS);

/** @param {BaseAudioContext} context @param {string} voice @param {Cue[]} cues they start together */
export function scheduleSounds(context, voice, cues) {
  const instrument = new Instrument(context, voice);
  for (const [name, first = 1, ...rest] of cues) {
    /** @type {(on: Instrument, ...numbers: number[]) => void} */ (SOUNDS[name])(instrument, first, ...rest);
  }
}
