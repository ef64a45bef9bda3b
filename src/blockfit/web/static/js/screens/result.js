// What the end of a game offers beyond playing again.
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { GameRecord } from "../rules/game.js" */
import { watchInDialog } from "../draw/viewer.js";
import { Game } from "../rules/game.js";
import { SITE } from "../site.js";
import { currentPlayer, members } from "../storage/members.js";
import { loadBestRecord, streakOf } from "../storage/saves.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { button, fill, h, linkButton, setText } from "../ui/dom.js";
import { openDialog } from "../ui/messages.js";
import { downloadJson, offerText, sharedLink } from "../ui/share.js";
import { counted, dayAndMonth, grouped } from "../ui/words.js";

/** One mark a tray, for the lines that it cleared: it gives away no piece and no move. @param {GameRecord} record */
export function shareDaily(record, streak = 0) {
  const date = String(record.seed);
  const game = new Game(SITE.rulesets[record.rules], record);
  const lines = game.known.map(() => 0);
  for (const [index, move] of record.moves.entries()) lines[Math.floor(index / 3)] += game.play(move).lines;
  const marks = lines.map((count, tray) => (tray * 3 < record.moves.length ? "▁▃▅▇"[Math.min(count, 3)] : "·"));
  const facts = [counted(game.score, "point"), `${game.moves.length}/${lines.length * 3} pieces`];
  if (streak > 1) facts.push(`${streak}-day streak`);
  const title = `Block Fit daily, ${dayAndMonth(date)} ${date.slice(0, 4)}`;
  const text = [title, facts.join(" · "), marks.join(" "), sharedLink(`#/daily/${date}`)];
  offerText("Share your result", text.filter(Boolean).join("\n"));
}

/** @param {Game} game */
function challenge({ rules, origin, score }) {
  const hash = `#/${rules.id}?seed=${encodeURIComponent(String(origin.seed))}`;
  const link = sharedLink(hash);
  const text = `I scored ${grouped(score)} in ${rules.title} on seed ${origin.seed}. Can you beat it?`;
  const note = `Other devices cannot reach this address, so there is no link. A friend can add ${hash} to their own.`;
  offerText("Challenge a friend", link ? `${text}\n${link}` : text, link ? "" : note);
}

/** @param {PlayScreen} screen */
function offerDeal(screen) {
  const { game } = screen;
  const { mode, seed } = game.origin;
  const playAgain = () => {
    dialog.close();
    screen.restart({ seed, replayed: true });
  };
  const dialog = openDialog(
    "This deal",
    h("p", {}, "Every tray came from the seed ", h("bdi", { class: "seed" }, seed), ", never from your score."),
    h(
      "div",
      { class: "stack" },
      mode === "free" && button("Play this deal again", playAgain),
      mode === "free" && button("Challenge a friend", () => challenge(game)),
      button("Download this game", () => downloadJson(`${game.rules.id}-${seed}.json`, game.record())),
      linkButton("How dealing works", "#/help/dealing"),
    ),
    mode === "free" && h("p", { class: "muted" }, "A replayed or shared deal does not set your best."),
  );
}

/** @param {Game} game */
function verdictOf(game) {
  if (game.complete) return null;
  const moves = game.rescue();
  if (!moves) return h("p", {}, "That tray could not have gone down whole.");
  const record = game.record();
  const first = (record.trays.length - 1) * 3;
  const rescued = { ...record, moves: [...record.moves.slice(0, first), ...moves] };
  const showHow = () => watchInDialog("How it could have gone", rescued, first);
  const how = game.secret ? "No spoilers while this daily is live." : button("Show how", showHow, "link");
  return h("p", {}, "That tray could have gone down whole. ", how);
}

/** @param {PlayScreen} screen */
function dailyFacts({ game, signal }) {
  const streak = streakOf(currentPlayer());
  const clock = h("p");
  const computer = h("p", { role: "status" });
  const tick = () => setText(clock, `${streak ? `${streak}-day streak · ` : ""}${countdown()}`);
  tick();
  everyMinute(tick, signal);
  if (SITE.coach) {
    import("../coach/daily-best.js").then(({ showComputerBest }) => showComputerBest(computer, game), console.warn);
  }
  return h("div", { class: "muted" }, clock, computer);
}

/** @param {PlayScreen} screen @param {HTMLElement} details @param {HTMLElement} actions */
export function describeResult(screen, details, actions) {
  const { game, session, host } = screen;
  if (host.describeEnding) return host.describeEnding(details);
  const daily = game.origin.mode === "daily";
  const share = () => shareDaily(loadBestRecord(String(session.id)) ?? game.record(), streakOf(currentPlayer()));
  const links = [
    SITE.coach && linkButton("Review", `#/review?of=${encodeURIComponent(`game:${session.id}`)}`),
    daily && button("Share", share),
    daily && SITE.groups && members().length > 0 && linkButton("Table", "#/group"),
    button(daily ? "Seed" : `Seed ${game.origin.seed}`, () => offerDeal(screen), "clipped"),
  ];
  fill(details, verdictOf(game), daily && dailyFacts(screen));
  actions.after(h("div", { class: "row details" }, ...links));
}
