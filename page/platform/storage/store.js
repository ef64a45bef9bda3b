// Text in localStorage, which is written at once and read without waiting. When a write is refused, the text lives in
// memory until there is room. Only `storage/` may import this to write.
import { SITE_ROOT } from "../site.js";

/** @typedef {"unsaved" | "saved" | "damaged" | "newer"} Trouble */

export const STORAGE_VERSION = 3;
/** Another tab may write hundreds of entries at once. */
const GATHER_MS = 30;
const CHANGED = "blockfit-changed";
export const KEY_PREFIX = `blockfit:${SITE_ROOT.pathname}:`;

/** Text that could not be written; null hides text that could not be removed. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Keys whose unreadable text has no copy yet, and so must not be overwritten. @type {Set<string>} */
const guarded = new Set();
/** @type {(trouble: Trouble) => void} */
let listener = () => {};
let warnedUnsaved = false;
/** @type {{storage: Storage, keys: string[]} | null} */
let listed = null;

/** @param {(trouble: Trouble) => void} tell */
export function onTrouble(tell) {
  listener = tell;
}

/** @param {Trouble} trouble */
export function reportTrouble(trouble) {
  listener(trouble);
}

/** @param {string} key */
export function storedText(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(KEY_PREFIX + key);
  } catch {
    return null;
  }
}

/** Listing is slow, and a screen asks many times. So a list lasts until a write or the next pause. */
function browserKeys() {
  try {
    if (listed?.storage !== localStorage) {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
      listed = { storage: localStorage, keys: ours.map((key) => key.slice(KEY_PREFIX.length)).sort() };
      queueMicrotask(() => {
        listed = null;
      });
    }
    return listed.keys;
  } catch {
    // Blocked storage holds nothing.
    return [];
  }
}

/** @returns {string[]} sorted */
export function storedKeys(start = "") {
  const keys = unsaved.size ? [...new Set([...browserKeys(), ...unsaved.keys()])].sort() : browserKeys();
  return keys.filter((key) => key.startsWith(start) && unsaved.get(key) !== null);
}

/** Writes text, or removes it for null. @param {string} key @param {string | null} text */
export function tryWrite(key, text) {
  if (guarded.has(key)) return false;
  listed = null;
  try {
    if (text === null) localStorage.removeItem(KEY_PREFIX + key);
    else localStorage.setItem(KEY_PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** For this visit, the key reads as `text`, whatever is stored. @param {string} key @param {string | null} text */
export function holdInMemory(key, text) {
  unsaved.set(key, text);
  if (text === null || warnedUnsaved) return;
  warnedUnsaved = true;
  reportTrouble("unsaved");
}

/** Writes again what was refused. @returns {boolean} whether nothing is left unsaved */
export function retryUnsaved() {
  const refused = [...unsaved].filter(([key, text]) => !tryWrite(key, text) && text !== null);
  if (refused.length) return false;
  warnedUnsaved = false;
  reportTrouble("saved");
  return true;
}

/** Hides stored text from this visit, and leaves it as it is for the next. @param {string} key */
export function guard(key) {
  guarded.add(key);
  holdInMemory(key, null);
}

/** @param {string} key */
export function removeText(key) {
  if (!tryWrite(key, null)) holdInMemory(key, null);
}

/** Tells this tab's screen of a change that it did not make itself. */
export function announceChange() {
  dispatchEvent(new Event(CHANGED));
}

/** @param {string | null} text an entry's */
export function versionOf(text) {
  return Number(/^\{"v":(\d+)/.exec(text ?? "")?.[1] ?? 0);
}

/** Whether a reload would lose something. */
export function hasUnsaved() {
  return [...unsaved.values()].some((text) => text !== null);
}

/** Calls back when another tab may have written. @param {() => void} changed @param {AbortSignal} [signal] */
export function watchStore(changed, signal) {
  let timer = 0;
  const tell = () => {
    timer = 0;
    if (!signal?.aborted) changed();
  };
  const onstorage = (/** @type {StorageEvent} */ { key, newValue }) => {
    if (!(key ?? KEY_PREFIX).startsWith(KEY_PREFIX)) return;
    // A newer release is running in another tab. Reading its entry here would set that aside.
    if (versionOf(newValue) > STORAGE_VERSION) location.reload();
    else if (!timer) timer = setTimeout(tell, GATHER_MS);
  };
  addEventListener("storage", onstorage, { signal });
  addEventListener(CHANGED, changed, { signal });
  // A page restored by Back has missed its storage events.
  addEventListener("pageshow", (event) => event.persisted && changed(), { signal });
}
