// What a group's server has answered for each of a member's dailies, filed as `MEMBER/MONTH`.
import { isDate } from "../../../core/dates.js";
import { greatest, joinByKey } from "../../../core/joins.js";
import { demand, isCount } from "../../../core/refusal.js";
import { Kind } from "../../../platform/storage/kind.js";
import { mergeInto } from "../../../platform/storage/kinds.js";

/**
 * The highest score that was answered, the server's proof of the best that it ranked, and 1 if it knows of a finished try.
 * @typedef {[score: number, proof: string, finished: number, proven?: number]} Receipt `proven` is the proof's score, if that is a lower one
 */

/** @type {Receipt} */
const NONE = [0, "", 0];

/** @param {Receipt} one @param {Receipt} other @returns {Receipt} */
function joinReceipts(one, other) {
  const proofs = [one, other].map(([score, proof, , proven = score]) => ({
    proof,
    proven: proof ? Math.min(proven, score) : 0,
  }));
  const { proof, proven } = greatest(proofs, (each) => [Boolean(each.proof), each.proven]);
  const [score, finished] = [Math.max(one[0], other[0]), Math.max(one[2], other[2])];
  return proof && proven < score ? [score, proof, finished, proven] : [score, proof, finished];
}

/** @type {Kind<{dates: Record<string, Receipt>}>} */
export const RECEIPTS = new Kind({
  name: "receipts",
  check({ dates }) {
    for (const [date, [score, proof, finished, proven = 0]] of Object.entries(dates)) {
      demand(isDate(date) && isCount(score) && typeof proof === "string" && isCount(finished) && isCount(proven));
    }
  },

  merge: (ours, theirs) => ({ dates: joinByKey(ours.dates, theirs.dates, joinReceipts) }),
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

/** @param {{player: string, id: string}} member @param {string} date @param {Receipt} receipt */
export function keepReceipt({ player, id }, date, receipt) {
  mergeInto(RECEIPTS, player, `${id}/${date.slice(0, 7)}`, { dates: { [date]: receipt } });
}
