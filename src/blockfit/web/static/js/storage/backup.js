// Everything stored, as one file. An import is checked whole before anything is written.
/** @import { Save } from "./saves.js" */
import { demand } from "../rules/game.js";
import { causeOf } from "../ui/words.js";
import { checkKept, checkTally, trimKept } from "./history.js";
import { checkMember } from "./members.js";
import { checkBest, checkSave, higherBest } from "./saves.js";
import { checkSettings } from "./settings.js";
import { checkVersion, entryText, readEntry, storedKeys, storedText, tryWrite } from "./store.js";

const BACKUP_FORMAT = 1;
const MAX_BACKUP_BYTES = 12_000_000;
const MAX_DEPTH = 16;
const MAX_ENTRIES = 20_000;

/** @typedef {Record<string, any>} Entry */
/** @typedef {{check: (entry: any, key: string) => any, merge: (ours: any, theirs: any) => object}} Kind */

const keepOurs = (/** @type {Entry} */ ours) => ours;

/** @type {Record<string, Kind>} */
const KINDS = {
  game: { check: checkSave, merge: keepOurs },
  best: { check: checkBest, merge: higherBest },
  stats: { check: checkTally, merge: (ours, theirs) => (theirs.games > ours.games ? theirs : ours) },
  member: { check: checkMember, merge: keepOurs },
  settings: { check: checkSettings, merge: (ours, theirs) => ({ ...ours, ...theirs }) },
  aside: { check: ({ text }) => demand(typeof text === "string", "it holds no text"), merge: keepOurs },
  kept: { check: checkKept, merge: keepOurs },
};

/** @param {string} key */
function kindOf(key) {
  const name = key.split(":")[0];
  return Object.hasOwn(KINDS, name) ? KINDS[name] : null;
}

/** The entry as stored, if it is sound; if not, reading sets it aside. @param {string} key @returns {Entry | null} */
function soundEntry(key) {
  const kind = kindOf(key);
  if (kind) readEntry(key, kind.check);
  return kind && JSON.parse(storedText(key) ?? "null");
}

export function makeBackup() {
  // Twice, so that what the first pass sets aside is carried too.
  storedKeys("").forEach(soundEntry);
  const entries = storedKeys("").flatMap((key) => (kindOf(key) ? [[key, JSON.parse(String(storedText(key)))]] : []));
  return { app: "blockfit", format: BACKUP_FORMAT, entries: Object.fromEntries(entries) };
}

/** @param {Uint8Array} bytes */
function decodeText(bytes) {
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  if (little || big) return new TextDecoder(little ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Before parsing, because the parser's time and memory grow with depth. @param {string} text */
function checkNesting(text) {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (quoted && mark === "\\") index++;
    else if (mark === '"') quoted = !quoted;
    else if (!quoted && (mark === "]" || mark === "}")) depth--;
    else if (!quoted && (mark === "[" || mark === "{") && ++depth > MAX_DEPTH) {
      throw new Error(`it is nested deeper than the limit of ${MAX_DEPTH} levels`);
    }
  }
}

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it is damaged or cut short (${causeOf(error)})`);
  }
}

/** @param {Blob} file @returns {Promise<Map<string, Entry>>} its entries, every one of them sound */
export async function readBackup(file) {
  demand(file.size <= MAX_BACKUP_BYTES, `it is larger than the limit of ${MAX_BACKUP_BYTES / 1e6} MB`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const start = text.search(/^[^\S\r\n]*\{/m);
  demand(start >= 0, text.trim() ? "it is not a Block Fit backup" : "it is empty");
  // Text copied from a chat ends with a Markdown fence.
  const json = text.slice(start).trim().replace(/```$/, "");
  checkNesting(json);
  const fields = Object.entries(parseJson(json)).map(([name, value]) => [name.toLowerCase(), value]);
  const { app, format, entries, moves } = Object.fromEntries(fields);
  demand(String(app).toLowerCase() === "blockfit", `it is ${moves ? "one game's record, " : ""}not a Block Fit backup`);
  demand(!(format > BACKUP_FORMAT), "it comes from a newer release of Block Fit");
  demand(format === BACKUP_FORMAT && entries?.constructor === Object, "it is damaged: it has no format or no entries");
  const checked = new Map(Object.entries(entries));
  demand(checked.size <= MAX_ENTRIES, `it has more than the limit of ${MAX_ENTRIES} entries`);
  for (const [key, entry] of checked) {
    try {
      const kind = kindOf(key);
      demand(kind, "its kind is unknown");
      kind.check(checkVersion(entry), key);
    } catch (error) {
      throw new Error(`its entry “${key.slice(0, 60)}” cannot be read: ${causeOf(error)}`);
    }
  }
  return checked;
}

/** @param {Save} ours @param {Save} theirs @returns {"ours" | "theirs" | "ask"} */
function whichSave({ game: ours }, { game: theirs }) {
  const begins = (/** @type {typeof ours} */ short, /** @type {typeof ours} */ long) =>
    short.origin.seed === long.origin.seed && short.moves.every((move, i) => String(move) === String(long.moves[i]));
  if (begins(theirs, ours)) return "ours";
  if (begins(ours, theirs) || !ours.moves.length) return "theirs";
  if (!theirs.underWay) return "ours";
  return ours.underWay ? "ask" : "theirs";
}

/**
 * Merges a backup in: all of it or, if there is no room, none.
 * @param {Map<string, Entry>} entries
 * @param {(ours: Save, theirs: Save) => Promise<boolean>} shouldReplace asked when two unfinished games clash
 */
export async function mergeBackup(entries, shouldReplace) {
  /** @type {Set<string>} */
  const replaced = new Set();
  for (const [key, entry] of entries) {
    const ours = key.startsWith("game:") && readEntry(key, checkSave);
    if (!ours) continue;
    const theirs = checkSave(/** @type {any} */ (entry), key);
    const winner = whichSave(ours, theirs);
    if (winner === "theirs" || (winner === "ask" && (await shouldReplace(ours, theirs)))) replaced.add(key);
  }
  /** @type {[string, string | null][]} */
  const undo = [];
  const isKept = (/** @type {[string, Entry]} */ [key]) => Number(key.startsWith("kept:"));
  for (const pair of [...entries].sort((a, b) => isKept(a) - isKept(b))) {
    const [key, theirs] = pair;
    const ours = !replaced.has(key) && soundEntry(key);
    const before = storedText(key);
    if (tryWrite(key, entryText(ours ? (kindOf(key)?.merge(ours, theirs) ?? ours) : theirs))) undo.push([key, before]);
    else if (!isKept(pair)) {
      for (const [written, text] of undo.reverse()) tryWrite(written, text);
      throw new Error("this browser has no room to store it");
    }
  }
  trimKept();
}
