import { newSeed } from "../rules/dealing.js";
import { choose } from "./messages.js";

/**
 * Which player a newcomer to this device is. A person in two groups plays once for both.
 * @param {string} name @param {[player: string, name: string][]} candidates
 * @returns {Promise<string | null>} one of them, a new player, or null if cancelled
 */
export async function askWho(name, candidates) {
  if (!candidates.length) return newSeed();
  const answers = [...candidates.map(([, known]) => `The same person as ${known}`), "Someone else"];
  const index = await choose(`Who is ${name}?`, "One person's daily counts in all their groups.", answers, "");
  return index < 0 ? null : (candidates[index]?.[0] ?? newSeed());
}
