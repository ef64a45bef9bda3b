// Sound and vibration for a move.
import { styleValue } from "../draw/tiles.js";
import { scheduleSounds } from "./sounds.js";

/** @import { PlaySettings } from "../play/state.js" */
/** @import { Cue } from "./sounds.js" */

/** @type {AudioContext | undefined} */
let audio;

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

/** @param {number} lines @param {number} size of the move's celebration @param {PlaySettings} settings */
export function vibrate(lines, size, { vibration }) {
  const pulses = Array.from({ length: size }, (_, index) => [50, 20 + 15 * index]);
  if (vibration) navigator.vibrate?.([6 + 12 * lines, ...pulses.flat()]);
}

/** In the voice of the look. @param {Cue[]} cues @param {PlaySettings} settings */
export function playSounds(cues, settings) {
  const context = wakeAudio(settings);
  if (context) scheduleSounds(context, styleValue("voice"), cues);
}
