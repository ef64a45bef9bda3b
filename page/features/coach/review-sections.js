// Draws a review: the verdict, the danger, and the game itself.
/** @import { Game } from "../../core/game.js" */
/** @import { Review, TrayNote } from "./reviewing.js" */
import { BoardView } from "../../board/draw/board.js";
import { Viewer } from "../../board/draw/viewer.js";
import { addDays, localToday } from "../../core/dates.js";
import { gameAt } from "../../core/position.js";
import { dateWords, percent } from "../../platform/text/formats.js";
import { facts, formatter, sentences, t, tn } from "../../platform/text/translate.js";
import { button, h, linkButton } from "../../platform/ui/dom.js";
import { section } from "../../platform/ui/page.js";
import { namedMode } from "../../profile/features.js";
import { offerDeal } from "../free/feature.js";
import { practiceAddress } from "./practice.js";
import { comparedWays, filmstrip, practiceRow, trayChart, trayPicture } from "./review-pictures.js";
import { pointsSections } from "./review-points.js";

/** A chart of less than this would show only its own axis. */
const VISIBLE_DANGER = 0.002;

/** The answer to "was that my fault?" @param {Game} game @param {Review} review */
function verdictWords({ verdict, moves }, { ending, avoidable }) {
  if (verdict === "solved")
    return [t("Solved"), tn("You used {count} piece.", "You used {count} pieces.", moves.length)];
  if (ending === "complete") return [t("Every piece was placed."), ""];
  if (ending === "unfinished")
    return [t("This game did not run out of room."), t("It stopped while a piece still fitted.")];
  if (avoidable) return [t("That ending was avoidable."), t("All three pieces could have fitted.")];
  return [t("The last tray was impossible."), t("There was no way to fit all three pieces.")];
}

/** @param {Review} review @param {TrayNote} last */
function lastTrayPictures({ rescue, ending }, { position }) {
  if (!rescue && ending !== "no-room") return [];
  const stuck = new BoardView(position.rules, t("The board when the last tray came"), false);
  stuck.draw(gameAt(position));
  const board = h("div", { class: "last-tray small-boards" }, stuck.frame, trayPicture(position));
  if (!rescue) return [board];
  const how = h("details", {}, h("summary", {}, t("Show how, move by move")), filmstrip(position, rescue));
  return [board, linkButton(t("Try it again"), practiceAddress(position, "danger"), "primary"), how];
}

/** @param {Game} game @param {Review} review */
function verdictSection(game, review) {
  const [headline, detail] = verdictWords(game, review);
  const title = namedMode(game).title(game);
  const opens = () =>
    sentences(
      t("People are still playing this daily."),
      t("The full review opens {when}, and Home will offer it.", {
        when: momentWords(Number(game.mode.secretUntil?.(game.origin))),
      }),
    );
  return h(
    "section",
    { class: "card stack", "data-verdict": review.avoidable ? "avoidable" : review.ending },
    h(
      "p",
      { class: "muted" },
      facts(title, tn("{count} point", "{count} points", game.score), game.assisted && t("assisted")),
    ),
    h("h2", {}, headline),
    detail && h("p", {}, detail),
    ...(review.withheld
      ? [h("p", { class: "muted" }, opens())]
      : lastTrayPictures(review, review.trays[review.trays.length - 1])),
  );
}

/** @param {Game} game @param {Review} review */
function dangerSection(game, { trays, costliest, ending }) {
  const judged = trays.slice(0, ending === "complete" ? -1 : undefined);
  const bars = judged.flatMap(({ danger, number }) =>
    danger === null ? [] : { value: danger, marked: costliest.includes(number) },
  );
  if (!bars.length) return null;
  const peak = bars.reduce((most, { value }) => Math.max(most, value), 0);
  if (peak < VISIBLE_DANGER)
    return h("p", { class: "card" }, t("No tray that you finished left you in any real danger."));
  const about = sentences(
    t("Danger is the chance that the next three pieces cannot all fit."),
    game.rules.tries > 1 && game.mode.dealer && t("In free play, fair dealing spares you most of those trays."),
  );
  // The scale ends at a round figure just above the peak, so that a careful game's chart is not flat.
  const top = [0.01, 0.05, 0.1, 0.25, 0.5].find((limit) => peak <= limit) ?? 1;
  const label = t("Danger peaked at {danger}, after tray {number}.", {
    danger: percent(peak, 1),
    number: bars.findIndex(({ value }) => value === peak) + 1,
  });
  const chart = h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, about),
    trayChart(bars, top, percent, label),
    !costliest.length && h("p", {}, t("The computer would never have left a much safer board.")),
  );
  return h("details", { class: "card" }, h("summary", {}, t("Danger through the game")), chart);
}

/** @param {TrayNote} note @param {number} rank */
function costlySection({ number, position, moves, danger, engine_moves, engine_danger }, rank) {
  const dangers = { yours: percent(Number(danger), 1), least: percent(Number(engine_danger), 1) };
  const ways = comparedWays(position, [
    [t("You"), moves],
    [t("The computer"), engine_moves ?? []],
  ]);
  ways.append(h("p", {}, t("Your moves left a danger of {yours}. It could have been {least}.", dangers)));
  return h(
    "section",
    { class: "card stack", "data-costly": number },
    h(
      "h2",
      {},
      rank ? t("Tray {number} added danger too", { number }) : t("Tray {number} added the most danger", { number }),
    ),
    practiceRow(position, practiceAddress(position, "danger", danger)),
    ways,
  );
}

/** What decided the game comes first: room if it was lost, and otherwise points. @param {Game} game @param {Review} review */
export function reviewSections(game, review) {
  const room = [
    ...review.costliest.map((number, rank) => costlySection(review.trays[number - 1], rank)),
    dangerSection(game, review),
  ];
  const points = pointsSections(review);
  return [
    verdictSection(game, review),
    ...(review.ending === "no-room" ? [...room, ...points] : [...points, ...room]),
    !review.withheld && section(t("The whole game"), new Viewer(game.record()).element),
    button(t("This deal"), () => offerDeal(game)),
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
