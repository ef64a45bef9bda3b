// What a group's server has answered for each of a member's dailies, filed as `MEMBER/MONTH`.
import { isDate } from "../../../core/dates.js";
import { demand, isCount } from "../../../core/refusal.js";
import { Kind } from "../../../platform/storage/kind.js";

/**
 * The highest score that was answered, the server's proof of the best that it ranked, and 1 if it knows of a finished try.
 * @typedef {[score: number, proof: string, finished: number]} Receipt
 */

/** @type {Receipt} */
const NONE = [0, "", 0];

/** @type {Kind<{dates: Record<string, Receipt>}>} */
export const RECEIPTS = new Kind({
  name: "receipts",
  check({ dates }) {
    for (const [date, [score, proof, finished]] of Object.entries(dates)) {
      demand(isDate(date) && isCount(score) && typeof proof === "string" && isCount(finished));
    }
  },

  merge(ours, theirs) {
    const dates = { ...ours.dates };
    for (const [date, receipt] of Object.entries(theirs.dates)) {
      const other = dates[date] ?? NONE;
      const [higher, lower] = other[0] > receipt[0] ? [other, receipt] : [receipt, other];
      dates[date] = [higher[0], higher[1] || lower[1], Math.max(higher[2], lower[2])];
    }
    return { dates };
  },
  archive: {},
});

/** @param {{player: string, id: string}} member @param {string} date */
export function receiptFor({ player, id }, date) {
  return RECEIPTS.read(player, `${id}/${date.slice(0, 7)}`)?.dates[date] ?? NONE;
}

/** @param {{player: string, id: string}} member @returns {Map<string, Receipt>} by date */
export function everyReceipt({ player, id }) {
  return new Map(
    RECEIPTS.ids(player, `${id}/`).flatMap((month) => Object.entries(RECEIPTS.read(player, month)?.dates ?? {})),
  );
}

/** @param {{player: string, id: string}} member @param {string} date @param {Receipt} receipt the latest */
export function keepReceipt(member, date, [score, proof, finished]) {
  const id = `${member.id}/${date.slice(0, 7)}`;
  const before = receiptFor(member, date);
  /** @type {Receipt} */
  const receipt = [Math.max(score, before[0]), proof || before[1], Math.max(finished, before[2])];
  RECEIPTS.write(member.player, id, { dates: { ...RECEIPTS.read(member.player, id)?.dates, [date]: receipt } });
}
