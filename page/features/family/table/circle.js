// Whom a player compares with, and their results. A group's own table holds its members and what its server has ranked,
// and nothing else, so that every member sees the same one. Other people join it only in the table of everyone.
/** @import { Scores } from "../../../platform/storage/archive/shelves.js" */
/** @import { Member } from "../groups/members.js" */
/** @import { Standing } from "../groups/memberships.js" */
/** @import { Result, View } from "./results.js" */
import { addDays, localToday, mondayOf } from "../../../core/dates.js";
import { DAILY_PIECES } from "../../../core/dealing.js";
import { DAILIES } from "../../../core/modes.js";
import { call } from "../../../platform/api.js";
import { SITE } from "../../../platform/site.js";
import { BESTS } from "../../../profile/games/bests.js";
import { SETTINGS } from "../../../profile/players/settings.js";
import { DAYS } from "../../daily/feature.js";
import { GROUP_ANSWERS } from "../groups/answers.js";
import { everyMember, MEMBERS } from "../groups/members.js";
import { rankableResults } from "../groups/outbox.js";
import { findRivals } from "./people.js";
import { rankings } from "./rankings.js";
import { datesIn, loadView, resultsHere, unrankedIf } from "./results.js";

/** @typedef {{id: string, date: string, score: number, pieces?: number, late?: boolean, sent_later?: boolean}} GroupEntry */

const PATIENCE_MS = 8000;
const WEEKS_KEPT = 3;
const RESTAMP_MS = 600_000;

/** The membership whose group a player's standing takes in. @param {string} player */
export function firstMembership(player) {
  return SITE.groups ? everyMember(player)[0] : undefined;
}

/** For all time, only each day's winners, since nobody else in the group can have won it. @param {View} view @param {string} date */
function pathOf(view, date) {
  return view === "all" ? "winners" : `weeks/${mondayOf(date)}/results`;
}

/** @param {Member} member @param {string} path @param {unknown} answer */
function keepAnswer({ player, id }, path, answer) {
  const kept = GROUP_ANSWERS.read(player, `${id}/${path}`);
  // Every write makes the other tabs draw again, and so ask again.
  if (kept && Math.abs(Date.now() - kept.at) < RESTAMP_MS && JSON.stringify(kept.answer) === JSON.stringify(answer))
    return;
  GROUP_ANSWERS.write(player, `${id}/${path}`, { at: Date.now(), answer });
  const oldest = addDays(localToday(), -7 * WEEKS_KEPT);
  for (const each of GROUP_ANSWERS.ids(player)) {
    const [member, , monday = oldest] = each.split("/");
    if (monday < oldest || !MEMBERS.text(player, member)) GROUP_ANSWERS.remove(player, each);
  }
}

export class Circle {
  /** What the server has answered since this was made. @type {Map<string, any>} */
  #fresh = new Map();
  /** @type {Map<string, Scores>} */
  #archived = new Map();

  /** @param {string} player */
  constructor(player, member = firstMembership(player)) {
    /** @readonly */
    this.player = player;
    /** @readonly */
    this.member = member;
  }

  /** @param {string} path */
  #kept(path) {
    return this.member && GROUP_ANSWERS.read(this.member.player, `${this.member.id}/${path}`);
  }

  /** The group as it was last seen. @returns {Standing | undefined} */
  get standing() {
    return this.#fresh.get("me") ?? this.#kept("me")?.answer;
  }

  get rivals() {
    const { member } = this;
    const here = everyMember().filter(({ group }) => group === member?.group);
    return findRivals(this.standing?.members ?? here);
  }

  /** Whether anyone outside the group has results here. */
  hasOutsiders(rivals = this.rivals) {
    const hasPlayed = (/** @type {string} */ player) =>
      BESTS.recentIds(player, DAILIES).length || DAYS.ids(player).length;
    return (
      Boolean(this.member) && rivals.everyone.some(({ member, player }) => !member && (!player || hasPlayed(player)))
    );
  }

  isGroupOnly(rivals = this.rivals) {
    return Boolean(this.member) && !(SETTINGS.read(this.player)?.everyone && this.hasOutsiders(rivals));
  }

  /** When the group's part of a view was last seen, if that was before this visit to it. @param {View} view @param {string} date */
  seenAt(view, date) {
    return this.#fresh.has(pathOf(view, date)) ? undefined : this.#kept(pathOf(view, date))?.at;
  }

  /** Waits for what the view needs from the archive. @param {View} view @param {string} date */
  async load(view, date) {
    const archived = await loadView(view, date);
    if (view === "all") this.#archived = archived;
  }

  /** Asks the group, if there is one. @param {View} view @param {string} date */
  async fetch(view, date) {
    const { member } = this;
    if (!member) return;
    const paths = ["me", pathOf(view, date)];
    const answers = await Promise.all(
      paths.map((path) => call("GET", path, { token: member.token, patience: PATIENCE_MS })),
    );
    for (const [index, path] of paths.entries()) {
      this.#fresh.set(path, answers[index]);
      keepAnswer(member, path, answers[index]);
    }
  }

  /** For someone who has been removed from the group. */
  forgetGroup() {
    const { player = "", id } = this.member ?? {};
    this.#fresh.clear();
    for (const kept of GROUP_ANSWERS.ids(player, `${id}/`)) GROUP_ANSWERS.remove(player, kept);
  }

  /** The server's, and those from this device that it will rank once it has them. @param {View} view @param {string} date @returns {Result[]} */
  #groupResults(view, date) {
    const { member } = this;
    if (!member) return [];
    const path = pathOf(view, date);
    /** @type {GroupEntry[]} */
    const entries = this.#fresh.get(path) ?? this.#kept(path)?.answer ?? [];
    const answered = entries.map(({ id, date: day, score, pieces, late, sent_later }) => ({
      id,
      date: day,
      score,
      complete: pieces === DAILY_PIECES,
      unranked: unrankedIf(late),
      sentLater: sent_later,
      record: () => call("GET", `days/${day}/games/${id}?late=${late}`, { token: member.token }),
    }));
    const ours = everyMember()
      .filter(({ group }) => group === member.group)
      .flatMap((each) =>
        rankableResults(each, !this.#fresh.has(path)).map(({ date: day, score, finished, late, record }) => ({
          id: each.id,
          date: day,
          score,
          complete: finished,
          unranked: unrankedIf(late),
          record: () => record,
        })),
      );
    const dates = datesIn(view, date);
    return [...answered, ...ours].filter((result) => !dates || dates.includes(result.date));
  }

  /** From what is at hand, without waiting. @param {View} view @param {string} date */
  rows(view, date, rivals = this.rivals) {
    const inGroup = this.#groupResults(view, date);
    if (this.isGroupOnly(rivals)) return rankings(view, inGroup, rivals).filter(({ rival }) => rival.member);
    return rankings(view, [...inGroup, ...resultsHere(view, date)], rivals, this.#archived);
  }
}
