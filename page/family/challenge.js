// What a link shows to someone who has not played that game: who scored what, and one button to beat it.
/** @import { SharedDeal } from "../links/deals.js" */
/** @import { SharedResult } from "../links/results.js" */
/** @import { Game } from "../rules/game.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */
import { BoardView } from "../draw/board.js";
import { drawMedal } from "../draw/medal.js";
import { drawLogo } from "../draw/piece.js";
import { playedBefore } from "../links/empty-storage.js";
import { redirect } from "../router.js";
import { localToday } from "../rules/dates.js";
import { medalFor } from "../rules/medals.js";
import { sampleGame } from "../screens/board-choice.js";
import { playLink } from "../screens/game-cards.js";
import { dateWords } from "../text/formats.js";
import { gameTitle } from "../text/names.js";
import { facts, sentences, t } from "../text/translate.js";
import { setTitle } from "../ui/bar.js";
import { button, fill, h, linkButton } from "../ui/dom.js";

/** Some other game on that board, so that it gives no move away; and the sender's medal. @param {Game} game */
function picture(game) {
  const view = new BoardView(game.rules, t("Board"), false);
  view.draw(sampleGame(game.rules));
  const scores = game.mode.medals?.(game);
  const medal = scores && medalFor(scores, game.score, game.complete);
  return h("div", { class: "challenge-picture", "aria-hidden": "true" }, view.frame, medal && drawMedal(medal));
}

/** @param {Visit} visit @param {string} name @param {Game} game @param {string} about @param {...Child} actions */
function showChallenge({ root, address }, name, game, about, ...actions) {
  const heading = h("h1", { tabindex: -1 });
  const values = { name, score: game.score };
  setTitle(
    heading,
    facts(
      name ? t("{name} scored {score}", values) : t("Someone scored {score}", values),
      game.assisted && t("assisted"),
    ),
  );
  const brand = h(
    "header",
    { class: "heading" },
    h("a", { class: "brand", href: "#/" }, drawLogo(), t("Block Fit")),
    playedBefore(address),
  );
  const words = h("div", { class: "stack" }, heading, h("p", { class: "muted" }, about));
  fill(
    root,
    h("div", { class: "page challenge" }, brand, picture(game), words, h("div", { class: "stack" }, ...actions)),
  );
}

/** @param {string} name @param {Game} game */
function targetOf(name, { score }) {
  return { name: name || t("Guest"), score, from: "link" };
}

/** @param {string} name @param {number} score */
function beatWords(name, score) {
  return name ? t("Beat {name}", { name }) : t("Beat {score}", { score });
}

/** @param {Visit} visit @param {SharedResult} result @param {string} name what the sender is called here, if anything */
export function showDailyChallenge(visit, { date, game }, name) {
  const target = targetOf(name, game);
  const table = linkButton(t("See the scores"), `#/table/${date}`);
  const rule = t("Fill rows and columns to clear them.");
  if (date >= localToday()) {
    const play = playLink(beatWords(name, game.score), date === localToday() ? "#/daily" : `#/daily/${date}`, {
      target,
    });
    return showChallenge(
      visit,
      name,
      game,
      sentences(t("The same thirty pieces are waiting for you."), rule),
      play,
      table,
    );
  }
  const day = { date: dateWords(date) };
  const anyway = playLink(t("Play {date} anyway", day), `#/daily/${date}`, { target });
  anyway.classList.remove("primary");
  const about = t("That was the daily of {date}, so a try at it now is not ranked. Today's is.", day);
  showChallenge(visit, name, game, about, playLink(t("Play today's daily"), "#/daily"), anyway, table);
}

/** @param {Visit} visit @param {SharedDeal & {game: Game}} deal */
export function showDealChallenge(visit, { rules, seed, name, game }) {
  const play = () => redirect(`#/${rules.id}`, { deal: seed, target: targetOf(name, game) });
  const about = sentences(
    t("{game}, with the same pieces for you.", { game: gameTitle(rules) }),
    t("Fill rows and columns to clear them."),
  );
  showChallenge(visit, name, game, about, button(beatWords(name, game.score), play, "primary"));
}
