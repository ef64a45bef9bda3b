// Draws a review: its lessons, where a daily's points went, how it ended, and the game itself.
/** @import { Game } from "../../core/game.js" */
/** @import { Review } from "./reviewing.js" */

import { Viewer } from "../../board/draw/viewer.js";
import { addDays, localToday } from "../../core/dates.js";
import { rescueOf } from "../../core/game.js";
import { dateWords } from "../../platform/text/formats.js";
import { facts, formatter, number, sentences, t, tn } from "../../platform/text/translate.js";
import { button, h, setAttr } from "../../platform/ui/dom.js";
import { figureList, section } from "../../platform/ui/page.js";
import { namedMode } from "../../profile/features.js";
import { offerDeal } from "../free/feature.js";
import { lessonCard } from "./lesson-board.js";
import { lessonWords } from "./lesson-words.js";
import { byKind } from "./reviewing.js";

const LESSONS_SHOWN = 3;
const LOSSES_NAMED = 4;

/** @param {Game} game @returns {[verdict: string, words: string]} */
function verdictOf(game) {
  const { verdict, moves, complete, over } = game;
  if (verdict === "solved")
    return ["complete", tn("You used {count} piece.", "You used {count} pieces.", moves.length)];
  if (complete) return ["complete", t("Every piece was placed.")];
  if (!over) return ["unfinished", t("It stopped while a piece still fitted.")];
  if (rescueOf(game))
    return ["avoidable", sentences(t("That ending was avoidable."), t("All three pieces could have fitted."))];
  return ["no-room", sentences(t("The last tray was impossible."), t("There was no way to fit all three pieces."))];
}

/** @param {Game} game */
function verdictSection(game) {
  const [verdict, words] = verdictOf(game);
  const points = tn("{count} point", "{count} points", game.score);
  const about = facts(namedMode(game).title(game), points, game.assisted && t("assisted"));
  return h(
    "section",
    { class: "card stack", "data-verdict": verdict },
    h("p", { class: "muted" }, about),
    h("p", {}, words),
  );
}

/** All that can be said while others are still playing. @param {Game} game @param {Review} review */
function liveSection(game, { lessons }) {
  const counts = byKind(lessons).map(([{ kind }, ...others]) => {
    const { name, tip } = lessonWords(kind);
    const times = tn("on {count} tray", "on {count} trays", 1 + others.length);
    return h("li", { "data-lesson": kind }, h("b", {}, name), " · ", times, h("br"), tip);
  });
  const opens = t("The full review opens {when}, and Home will offer it.", {
    when: momentWords(Number(game.mode.secretUntil?.(game.origin))),
  });
  return section(
    counts.length ? t("For your next try") : t("The coach found no clear mistake."),
    counts.length && h("ul", { class: "stack plain-list" }, ...counts),
    h("p", { class: "muted" }, sentences(t("People are still playing this daily."), opens)),
  );
}

/** @param {number[]} losses by tray */
function lossSection(losses) {
  const total = losses.reduce((sum, loss) => sum + loss, 0);
  const greatest = [...losses.entries()].filter(([, loss]) => loss > 0).sort((one, other) => other[1] - one[1]);
  const named = greatest
    .slice(0, LOSSES_NAMED)
    .map(([index, loss]) => [t("Tray {number}", { number: index + 1 }), `−${number(loss)}`]);
  const rest = greatest.slice(LOSSES_NAMED).reduce((sum, [, loss]) => sum + loss, 0);
  const losing = section(
    tn("Your choices lost about {count} point.", "Your choices lost about {count} points.", total),
    figureList(rest ? [...named, [t("Others"), `−${number(rest)}`]] : named),
    h(
      "p",
      { class: "muted" },
      t("Each tray counts its points and the promise of the board that it left, beside the computer's choice."),
    ),
  );
  setAttr(losing, "data-loss", total);
  return total && losing;
}

/** @param {Game} game @param {Review} review @param {AbortSignal} signal */
export function reviewSections(game, review, signal) {
  const detail = () => namedMode(game).dealDetail?.(game, signal);
  const deal = button(t("This deal"), () => offerDeal(game, undefined, detail()));
  if (game.secret) return [liveSection(game, review), verdictSection(game), deal];
  const [first, ...others] = byKind(review.lessons)
    .slice(0, LESSONS_SHOWN)
    .map(([lesson], rank) => lessonCard(lesson, !rank));
  const whole = h(
    "details",
    { class: "card" },
    h("summary", {}, t("The whole game")),
    new Viewer(game.record()).element,
  );
  return [
    first ?? (review.trays > 0 && section(t("The coach found no clear mistake."))),
    game.mode.medals && lossSection(review.losses),
    ...others,
    verdictSection(game),
    whole,
    deal,
  ];
}

/** In local words such as "tomorrow at 13:00". @param {number} when */
function momentWords(when) {
  const moment = new Date(when);
  const time = formatter("time", (locale) => new Intl.DateTimeFormat(locale, { timeStyle: "short" })).format(moment);
  const day = localToday(moment);
  if (day === localToday()) return t("today at {time}", { time });
  return day === addDays(localToday(), 1)
    ? t("tomorrow at {time}", { time })
    : t("on {day} at {time}", { day: dateWords(day), time });
}
