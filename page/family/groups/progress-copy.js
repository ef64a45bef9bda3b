// Keeps a copy of each member's progress on their group's server, and takes up what their other devices have put there.
/** @import { Member } from "../../storage/kinds/members.js" */
import { call } from "../../api.js";
import { seedKey } from "../../rules/dealing.js";
import { loadHistory } from "../../storage/archive/history.js";
import { COPIES } from "../../storage/kinds/copies.js";
import { deviceState } from "../../storage/kinds/device.js";
import { MEMBERS } from "../../storage/kinds/members.js";
import {
  entriesByPart,
  partText,
  recentParts,
  recentProgress,
  takeParts,
  yearOfPart,
} from "../../storage/progress-parts.js";
import { announceChange } from "../../storage/store.js";

/** Each member's recent progress when it was last copied in this visit. @type {Map<string, string>} */
const copied = new Map();

/** @param {Member} member */
function stateOf({ player }) {
  return deviceState().archive + recentProgress(player);
}

/** Throws if the server or the archive cannot be reached, or another device gets in between. @param {Member} member */
export async function copyProgress(member) {
  const { player, id, token } = member;
  if (copied.get(id) === stateOf(member)) return;
  const known = COPIES.read(player, id);
  const seen = { ...known?.parts };
  /** @type {Record<string, string>} */
  const tags = (await call("GET", "progress", { token })).parts;
  /** @type {Map<string, string>} */
  const fetched = new Map();
  for (const part of Object.keys(tags).filter((each) => tags[each] !== seen[each]?.[0])) {
    const { tag, text } = await call("GET", `progress/${part}`, { token });
    tags[part] = tag;
    fetched.set(part, text);
  }
  if (!MEMBERS.read(player, id)) return;
  if (fetched.size) {
    await takeParts(player, [...fetched.values()], !known);
    announceChange();
  }

  const [state, { archive }] = [stateOf(member), deviceState()];
  const lost = Object.keys(seen).filter((part) => !tags[part]);
  const suspects = new Set([...recentParts(player), ...fetched.keys(), ...lost]);
  const isAllSuspect = !known || known.archive !== archive;
  for (const year of isAllSuspect ? [undefined] : new Set([...suspects].flatMap((part) => yearOfPart(part) ?? []))) {
    await loadHistory({ player, year });
  }
  try {
    for (const [part, addresses] of entriesByPart(player)) {
      if (!isAllSuspect && !suspects.has(part)) continue;
      const text = partText(addresses);
      const checksum = seedKey("copy", text);
      const isThere = fetched.has(part) ? fetched.get(part) === text : tags[part] && seen[part]?.[1] === checksum;
      const body = { text, replaces: tags[part] ?? null };
      seen[part] = [isThere ? tags[part] : (await call("PUT", `progress/${part}`, { token, body })).tag, checksum];
    }
    copied.set(id, state);
  } finally {
    const isWhole = copied.get(id) === state;
    if (MEMBERS.read(player, id)) COPIES.write(player, id, { parts: seen, archive: isWhole ? archive : "unfinished" });
  }
}
