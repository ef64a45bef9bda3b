// Sound and vibration for a move.
/** @import { PlaySettings } from "../play/state.js" */

/** Semitones of a pentatonic scale, on which any run sounds well. */
const SCALE = [0, 4, 7, 9, 12, 16, 19];
/** The chord that follows the run, for each size of celebration. */
const CHORDS = [[], [12, 19], [12, 16, 19], [12, 16, 19, 24, 28]];
const FALLING = [0, -3, -8];
const STEP_SECONDS = 0.05;
/** @type {AudioContext | undefined} */
let audio;

/** @param {AudioContext} context @param {number} semitones @param {number} delay @param {number} length @param {number} loudness */
function playTone(context, semitones, delay, length = 0.16, loudness = 0.12) {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency: 330 * 2 ** (semitones / 12) });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(volume).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length + 0.01);
}

/** @param {PlaySettings} settings @returns {AudioContext | undefined} if sound is on */
function wakeAudio({ sound }) {
  if (!sound || !globalThis.AudioContext) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(console.warn);
  return audio;
}

/** iOS starts audio only in a click or a key press, and the end of a drag is neither. @param {() => PlaySettings} settings */
export function unlockAudioOnAnyClick(settings) {
  for (const type of ["click", "keydown"]) addEventListener(type, () => wakeAudio(settings()));
}

/** @typedef {{lines: number, size?: number, lost?: boolean, combo?: number}} Felt `size` is that of a move's celebration */

/** @param {Felt} move @param {PlaySettings} settings */
export function vibrate({ lines, size = 0 }, { vibration }) {
  const pulses = Array.from({ length: size }, (_, index) => [50, 20 + 15 * index]);
  if (vibration) navigator.vibrate?.([6 + 12 * lines, ...pulses.flat()]);
}

/** @param {Felt} move @param {PlaySettings} settings */
export function playSound({ lines, size: celebration = 0, lost = false, combo = 0 }, settings) {
  const context = wakeAudio(settings);
  if (!context) return;
  // A combo climbs as it grows.
  const key = SCALE[Math.max(0, Math.min(combo, SCALE.length) - 1)];
  const run = SCALE.slice(0, lines + 1).map((semitones) => key + semitones);
  for (const [index, semitones] of run.entries()) playTone(context, semitones, index * STEP_SECONDS);
  const after = run.length * STEP_SECONDS;
  for (const semitones of CHORDS[celebration]) playTone(context, semitones, after, 0.2 + 0.14 * celebration, 0.06);
  for (const [index, semitones] of (lost ? FALLING : []).entries())
    playTone(context, semitones, after + 0.14 * (index + 1), 0.25, 0.08);
}
