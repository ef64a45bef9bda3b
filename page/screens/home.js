// The first screen.
/** @import { Visit } from "../router.js" */
import { drawMedal, medalName } from "../draw/medal.js";
import { playerSwitch } from "../players/choosing.js";
import { addDays, localToday } from "../rules/dates.js";
import { inMenu, SITE } from "../site.js";
import { dailyId } from "../storage/game-ids.js";
import { loadBest } from "../storage/kinds/bests.js";
import { medalOn, streakOf } from "../storage/kinds/days.js";
import { everyMember } from "../storage/kinds/members.js";
import { currentPlayer } from "../storage/kinds/players.js";
import { loadSave } from "../storage/kinds/saves.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { watchStore } from "../storage/store.js";
import { dateWords } from "../text/formats.js";
import { facts, t, tn, translated } from "../text/translate.js";
import { setTitle } from "../ui/bar.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { fill, h, icon, radio, setText } from "../ui/dom.js";
import { bestWords, gameCard, playLabel, playLink, rulesetCard, rulesetTile, tileLink } from "./game-cards.js";

/** @param {string} player */
function dailyCard(player) {
  const today = localToday();
  const id = dailyId(today);
  const streak = streakOf(player);
  const medal = medalOn(player, today);
  const yesterday = addDays(today, -1);
  const unfinished = loadSave(player, dailyId(yesterday));
  const streakWords = streak && tn("{count}-day streak", "{count}-day streak", streak);
  return gameCard(
    t("Daily challenge"),
    medal ? drawMedal(medal) : "###/#../#..",
    [
      h(
        "p",
        { class: "muted" },
        facts(dateWords(today), medal && medalName(medal), bestWords(player, id), streakWords),
      ),
      h("p", { class: "muted countdown" }, countdown()),
      unfinished?.onTime &&
        unfinished.game.underWay &&
        h("a", { href: `#/daily/${yesterday}` }, t("Finish yesterday's try")),
    ],
    playLink(playLabel(player, id, loadBest(player, id).score ? t("Try again") : t("Play")), "#/daily"),
    h("a", { class: "round", href: "#/calendar", "aria-label": t("Calendar"), title: t("Calendar") }, icon("calendar")),
  );
}

/** @param {string} player */
function blockPuzzleCard(player) {
  const sizes = inMenu("puzzle");
  const chosen = () => sizes.find(({ id }) => id === settings().puzzle) ?? sizes[0];
  const line = h("p", { class: "muted" });
  const play = playLink("", "");
  const update = () => {
    const { id, key, blurb } = chosen();
    setText(line, facts(translated(blurb), bestWords(player, key)));
    setText(play, loadSave(player, key)?.game.underWay ? t("Continue") : t("Play"));
    play.href = `#/${id}`;
  };
  const choices = sizes.map(({ id, size }) =>
    radio("size", `${size}×${size}`, id === chosen().id, () => {
      changeSettings({ puzzle: id });
      update();
    }),
  );
  update();
  const group = h("div", { class: "choices", role: "radiogroup", "aria-label": t("Board size") }, ...choices);
  return gameCard(t("Block Puzzle"), ".##/##.", [line], group, play);
}

/** @param {Visit} visit */
export function showHome(visit) {
  const { root, signal, reload, later } = visit;
  const today = localToday();
  const player = currentPlayer().id;
  const links = {
    help: t("Help"),
    stats: t("Statistics"),
    table: t("Table"),
    ...(SITE.groups && !everyMember().length && { group: t("Group") }),
    more: t("More"),
  };
  const heading = h("h1", { tabindex: -1 });
  setTitle(heading, t("Block Fit"));
  const puzzles = tileLink(t("Puzzles"), "#/puzzles", "##/#.");
  const offer = h("div", { class: "offer" });
  fill(
    root,
    h(
      "div",
      { class: "home games" },
      h("header", { class: "heading" }, heading, playerSwitch(visit)),
      dailyCard(player),
      ...inMenu("free").map((rules) => rulesetCard(player, rules, "###/.#.")),
      blockPuzzleCard(player),
      h("div", { class: "row extras" }, puzzles, ...inMenu("home").map((rules) => rulesetTile(player, rules))),
      offer,
      h("nav", {}, ...Object.entries(links).map(([name, label]) => h("a", { href: `#/${name}` }, label))),
    ),
  );
  later().then(({ showOffer }) => showOffer(offer, visit), console.warn);
  watchStore(() => document.querySelector("dialog") || reload(), signal);
  everyMinute(() => {
    if (today !== localToday()) reload();
    for (const line of root.querySelectorAll(".countdown")) setText(line, countdown());
  }, signal);
}
