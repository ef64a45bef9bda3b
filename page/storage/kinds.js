// Every kind of stored entry. Migration, backups and merging all walk this list.
/** @import { Kind } from "./kind.js" */
import { ASIDE } from "./kinds/aside.js";
import { BESTS } from "./kinds/bests.js";
import { COMPUTER_BESTS } from "./kinds/computer.js";
import { DAYS } from "./kinds/days.js";
import { DEVICE_STATE } from "./kinds/device.js";
import { FEATS } from "./kinds/feats.js";
import { GROUP_ANSWERS } from "./kinds/groups/answers.js";
import { COPIES } from "./kinds/groups/copies.js";
import { MEMBERS } from "./kinds/groups/members.js";
import { RECEIPTS } from "./kinds/groups/receipts.js";
import { JOURNEY } from "./kinds/journey.js";
import { KEPT } from "./kinds/kept.js";
import { PLAYERS } from "./kinds/players.js";
import { MISTAKES, PUZZLE_TRIES } from "./kinds/puzzles.js";
import { SAVES } from "./kinds/saves.js";
import { SENDERS } from "./kinds/senders.js";
import { SETTINGS } from "./kinds/settings.js";
import { SHARED_RESULTS } from "./kinds/shared-results.js";
import { TALLIES } from "./kinds/tallies.js";

/**
 * In the order in which they migrate. Memberships are last: while one is left, a migration that was interrupted
 * still knows whose the other entries are.
 * @type {Kind<any>[]}
 */
export const KINDS = [
  COMPUTER_BESTS,
  SENDERS,
  SHARED_RESULTS,
  PLAYERS,
  SETTINGS,
  SAVES,
  BESTS,
  DAYS,
  TALLIES,
  KEPT,
  PUZZLE_TRIES,
  MISTAKES,
  JOURNEY,
  RECEIPTS,
  COPIES,
  GROUP_ANSWERS,
  FEATS,
  ASIDE,
  DEVICE_STATE,
  MEMBERS,
];

/** @param {string} name */
export function findKind(name) {
  return KINDS.find((kind) => kind.name === name);
}
