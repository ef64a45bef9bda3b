// A player's settings.
import { Kind } from "../../platform/storage/kind.js";
import { currentPlayerId } from "./players.js";

/** These suit a household and its device, so a player who is added starts with those in use. */
const PREFERENCES = {
  /** Empty for the browser's. */
  language: "",
  theme: "system",
  large: false,
  contrast: false,
  sound: false,
  soundOffered: false,
  vibration: true,
  traySide: "right",
  tap: "default",
  shortcuts: true,
};
const DEFAULT_SETTINGS = {
  ...PREFERENCES,
  look: "bright",
  asksBeforeHint: true,
  /** The latest daily whose review Home need not offer. */
  reviewed: "",
  /** The board that is chosen for Block Puzzle. */
  puzzle: "",
  /** The untried puzzle for which a hint has been given, so that leaving it does not forget that. */
  nudged: "",
  taught: false,
  /** Whether a group's table shows people outside the group too. */
  everyone: false,
  /** The score, the sender and the deal of the latest link to a deal, on a line each. */
  challenge: "",
  /** The trophies and looks that have been announced. */
  told: "",
};
/** @typedef {typeof DEFAULT_SETTINGS} Settings */

/** A setting of the wrong type is passed over, and spoils no other. @param {Record<string, unknown>} entry */
export function soundSettings(entry) {
  const sound = Object.entries(DEFAULT_SETTINGS).filter(([name, usual]) => typeof entry[name] === typeof usual);
  return /** @type {Partial<Settings>} */ (Object.fromEntries(sound.map(([name]) => [name, entry[name]])));
}

/** @type {Kind<Partial<Settings>>} */
export const SETTINGS = new Kind({
  name: "settings",
  check: soundSettings,
  merge: (ours, theirs) => ({ ...ours, ...theirs }),
  reach: "first-copy",
});

/** The current player's. @returns {Settings} */
export function settings() {
  return { ...DEFAULT_SETTINGS, ...SETTINGS.open(currentPlayerId(), "", soundSettings) };
}

/** Without what that player has earned, answered or been told. @param {string} player @returns {Partial<Settings>} */
export function preferencesOf(player) {
  return Object.fromEntries(Object.entries(SETTINGS.read(player) ?? {}).filter(([name]) => name in PREFERENCES));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  SETTINGS.write(currentPlayerId(), "", { ...SETTINGS.read(currentPlayerId()), ...changes });
}
