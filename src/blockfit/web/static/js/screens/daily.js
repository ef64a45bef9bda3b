/** @import { Visit } from "../main.js" */
import { lazy, sendResults } from "../lazy.js";
import { PlayScreen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { DAILY_RULES, dailyPhase, isDate, localToday } from "../rules/dates.js";
import { SITE } from "../site.js";
import { currentPlayer, players } from "../storage/members.js";
import { dailyId, loadSave } from "../storage/saves.js";
import { changeSettings } from "../storage/settings.js";
import { everyMinute } from "../ui/clock.js";
import { fill, h, topBar } from "../ui/dom.js";
import { choose } from "../ui/messages.js";
import { dayAndMonth } from "../ui/words.js";

/** @returns {Promise<string | null>} the player, or null if nobody was chosen */
async function askWhoPlays() {
  const known = [...players()];
  if (known.length < 2) return currentPlayer();
  const names = known.map(([, name]) => name);
  const chosen = known[await choose("Who is playing?", "Everyone has their own try, best and streak.", names, "")];
  if (chosen) changeSettings({ player: chosen[0] });
  return chosen?.[0] ?? null;
}

/** @param {Visit} visit */
export async function showDaily(visit) {
  const { root, path, signal } = visit;
  // The history entry remembers the try, so that a reload after midnight carries on with it.
  /** @type {{date: string, player: string, chosen?: boolean} | null} */
  const earlier = history.state;
  const resumed = earlier && (earlier.chosen || loadSave(dailyId(earlier.date, earlier.player))?.game.underWay);
  const date = path[1] ?? (resumed ? earlier.date : localToday());
  if (!isDate(date) || dailyPhase(date) === "future") {
    const cause = isDate(date) ? `The daily of ${dayAndMonth(date)} has not begun yet.` : "That is not a date.";
    return (await lazy.page()).showDeadEnd(root, "Daily challenge", cause, "Play today's", "#/daily");
  }
  fill(root, h("div", { class: "waiting" }, topBar("Daily challenge", "#/")));
  const player = resumed ? earlier.player : await askWhoPlays();
  if (signal.aborted) return;
  if (player === null) return location.assign("#/");
  history.replaceState({ date, player }, "");

  const session = new Session(dailyId(date, player), SITE.rulesets[DAILY_RULES], { mode: "daily", seed: date });
  const name = players().size > 1 && players().get(player);
  const day = date === localToday() ? (name ? "Daily" : "Daily challenge") : `Daily, ${dayAndMonth(date)}`;
  const goToToday = () => {
    history.replaceState(null, "", "#/daily");
    visit.reload();
  };
  const beforeRestart = async () => {
    const next = await askWhoPlays();
    if (next === null || next === player) return next === player;
    const theirs = new Session(dailyId(date, next), session.rules, session.origin);
    if (theirs.game.over) theirs.restart();
    history.replaceState({ date, player: next, chosen: true }, "");
    visit.reload();
    return false;
  };
  const title = name ? `${day} · ${name}` : day;
  const host = { title, back: "#/", tryEnded: sendResults, beforeRestart, goToToday };
  const screen = new PlayScreen(root, session, host, signal);
  addEventListener("pagehide", sendResults, { signal });

  let today = localToday();
  everyMinute(() => {
    if (today === localToday()) return;
    today = localToday();
    if (!path[1] && !session.game.moves.length) goToToday();
    else if (session.game.over) screen.reset();
    else screen.say("A new daily is ready. This try still counts for its own date.");
  }, signal);
}
