// Text that a player sends to others.
/** @import { GameRecord } from "../rules/game.js" */
import { Game } from "../rules/game.js";
import { rulesOf } from "../site.js";
import { dateWords } from "../text/formats.js";
import { facts, t, tn, translated } from "../text/translate.js";
import { offerText, sharedLink } from "../ui/share.js";

/** One mark a tray, for the lines that it cleared: it gives away no piece and no move. @param {GameRecord} record */
export function shareDaily(record, streak = 0) {
  const date = String(record.seed);
  const game = new Game(rulesOf(record), record);
  const lines = game.known.map(() => 0);
  for (const [index, move] of record.moves.entries()) lines[Math.floor(index / 3)] += game.play(move).lines;
  const marks = lines.map((count, tray) => (tray * 3 < record.moves.length ? "▁▃▅▇"[Math.min(count, 3)] : "·"));
  const text = [
    t("Block Fit daily, {date}", { date: dateWords(date, "full") }),
    facts(
      tn("{count} point", "{count} points", game.score),
      t("{placed}/{total} pieces", { placed: game.moves.length, total: lines.length * 3 }),
      game.assisted && t("assisted"),
      streak > 1 && tn("{count}-day streak", "{count}-day streak", streak),
    ),
    marks.join(" "),
    sharedLink(`#/daily/${date}`),
  ];
  offerText(t("Share your result"), text.filter(Boolean).join("\n"));
}

/** @param {Game} game */
export function challenge({ rules, origin, score, assisted }) {
  const seed = String(origin.seed);
  const hash = `#/${rules.id}?seed=${encodeURIComponent(seed)}`;
  const link = sharedLink(hash);
  const values = { score, game: translated(rules.title), seed };
  const text = assisted
    ? t("I scored {score} in {game} on deal {seed}, assisted by hints. Can you beat it?", values)
    : t("I scored {score} in {game} on deal {seed}. Can you beat it?", values);
  const note = t(
    "Other devices cannot reach this address, so there is no link. A friend can add {ending} to their own.",
    { ending: hash },
  );
  offerText(t("Challenge a friend"), link ? `${text}\n${link}` : text, link ? "" : note);
}
