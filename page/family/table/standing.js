// Where a player stands on a date, in one line.
/** @import { Row } from "./rankings.js" */
import { SITE } from "../../site.js";
import { everyMember } from "../../storage/kinds/members.js";
import { formatter, t, tn } from "../../text/translate.js";
import { findRivals } from "./people.js";
import { rankings } from "./rankings.js";
import { resultsHere, resultsInGroup } from "./results.js";

/** @param {number} rank */
function ordinal(rank) {
  const form = formatter("ordinal", (locale) => new Intl.PluralRules(locale, { type: "ordinal" })).select(rank);
  /** @type {Record<string, string>} */
  const words = { one: t("{rank}st", { rank }), two: t("{rank}nd", { rank }), few: t("{rank}rd", { rank }) };
  return words[form] ?? t("{rank}th", { rank });
}

/** @param {Row[]} everyRow @param {string} player @returns {string} empty if there is nobody to compare with */
function standingWords(everyRow, player) {
  const rows = everyRow.filter(({ rank }) => rank);
  const own = rows.find(({ rival }) => rival.player === player);
  const [first] = rows.filter((row) => row !== own);
  if (!first) return "";
  const name = first.rival.label;
  if (!own) return t("{name} leads with {score}", { name, score: first.score });
  const values = { place: ordinal(Number(own.rank)), total: rows.length };
  const next = rows.filter(({ score }) => score > own.score).pop();
  if (next) {
    const behind = { ...values, name: next.rival.label };
    const gap = next.score - own.score;
    return tn("{place} of {total}, {count} behind {name}", "{place} of {total}, {count} behind {name}", gap, behind);
  }
  const lead = own.score - first.score;
  return lead
    ? tn("{place} of {total}, {count} ahead of {name}", "{place} of {total}, {count} ahead of {name}", lead, {
        ...values,
        name,
      })
    : t("{place} of {total}, level with {name}", { ...values, name });
}

/** The membership whose group a player's standing takes in. @param {string} player */
export function firstMembership(player) {
  return SITE.groups ? everyMember(player)[0] : undefined;
}

/**
 * Tells the standing at once from what is on this device, and again when the player's group has answered.
 * @param {string} player @param {string} date @param {(words: string) => void} tell
 */
export async function tellStanding(player, date, tell) {
  const here = resultsHere("day", date);
  tell(standingWords(rankings("day", here, findRivals([])), player));
  const member = firstMembership(player);
  // The table is where a group that cannot be reached is reported.
  const group = member && (await resultsInGroup(member, "day", date).catch(() => null));
  if (!group) return;
  tell(standingWords(rankings("day", [...group.results, ...here], findRivals(group.standing.members)), player));
}
