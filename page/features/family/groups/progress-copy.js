// Keeps a copy of each member's progress on their group's server, and takes up what their other devices have put there.
/** @import { Member } from "./members.js" */
import { seedKey } from "../../../core/dealing.js";
import { call } from "../../../platform/api.js";
import { loadHistory } from "../../../platform/storage/archive/history.js";
import { deviceState } from "../../../platform/storage/device.js";
import { announceChange } from "../../../platform/storage/store.js";
import {
  entriesByPart,
  partText,
  recentParts,
  recentProgress,
  takeParts,
  yearOfPart,
} from "../../../profile/backups/progress-parts.js";
import { reconciled } from "../../../profile/upkeep.js";
import { COPIES } from "./copies.js";
import { MEMBERS } from "./members.js";

/** Each member's recent progress when it was last copied in this visit. @type {Map<string, string>} */
const copied = new Map();

/** @param {Member} member */
function stateOf({ player }) {
  return deviceState().archive + recentProgress(player);
}

/** @param {string} text */
function checksumOf(text) {
  return seedKey("copy", text);
}

/** Throws if the server or the archive cannot be reached, or another device gets in between. @param {Member} member */
export async function copyProgress(member) {
  const { player, id, token } = member;
  await reconciled().catch(console.warn);
  if (copied.get(id) === stateOf(member)) return;
  const known = COPIES.read(player, id);
  const seen = { ...known?.parts };
  /** @type {Record<string, string>} */
  const tags = (await call("GET", "progress", { token })).parts;
  const differing = Object.keys({ ...tags, ...seen }).filter((part) => tags[part] !== seen[part]?.[0]);
  const suspects = new Set([...recentParts(player), ...differing]);
  const isAllSuspect = !known || known.archive !== deviceState().archive;
  const isSuspect = (/** @type {string} */ part) => isAllSuspect || suspects.has(part);
  const years = isAllSuspect ? [undefined] : new Set([...suspects].flatMap((part) => yearOfPart(part) ?? []));
  for (const year of years) await loadHistory({ player, year });

  // A part that has shrunk here may have been deleted by the browser, and must not replace the server's.
  const here = entriesByPart(player);
  const hasShrunk = (/** @type {string} */ part) => isSuspect(part) && (here.get(part)?.length ?? 0) < seen[part][2];
  const wanted = Object.keys(tags).filter((part) => differing.includes(part) || hasShrunk(part));
  const before = stateOf(member);
  const texts = [];
  for (const part of wanted) {
    const { tag, text } = await call("GET", `progress/${part}`, { token });
    [tags[part], seen[part]] = [tag, [tag, checksumOf(text), 0]];
    texts.push(text);
  }
  if (!MEMBERS.read(player, id)) return;
  if (texts.length) await takeParts(player, texts, !known);
  const [state, { archive }] = [stateOf(member), deviceState()];
  try {
    for (const [part, addresses] of [...entriesByPart(player)].filter(([each]) => isSuspect(each))) {
      const text = partText(addresses);
      const isThere = tags[part] && seen[part][1] === checksumOf(text);
      const body = { text, replaces: tags[part] ?? null };
      const tag = isThere ? tags[part] : (await call("PUT", `progress/${part}`, { token, body })).tag;
      seen[part] = [tag, checksumOf(text), addresses.length];
    }
    copied.set(id, state);
  } finally {
    const stamp = copied.get(id) === state ? archive : "unfinished";
    if (MEMBERS.read(player, id)) COPIES.write(player, id, { parts: seen, archive: stamp });
    if (texts.length && state !== before) announceChange();
  }
}
