// Text that a player sends to others.
/** @import { Game } from "../rules/game.js" */
/** @import { SharedResult } from "../links/results.js" */
import { medalName } from "../draw/medal.js";
import { MAX_NAME, tidyName } from "../formats/names.js";
import { dealAddress, fitsInLink } from "../links/deals.js";
import { resultAddress } from "../links/results.js";
import { replay } from "../rules/game.js";
import { medalFor, medalScores } from "../rules/medals.js";
import { SITE, SITE_ROOT } from "../site.js";
import { bestTries } from "../storage/daily-tries.js";
import { dailyId } from "../storage/game-ids.js";
import { hasFinished, loadBest } from "../storage/kinds/bests.js";
import { streakOf } from "../storage/kinds/days.js";
import { everyMember } from "../storage/kinds/groups/members.js";
import { currentPlayer, findPlayer, identityOf } from "../storage/kinds/players.js";
import { keepShared } from "../storage/kinds/shared-results.js";
import { renamePlayer } from "../storage/roster.js";
import { dateWords } from "../text/formats.js";
import { facts, sentences, t, tn, translated } from "../text/translate.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { loopbackNote, shareBox, sharedLink } from "../ui/share.js";

const MEDAL_MARKS = { bronze: "🥉", silver: "🥈", gold: "🥇" };
/** For a tray that cleared no line, one, two, three, and more. */
const TRAY_MARKS = ["⬜", "🟦", "🟩", "🟨", "🟪"];
const [STUCK_MARK, UNREACHED_MARK] = ["🟥", "⬛"];

/** @param {Game} game a daily */
export function linesByTray({ known, clears }) {
  return known.map((_, tray) => clears.slice(3 * tray, 3 * tray + 3).reduce((sum, count) => sum + count, 0));
}

/** The medal, the score and a square for each tray, which gives away no piece and no move. @param {SharedResult} result @param {number} streak */
function resultLines({ game, late, finished }, streak) {
  const lines = linesByTray(game);
  const marks = lines.map((count, tray) => {
    if (tray * 3 + 3 <= game.moves.length) return TRAY_MARKS[Math.min(count, TRAY_MARKS.length - 1)];
    return game.over && tray === game.trays.length - 1 ? STUCK_MARK : UNREACHED_MARK;
  });
  const medal = medalFor(medalScores(game.known), game.score, finished);
  return [
    t("Block Fit daily, {date}", { date: dateWords(String(game.date), "full") }),
    facts(
      medal && `${MEDAL_MARKS[medal]} ${medalName(medal)}`,
      tn("{count} point", "{count} points", game.score),
      !game.complete && t("{placed}/{total} pieces", { placed: game.moves.length, total: lines.length * 3 }),
      game.assisted && t("assisted"),
      late && t("played later"),
      streak > 1 && tn("{count}-day streak", "{count}-day streak", streak),
    ),
    marks.join(""),
  ];
}

/**
 * A message with a link. Someone without a name can type one, and the message follows.
 * @param {string} title @param {string} player @param {(name: string) => [lines: string[], address: string]} compose
 */
function offerMessage(title, player, compose, note = "") {
  const box = h("div");
  const draw = (/** @type {string} */ name) => {
    const [lines, address] = compose(name);
    fill(box, shareBox(title, [...lines, sharedLink(address) ?? SITE_ROOT + address].join("\n")));
  };
  const known = findPlayer(player)?.name ?? "";
  draw(known);
  const input = h("input", { type: "text", dir: "auto", autocomplete: "nickname", maxlength: MAX_NAME });
  input.addEventListener("input", () => {
    renamePlayer(player, tidyName(input.value));
    draw(input.value);
  });
  const naming = !known && h("label", { class: "field" }, t("Your name, shown beside your score"), input);
  const notes = sentences(note, loopbackNote());
  openDialog(title, h("div", { class: "stack" }, naming, box, notes && h("p", { class: "muted" }, notes)));
}

/** The day's ranked try, or else its best. @param {string} date @param {string} player @param {Game} [assisted] for a day with no other */
export function shareDaily(date, player, assisted) {
  const [best] = bestTries(player, dailyId(date));
  const game = best ? replay(SITE.rulesets, best.record) : assisted;
  if (!game) return;
  const finished = game.complete || hasFinished(loadBest(player, dailyId(date)));
  const members = everyMember(player).map(({ id }) => id);
  const result = { date, sender: identityOf(player), name: "", members, game, late: best?.late ?? false, finished };
  // An assisted game is no best, so only this puts it in the sender's own table.
  if (game.assisted) keepShared(result);
  const lines = [...resultLines(result, streakOf(player)), t("Can you beat it? Same pieces, no ads:")];
  offerMessage(t("Share your result"), player, (name) => [lines, resultAddress({ ...result, name })]);
}

/** @param {Game} game a free one */
export function challenge(game) {
  const { rules, origin, score, assisted } = game;
  const values = { score, game: translated(rules.title), seed: String(origin.seed) };
  const text = assisted
    ? t("I scored {score} in {game} on deal {seed}, assisted by hints. Can you beat it?", values)
    : t("I scored {score} in {game} on deal {seed}. Can you beat it?", values);
  const note = sentences(
    rules.tries > 1 && t("Your friend gets the same trays, except where fair dealing swaps one that cannot fit."),
    !fitsInLink(game) && t("This game does not fit in a link, so the link holds only its deal."),
  );
  offerMessage(t("Challenge a friend"), currentPlayer().id, (name) => [[text], dealAddress(game, name)], note);
}
