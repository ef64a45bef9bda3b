// Sound and vibration for a move.
import { settings } from "../storage/kinds/settings.js";

/** Semitones of a pentatonic scale, on which any run sounds well. */
const SCALE = [0, 4, 7, 9, 12, 16, 19];
/** @type {AudioContext | undefined} */
let audio;

/** @param {AudioContext} context @param {number} semitones @param {number} delay */
function playTone(context, semitones, delay) {
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency: 330 * 2 ** (semitones / 12) });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 0.16);
  oscillator.connect(volume).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + 0.17);
}

/** @param {number} lines how many the move cleared */
export function giveFeedback(lines) {
  const { sound, vibration } = settings();
  if (vibration) navigator.vibrate?.(6 + 12 * lines);
  if (!sound || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, semitones] of SCALE.slice(0, lines + 1).entries()) playTone(audio, semitones, index * 0.05);
}
