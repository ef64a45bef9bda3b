// What the end of a game offers beyond playing again.
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { Game } from "../rules/game.js" */
import { showComputerBest } from "../coach/daily-best.js";
import { reviewAddress } from "../coach/review.js";
import { watchInDialog } from "../draw/viewer.js";
import { SITE } from "../site.js";
import { BESTS, streakOf } from "../storage/kinds/bests.js";
import { everyMember } from "../storage/kinds/members.js";
import { SAVES } from "../storage/kinds/saves.js";
import { facts, t, tn } from "../text/translate.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { openDialog } from "../ui/dialogs.js";
import { button, fill, h, linkButton, setText } from "../ui/dom.js";
import { downloadJson } from "../ui/share.js";
import { challenge, shareDaily } from "./sharing.js";

/** @param {PlayScreen} screen */
function offerDeal(screen) {
  const { game } = screen.session;
  const { mode, seed } = game.origin;
  const playAgain = () => {
    dialog.close();
    screen.restart({ seed, replayed: true });
  };
  const dialog = openDialog(
    t("This deal"),
    h("p", {}, t("Every tray came from the seed “{seed}”, and never from your score.", { seed: String(seed) })),
    h(
      "div",
      { class: "stack" },
      mode === "free" && button(t("Play this deal again"), playAgain),
      mode === "free" && button(t("Challenge a friend"), () => challenge(game)),
      button(t("Download this game"), () => downloadJson(`${game.rules.id}-${seed}.json`, game.record())),
      linkButton(t("How dealing works"), "#/help/dealing"),
    ),
    mode === "free" && h("p", { class: "muted" }, t("A replayed or shared deal does not set your best.")),
  );
}

/** @param {Game} game */
function verdictOf(game) {
  if (game.complete) return null;
  const moves = game.rescue();
  if (!moves) return h("p", {}, t("There was no way to fit all three pieces."));
  const record = game.record();
  const first = (record.trays.length - 1) * 3;
  const rescued = { ...record, moves: [...record.moves.slice(0, first), ...moves] };
  const showHow = () => watchInDialog(t("How it could have gone"), rescued, first);
  const how = !game.secret && button(t("Show how"), showHow, "link");
  return h("p", {}, t("All three pieces could have fitted."), " ", how);
}

/** @param {PlayScreen} screen */
function dailyFacts({ session, signal }) {
  const streak = streakOf(session.player);
  const clock = h("p");
  const computer = h("p", { class: "computer", role: "status" });
  const tick = () =>
    setText(clock, facts(streak && tn("{count}-day streak", "{count}-day streak", streak), countdown()));
  tick();
  everyMinute(tick, signal);
  showComputerBest(computer, session.game, signal);
  return h("div", { class: "muted" }, clock, computer);
}

/** @param {PlayScreen} screen @param {HTMLElement} details @param {HTMLElement} links */
export function describeResult(screen, details, links) {
  const { game, player, id } = screen.session;
  const daily = game.origin.mode === "daily";
  const share = () => shareDaily(BESTS.read(player, String(id))?.record ?? game.record(), streakOf(player));
  const [member] = daily && SITE.groups ? everyMember(player) : [];
  fill(details, verdictOf(game), daily && dailyFacts(screen));
  fill(
    links,
    linkButton(t("Review"), reviewAddress(SAVES, player, String(id))),
    daily && button(t("Share"), share),
    member && linkButton(t("Table"), `#/group/${member.id}`),
    button(t("This deal"), () => offerDeal(screen)),
  );
}
