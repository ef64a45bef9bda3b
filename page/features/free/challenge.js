// Challenges: sending one, what its link shows to someone who has not played that game, and taking it up.
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { Visit } from "../../platform/router.js" */
/** @import { Child } from "../../platform/ui/dom.js" */
/** @import { SharedDeal } from "./links.js" */
import { BoardView } from "../../board/draw/board.js";
import { drawMedal } from "../../board/draw/medal.js";
import { drawLogo } from "../../board/draw/piece.js";
import { isSeed } from "../../core/dealing.js";
import { medalOf } from "../../core/medals.js";
import { redirect } from "../../platform/router.js";
import { gameTitle } from "../../platform/text/names.js";
import { facts, sentences, t, tn, translated } from "../../platform/text/translate.js";
import { confirmed } from "../../platform/ui/dialogs.js";
import { button, fill, h, setTitle } from "../../platform/ui/dom.js";
import { notify } from "../../platform/ui/notices.js";
import { playedBefore } from "../../profile/empty-storage.js";
import { linkTo, offerMessage } from "../../profile/messages.js";
import { currentPlayer } from "../../profile/players/current.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { sampleGame } from "./board-choice.js";
import { dealAddress, fitsInLink } from "./links.js";

/** Some other game on that board, so that it gives no move away; and the sender's medal. @param {Game} game */
function picture(game) {
  const view = new BoardView(game.rules, t("Board"), false);
  view.draw(sampleGame(game.rules));
  const medal = medalOf(game);
  return h("div", { class: "challenge-picture", "aria-hidden": "true" }, view.frame, medal && drawMedal(medal));
}

/** @param {Visit} visit @param {string} name @param {Game} game @param {string} about @param {...Child} actions */
export function showChallenge({ root, address }, name, game, about, ...actions) {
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
export function targetOf(name, { score }) {
  return { name: name || t("Guest"), score, from: "link" };
}

/** @param {string} name @param {number} score */
export function beatWords(name, score) {
  return name ? t("Beat {name}", { name }) : t("Beat {score}", { score });
}

/** @param {Visit} visit @param {SharedDeal & {game: Game}} deal */
export function showDealChallenge(visit, { rules, seed, name, game }) {
  const play = () => redirect(`#/${rules.id}`, { deal: seed, target: targetOf(name, game) });
  const values = { game: gameTitle(rules) };
  const about = sentences(
    rules.generous ? t("{game}, from the same start.", values) : t("{game}, with the same pieces for you.", values),
    t("Fill rows and columns to clear them."),
  );
  showChallenge(visit, name, game, about, button(beatWords(name, game.score), play, "primary"));
}

/** @param {Game} game a free one */
export function challenge(game) {
  const { rules, origin, score, assisted } = game;
  const values = { score, game: translated(rules.title), seed: String(origin.seed) };
  const text = assisted
    ? t("I scored {score} in {game} on deal {seed}, assisted by hints. Can you beat it?", values)
    : t("I scored {score} in {game} on deal {seed}. Can you beat it?", values);
  const note = sentences(
    rules.generous
      ? t("Trays are chosen to suit the board, so two games of one deal soon part.")
      : rules.tries > 1 && t("Your friend gets the same trays, except where fair dealing swaps one that cannot fit."),
    !fitsInLink(game) && t("This game does not fit in a link, so the link holds only its deal."),
  );
  offerMessage(
    t("Challenge a friend"),
    currentPlayer().id,
    (name) => [
      sentences(text, origin.replayed && t("I had played this deal before.")),
      linkTo(dealAddress(game, name)),
    ],
    { note },
  );
}

/** @param {Visit} visit @param {PlayScreen} screen @param {string} seed not yet trusted */
export async function openSharedDeal(visit, screen, seed) {
  if (!isSeed(seed)) return notify(t("That link does not name a deal, so this is your own game."), visit.signal);
  const { game } = screen.session;
  if (seed === game.origin.seed && !game.over) return;
  const warning = tn(
    "Your unfinished game, at {count} point, would end.",
    "Your unfinished game, at {count} points, would end.",
    game.score,
  );
  const ask = () => confirmed(t("Open the shared deal?"), warning, t("Open the deal"), t("Keep my game"));
  if (game.underWay && !(await ask())) return;
  screen.session.restart({ seed, replayed: true });
  screen.redraw();
}

/** A shared deal's is kept, so that it is still there when the game is continued from Home. @param {PlayScreen} screen */
export function aimAtSender({ session, header }) {
  const { game, rules, target } = session;
  const { seed, replayed } = game.origin;
  if (!replayed) return;
  const deal = `${rules.key} ${seed}`;
  if (target) return changeSettings({ challenge: [target.score, target.name, deal].join("\n") });
  const [score, name, kept] = settings().challenge.split("\n");
  if (kept !== deal) return;
  session.rival = { name, score: Number(score), seed, from: "link" };
  header.draw();
}
