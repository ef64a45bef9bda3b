// What the family adds to a daily: a score to beat while it is played, and at its end who leads, and Share.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayScreen } from "../../board/play/screen.js" */
/** @import { Row } from "./table/rankings.js" */
import { localToday } from "../../core/dates.js";
import { facts, number, t } from "../../platform/text/translate.js";
import { button, fill, h } from "../../platform/ui/dom.js";
import { shareWords } from "../free/feature.js";
import { catchUpComputer } from "./computer.js";
import { shareDaily } from "./sharing/message.js";
import { ownAndBestOther, refusalWords, standingWords, withCircle } from "./table/standing.js";
import { tryWords } from "./table/tries.js";

/** The leader, and the player or whoever is second. @param {Row[]} rows @param {string} player */
function podium(rows, player) {
  const { ranked, own, other } = ownAndBestOther(rows, player);
  return ranked
    .filter((row) => other && (row === own || row === other))
    .map((row) =>
      h(
        "span",
        { class: row === own && "mine", "aria-hidden": "true" },
        h("b", {}, String(row.rank)),
        h("bdi", {}, row === own ? t("You") : row.rival.label),
        h("b", {}, number(row.score)),
      ),
    );
}

/** @param {PlayScreen} screen @param {string} date */
function familyLink({ session: { player, game, best }, signal }, date) {
  const link = h("a", { class: "standing", href: `#/table/${date}`, hidden: true });
  const draw = () =>
    withCircle(player, [date], (circle) => {
      const rows = circle.rows("day", date);
      const standing = standingWords(rows, player);
      const own = standing && best.score > game.score ? t("Your best: {standing}", { standing }) : standing;
      const words =
        refusalWords(circle) || facts(own, own && tryWords(ownAndBestOther(rows, player).own?.result?.count));
      link.hidden = !words && !circle.member;
      fill(link, ...podium(rows, player), h("span", { class: words && "muted" }, words || t("Family")));
    });
  draw()
    .then(() => catchUpComputer(signal))
    .then((hasPlayed) => (hasPlayed ? draw() : undefined), console.warn);
  return link;
}

/** @param {PlayScreen} screen @param {Ending} ending @param {string} date @param {HTMLElement} card */
export function addFamilyToEnding(screen, { actions, links }, date, card) {
  const { session } = screen;
  const { game, player } = session;
  card.append(familyLink(screen, date));
  const share = button(shareWords(session), () => shareDaily(date, player, game));
  if (game.complete) {
    for (const other of actions.children) other.classList.remove("primary");
    share.classList.add("primary");
    // Two fit side by side, so a way to today's daily joins the links.
    links.append(...[...actions.children].slice(0, -1));
    actions.prepend(share);
  } else (actions.childElementCount < 2 ? actions : links).append(share);
}

/** Without a link's, a daily's is the best of the others, while that is still to be beaten. @param {PlayScreen} screen @param {string} date */
export async function aimAtRival({ session, header, signal }, date) {
  const { player, game } = session;
  if (game.origin.replayed || session.rival || date < localToday()) return;
  await catchUpComputer(signal);
  await withCircle(player, [date], (circle) => {
    const { other } = ownAndBestOther(circle.rows("day", date), player);
    if (!other || other.score < session.bestBefore || session.game.over) return;
    session.rival = { name: other.rival.label, score: other.score };
    header.draw();
  });
}
