// Where a player stands, and who has won, in a line each.
/** @import { Row } from "./rankings.js" */
/** @import { View } from "./results.js" */
import { formatter, t, tn } from "../../../platform/text/translate.js";
import { Circle } from "./circle.js";

/** @param {number} rank */
function ordinal(rank) {
  const form = formatter("ordinal", (locale) => new Intl.PluralRules(locale, { type: "ordinal" })).select(rank);
  /** @type {Record<string, string>} */
  const words = { one: t("{rank}st", { rank }), two: t("{rank}nd", { rank }), few: t("{rank}rd", { rank }) };
  return words[form] ?? t("{rank}th", { rank });
}

/** The player's own ranked row, and the best of anyone else's. @param {Row[]} rows @param {string} player */
export function ownAndBestOther(rows, player) {
  const ranked = rows.filter(({ rank }) => rank);
  const own = ranked.find(({ rival }) => rival.player === player);
  return { ranked, own, other: ranked.find((row) => row !== own) };
}

/** @param {Row[]} rows a day's @param {string} player @returns {string} empty if there is nobody to compare with */
export function standingWords(rows, player) {
  const { ranked, own, other } = ownAndBestOther(rows, player);
  if (!other) return "";
  const name = other.rival.label;
  if (!own) return t("{name} leads with {score}", { name, score: other.score });
  const values = { place: ordinal(Number(own.rank)), total: ranked.length };
  const next = ranked.filter(({ score }) => score > own.score).pop();
  if (next) {
    const behind = { ...values, name: next.rival.label };
    const gap = next.score - own.score;
    return tn("{place} of {total} · {count} behind {name}", "{place} of {total} · {count} behind {name}", gap, behind);
  }
  const lead = own.score - other.score;
  return lead
    ? tn("{place} of {total} · {count} ahead of {name}", "{place} of {total} · {count} ahead of {name}", lead, {
        ...values,
        name,
      })
    : t("{place} of {total} · level with {name}", { ...values, name });
}

/** @param {Row[]} rows yesterday's, or last week's @param {string} player @param {View} view @returns {string} empty unless it was a contest */
export function winnerWords(rows, player, view) {
  const { ranked, own } = ownAndBestOther(rows, player);
  if (ranked.length < 2) return "";
  const winners = ranked.filter(({ rank }) => rank === 1);
  const values = { name: winners.map(({ rival }) => rival.label).join(", "), score: winners[0].score };
  const isWeek = view === "week";
  if (winners.length > 1)
    return isWeek ? t("Last week was a tie: {name}", values) : t("Yesterday was a tie: {name}", values);
  if (own === winners[0]) return isWeek ? t("You won last week!") : t("You won yesterday with {score}", values);
  return isWeek ? t("{name} won last week", values) : t("{name} won yesterday with {score}", values);
}

/**
 * Draws at once from what is on this device, and again when the player's group has answered.
 * @param {string} player @param {string[]} dates whose weeks are needed @param {(circle: Circle) => void} draw
 */
export async function withCircle(player, dates, draw) {
  const circle = new Circle(player);
  // The table is where an archive or a group that cannot be reached is reported.
  const isLoaded = await circle.load("week", dates[0]).then(() => true, console.warn);
  if (!isLoaded) return;
  draw(circle);
  if (!circle.member) return;
  await Promise.allSettled(dates.map((date) => circle.fetch("week", date)));
  draw(circle);
}

/** For someone whose results no longer reach their group. @param {Circle} circle */
export function refusalWords({ member, isRefused }) {
  return member && isRefused ? t("This device is no longer in {group}", { group: member.groupName }) : "";
}
