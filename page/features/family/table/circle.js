// Whom a player compares with, and their results. A group's own table holds its members and what its server has ranked,
// and nothing else, so that every member sees the same one. Other people join it only in the table of everyone.
/** @import { Scores } from "../../../platform/storage/archive/shelves.js" */
/** @import { Member } from "../groups/members.js" */
/** @import { Standing } from "../groups/memberships.js" */
/** @import { Result, View } from "./results.js" */
import { addDays, localToday, mondayOf } from "../../../core/dates.js";
import { DAILY_PIECES } from "../../../core/dealing.js";
import { DAILIES } from "../../../core/modes.js";
import { call, codeOf } from "../../../platform/api.js";
import { SITE } from "../../../platform/site.js";
import { BESTS } from "../../../profile/games/bests.js";
import { SETTINGS } from "../../../profile/players/settings.js";
import { DAYS } from "../../daily/feature.js";
import { GROUP_ANSWERS, isRefused, noteRefusal, refusalId } from "../groups/answers.js";
import { everyMember, MEMBERS } from "../groups/members.js";
import { rankableResults } from "../groups/outbox.js";
import { findRivals } from "./people.js";
import { rankings } from "./rankings.js";
import { datesIn, linkResults, loadView, ownResult, resultsHere, unrankedIf } from "./results.js";

/** @typedef {{id: string, date: string, score: number, pieces?: number, late?: boolean, sent_later?: boolean, try_number?: number, first_try?: number, biggest_clear?: number, is_first_try?: boolean}} GroupEntry */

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

  /** Whether the group has turned this device away. The table is then that of someone without a group. */
  get isRefused() {
    return Boolean(this.member && isRefused(this.member));
  }

  get rivals() {
    const { member } = this;
    const here = everyMember().filter((each) => each.group === member?.group && !this.isRefused && !isRefused(each));
    return findRivals(this.standing?.members ?? here);
  }

  /** Whether anyone outside the group has results here. */
  hasOutsiders(rivals = this.rivals) {
    const hasPlayed = (/** @type {string} */ player) =>
      BESTS.recentIds(player, DAILIES).length || DAYS.ids(player).length;
    return (
      Boolean(this.member) &&
      !this.isRefused &&
      rivals.everyone.some(({ member, player }) => !member && (!player || hasPlayed(player)))
    );
  }

  isGroupOnly(rivals = this.rivals) {
    return (
      Boolean(this.member) && !this.isRefused && !(SETTINGS.read(this.player)?.everyone && this.hasOutsiders(rivals))
    );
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
      paths.map((path) =>
        call("GET", path === "winners" ? `${path}?first_tries=true` : path, {
          token: member.token,
          patience: PATIENCE_MS,
        }),
      ),
    ).catch((error) => {
      if (codeOf(error) === "not-a-member") {
        this.#fresh.clear();
        noteRefusal(member);
      }
      throw error;
    });
    if (isRefused(member)) GROUP_ANSWERS.remove(member.player, refusalId(member));
    for (const [index, path] of paths.entries()) {
      this.#fresh.set(path, answers[index]);
      keepAnswer(member, path, answers[index]);
    }
  }

  /** Whether the view can be shown. A group's days won cannot be told from this device alone. @param {View} view @param {string} date */
  isKnown(view, date) {
    return view !== "all" || !this.member || this.isRefused || Boolean(this.#answer(pathOf(view, date)));
  }

  /** @param {string} path @returns {GroupEntry[] | undefined} */
  #answer(path) {
    return this.#fresh.get(path) ?? this.#kept(path)?.answer;
  }

  /** The server's, and those from this device that it will rank once it has them. @param {View} view @param {string} date @returns {Result[]} */
  #groupResults(view, date) {
    const { member } = this;
    if (!member || this.isRefused) return [];
    const path = pathOf(view, date);
    const answered = (this.#answer(path) ?? []).map((entry) => resultOf(entry, member));
    // The last winners that were seen stay as they were, since nobody knows who else has played since.
    if (view === "all" && !this.#fresh.has(path)) return answered;
    const ours = everyMember()
      .filter(({ group }) => group === member.group)
      .flatMap((each) =>
        rankableResults(each, !this.#fresh.has(path)).map((told) => ownResult(each.id, told.date, told)),
      );
    const dates = datesIn(view, date);
    return [...answered, ...ours].filter((result) => !dates || dates.includes(result.date));
  }

  /** The results that a view is made from. @param {View} view @param {string} date @returns {Result[]} */
  results(view, date, rivals = this.rivals) {
    // Someone who has been removed may still play on this device.
    const ofMembers = (/** @type {Result[]} */ results) => results.filter(({ id }) => rivals.byId.get(id)?.member);
    const inGroup = ofMembers(this.#groupResults(view, date));
    if (!this.isGroupOnly(rivals)) return [...inGroup, ...resultsHere(view, date)];
    const links = view === "day" ? ofMembers(linkResults([date])).filter(({ unranked }) => !unranked) : [];
    return [
      ...inGroup,
      ...links.map((result) => ({ ...result, count: undefined, unranked: /** @type {const} */ ("waiting") })),
    ];
  }

  /** The table that every screen and message shows, from what is at hand. @param {View} view @param {string} date */
  rows(view, date, rivals = this.rivals) {
    if (!this.isKnown(view, date)) return [];
    const archived = this.isGroupOnly(rivals) ? undefined : this.#archived;
    return rankings(view, this.results(view, date, rivals), rivals, archived);
  }
}

/** @param {GroupEntry} entry @param {Member} member whose token reads it @returns {Result} */
function resultOf(entry, { token }) {
  const { id, date, score, pieces, late, try_number: number, first_try: first = 0 } = entry;
  if (entry.is_first_try) return { id, date, score: 0, count: { number: 1, first: score } };
  return {
    id,
    date,
    score,
    complete: pieces === DAILY_PIECES,
    unranked: unrankedIf(late),
    sentLater: entry.sent_later,
    count: number && !late ? { number, first } : undefined,
    biggestClear: () => entry.biggest_clear ?? 0,
    record: () => call("GET", `days/${date}/games/${id}?late=${late}`, { token }),
  };
}
