// A player's settings.
import { greatest, joinByKey, stampAfter, union } from "../../core/joins.js";
import { demand, isCount } from "../../core/refusal.js";
import { IS_LATER } from "../../platform/loading.js";
import { Kind } from "../../platform/storage/kind.js";
import { currentPlayerId } from "./current.js";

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

/** @typedef {Partial<Settings> & {at?: Record<string, number>}} StoredSettings `at` says when each was chosen */

/** Of two choices, the later wins. What the player has been told only grows. @param {StoredSettings} ours @param {StoredSettings} theirs @returns {StoredSettings} */
function mergeSettings(ours, theirs) {
  const choicesIn = (/** @type {StoredSettings} */ entry) =>
    Object.fromEntries(
      Object.entries(soundSettings(entry)).map(([name, value]) => [name, { value, at: entry.at?.[name] ?? 0 }]),
    );
  const choices = Object.entries(
    joinByKey(choicesIn(ours), choicesIn(theirs), (one, other, name) => {
      if (name !== "told") return greatest([one, other], ({ at, value }) => (name === "reviewed" ? [value, at] : [at]));
      return { value: union(`${one.value} ${other.value}`.split(" ")).join(" ").trim(), at: 0 };
    }),
  );
  return {
    ...Object.fromEntries(choices.map(([name, { value }]) => [name, value])),
    at: Object.fromEntries(choices.map(([name, { at }]) => [name, at])),
  };
}

/** @type {Kind<StoredSettings>} */
export const SETTINGS = new Kind({
  name: "settings",
  check: ({ at = {} }) => demand(Object.values(at).every(isCount)),
  // What is in use on this device is later than anything in an earlier release's backup.
  upgrade: (entry) => ({ ...entry, at: Object.fromEntries(Object.keys(entry).map((name) => [name, 1])) }),
  ...(IS_LATER && { merge: mergeSettings }),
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
  const { at = {}, ...before } = SETTINGS.read(currentPlayerId()) ?? {};
  for (const name of Object.keys(changes)) at[name] = stampAfter(at[name]);
  SETTINGS.write(currentPlayerId(), "", { ...before, ...changes, at });
}
