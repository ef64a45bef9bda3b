// Player ids belong to one device, so a backup's players are matched to those here before it is merged.
import { GUEST_NAME, members, playerOfKey, players } from "./members.js";

/** @typedef {Map<string, Record<string, any>>} Entries */
/** @typedef {(name: string, candidates: [player: string, name: string][]) => Promise<string | null>} AskWho */

/** @param {Entries} entries @param {AskWho} askWho @returns {Promise<Map<unknown, string>>} our id for each of theirs */
async function pairPlayers(entries, askWho) {
  const ours = members();
  const theirs = [...entries].flatMap(([key, entry]) => (key.startsWith("member:") ? [entry] : []));
  const pairs = new Map();
  for (const member of theirs) {
    const same = ours.find(({ id }) => id === member.id);
    if (same) pairs.set(member.player, same.player);
  }
  const named = [...theirs.map(({ player }) => player), ...[...entries.keys()].map(playerOfKey)];
  for (const player of new Set(ours.length ? named : [])) {
    if (player === null || pairs.has(player)) continue;
    const own = theirs.filter((member) => member.player === player);
    // Two members of one group are two people.
    const others = ours.filter(({ group }) => own.some((member) => member.group === group)).map((each) => each.player);
    const candidates = [...players()].filter(([id]) => ![...others, ...pairs.values()].includes(id));
    const chosen = await askWho(own[0]?.name ?? GUEST_NAME, candidates);
    if (chosen === null) throw new Error("no player was chosen");
    pairs.set(player, chosen);
  }
  return pairs;
}

/** The entries under this device's player ids. @param {Entries} entries @param {AskWho} askWho */
export async function withOurPlayers(entries, askWho) {
  const pairs = await pairPlayers(entries, askWho);
  /** @type {Entries} */
  const renamed = new Map();
  for (const [key, entry] of entries) {
    const owner = pairs.get(playerOfKey(key));
    const player = pairs.get(entry.player);
    const ourKey = owner === undefined ? key : key.split("@")[0] + (owner && `@${owner}`);
    renamed.set(ourKey, player === undefined ? entry : { ...entry, player });
  }
  return renamed;
}
