// Versioned entries in localStorage. When that fails, they live in memory for the visit.
import { demand, NewerError } from "../rules/game.js";
import { SITE_ROOT } from "../site.js";
import { notify } from "../ui/messages.js";

const STORAGE_VERSION = 1;
const KEY_PREFIX = `blockfit:${SITE_ROOT.pathname}:`;

/** Entries that could not be written; null hides one that could not be moved. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Keys whose unreadable text has no copy yet, and so must not be overwritten. @type {Set<string>} */
const guarded = new Set();
let warnedUnsaved = false;

/** @param {string} key */
export function storedText(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(KEY_PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} start @returns {string[]} sorted */
export function storedKeys(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(KEY_PREFIX)) keys.add(key.slice(KEY_PREFIX.length));
    }
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(start) && unsaved.get(key) !== null).sort();
}

/** Writes text, or removes the entry for null. @param {string} key @param {string | null} text */
export function tryWrite(key, text) {
  if (guarded.has(key)) return false;
  try {
    if (text === null) localStorage.removeItem(KEY_PREFIX + key);
    else localStorage.setItem(KEY_PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function removeEntry(key) {
  if (!tryWrite(key, null)) unsaved.set(key, null);
}

/** @param {string} key @param {string} text */
function writeMakingRoom(key, text) {
  if (tryWrite(key, text)) return true;
  // Kept records are the only thing that may give way, oldest first.
  for (const kept of guarded.has(key) ? [] : storedKeys("kept:")) {
    removeEntry(kept);
    if (tryWrite(key, text)) return true;
  }
  return false;
}

/** @param {object} value */
export function entryText(value) {
  return JSON.stringify({ v: STORAGE_VERSION, ...value });
}

/** @param {string} key @param {object} value @returns {string} the text now stored */
export function writeEntry(key, value) {
  const text = entryText(value);
  if (!writeMakingRoom(key, text)) {
    unsaved.set(key, text);
    if (!warnedUnsaved) notify("This browser cannot save. You can play, but closing the page loses the game.");
    warnedUnsaved = true;
  }
  return text;
}

/** @param {any} entry not yet trusted */
export function checkVersion(entry) {
  if (entry?.v > STORAGE_VERSION) throw new NewerError("it comes from a newer release");
  demand(entry?.v === STORAGE_VERSION, "it has no version");
  return entry;
}

/**
 * The entry as `check` returns it, or null. One that fails is set aside, and the player is told.
 * @template T @param {string} key @param {(entry: any, key: string) => T} check @returns {T | null}
 */
export function readEntry(key, check) {
  const text = storedText(key);
  if (text === null) return null;
  try {
    return check(checkVersion(JSON.parse(text)), key);
  } catch (error) {
    if (!writeMakingRoom(`aside:${Date.now()}:${key}`, entryText({ text }))) guarded.add(key);
    removeEntry(key);
    const cause = error instanceof NewerError ? "comes from a newer release" : "is damaged";
    notify(`A save ${cause}, so it was set aside. Everything else is intact.`);
    return null;
  }
}

/** Calls back when another tab may have written. @param {() => void} changed @param {AbortSignal} signal */
export function watchStore(changed, signal) {
  const onstorage = (/** @type {StorageEvent} */ { key, newValue }) => {
    if (!(key ?? KEY_PREFIX).startsWith(KEY_PREFIX)) return;
    // A newer release is running in another tab. Reading its entry here would set that aside.
    if (Number(/^\{"v":(\d+)/.exec(newValue ?? "")?.[1]) > STORAGE_VERSION) location.reload();
    else changed();
  };
  addEventListener("storage", onstorage, { signal });
  // A page restored by Back has missed its storage events.
  addEventListener("pageshow", (event) => event.persisted && changed(), { signal });
}

/** @param {unknown} value */
export function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}
