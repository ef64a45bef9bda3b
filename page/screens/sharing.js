// Text that a player sends to others.
/** @import { GameRecord } from "../rules/game.js" */
import { medalName } from "../draw/medal.js";
import { bestTries } from "../family/table/own-tries.js";
import { MAX_NAME, resultAddress, tidyName } from "../formats/result-links.js";
import { Game, replay } from "../rules/game.js";
import { medalFor, medalScores } from "../rules/medals.js";
import { rulesOf, SITE, SITE_ROOT } from "../site.js";
import { dailyId } from "../storage/game-ids.js";
import { streakOf } from "../storage/kinds/bests.js";
import { everyMember } from "../storage/kinds/members.js";
import { findPlayer, identityOf } from "../storage/kinds/players.js";
import { keepShared } from "../storage/kinds/shared-results.js";
import { renamePlayer } from "../storage/roster.js";
import { dateWords } from "../text/formats.js";
import { facts, sentences, t, tn, translated } from "../text/translate.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { offerText, shareBox, sharedLink } from "../ui/share.js";

const MEDAL_MARKS = { bronze: "🥉", silver: "🥈", gold: "🥇" };
/** For a tray that cleared no line, one, two, three, and more. */
const TRAY_MARKS = ["⬜", "🟦", "🟩", "🟨", "🟪"];
const [STUCK_MARK, UNREACHED_MARK] = ["🟥", "⬛"];

/** The medal, the score and a square for each tray, which gives away no piece and no move. @param {GameRecord} record @param {number} streak */
function resultLines(record, streak) {
  const game = new Game(rulesOf(record), record);
  const lines = game.known.map(() => 0);
  for (const [index, move] of record.moves.entries()) lines[Math.floor(index / 3)] += game.play(move).lines;
  const marks = lines.map((count, tray) => {
    if (tray * 3 + 3 <= game.moves.length) return TRAY_MARKS[Math.min(count, TRAY_MARKS.length - 1)];
    return game.over && tray === game.trays.length - 1 ? STUCK_MARK : UNREACHED_MARK;
  });
  const medal = medalFor(medalScores(game.known), game.score, game.complete);
  return [
    t("Block Fit daily, {date}", { date: dateWords(String(record.seed), "full") }),
    facts(
      medal && `${MEDAL_MARKS[medal]} ${medalName(medal)}`,
      tn("{count} point", "{count} points", game.score),
      !game.complete && t("{placed}/{total} pieces", { placed: game.moves.length, total: lines.length * 3 }),
      game.assisted && t("assisted"),
      streak > 1 && tn("{count}-day streak", "{count}-day streak", streak),
    ),
    marks.join(""),
  ];
}

/**
 * A server that only this computer reaches has no address worth sending, but the rest of the link can still be pasted.
 * @param {string} address
 */
function resultLink(address) {
  return sharedLink(address) ?? (SITE.groups ? address : SITE_ROOT + address);
}

/** @param {GameRecord} record @param {string} player */
export function shareDaily(record, player) {
  const [game, date] = [replay(SITE.rulesets, record), String(record.seed)];
  const late = !game.assisted && (bestTries(player, dailyId(date)).pop()?.late ?? true);
  const members = everyMember(player).map(({ id }) => id);
  const result = { date, sender: identityOf(player), name: findPlayer(player)?.name ?? "", members, game, late };
  // An assisted game is no best, so only this puts it in the sender's own table.
  if (game.assisted) keepShared(result);
  const title = t("Share your result");
  const box = h("div");
  const draw = (/** @type {string} */ name) => {
    const lines = [...resultLines(record, streakOf(player)), resultLink(resultAddress({ ...result, name }))];
    fill(box, shareBox(title, lines.join("\n")));
  };
  draw(result.name);
  const input = h("input", { type: "text", dir: "auto", autocomplete: "nickname", maxlength: MAX_NAME });
  input.addEventListener("input", () => {
    renamePlayer(player, tidyName(input.value));
    draw(input.value);
  });
  const naming = !result.name && h("label", { class: "field" }, t("Your name, shown beside your score"), input);
  openDialog(title, h("div", { class: "stack" }, naming, box));
}

/** @param {Game} game a free one */
export function dealAddress({ rules, origin }) {
  return `#/${rules.id}?seed=${encodeURIComponent(String(origin.seed))}`;
}

/** @param {Game} game */
export function challenge(game) {
  const { rules, origin, score, assisted } = game;
  const link = sharedLink(dealAddress(game));
  const values = { score, game: translated(rules.title), seed: String(origin.seed) };
  const text = assisted
    ? t("I scored {score} in {game} on deal {seed}, assisted by hints. Can you beat it?", values)
    : t("I scored {score} in {game} on deal {seed}. Can you beat it?", values);
  const note = sentences(
    rules.tries > 1 && t("Your friend gets the same trays, except where fair dealing swaps one that cannot fit."),
    !link &&
      t(
        "This link works for anyone who runs Block Fit on their own computer. Anyone else can open the downloaded game under More, at Review.",
      ),
  );
  offerText(t("Challenge a friend"), `${text}\n${link ?? SITE_ROOT + dealAddress(game)}`, note);
}
