/** @import { Visit } from "../main.js" */
/** @import { Child } from "../ui/dom.js" */
import { drawPiece } from "../draw/piece.js";
import { Session } from "../play/session.js";
import { addDays, localToday } from "../rules/dates.js";
import { SITE } from "../site.js";
import { currentPlayer, players } from "../storage/members.js";
import { dailyId, loadBest, loadSave, streakOf } from "../storage/saves.js";
import { changeSettings, settings } from "../storage/settings.js";
import { watchStore } from "../storage/store.js";
import { countdown, everyMinute } from "../ui/clock.js";
import { fill, h, icon, linkButton, setText } from "../ui/dom.js";
import { dayAndMonth, grouped } from "../ui/words.js";

/** @param {string} title @param {string} piece @param {Child[]} lines @param {...Child} actions */
function gameCard(title, piece, lines, ...actions) {
  return h(
    "section",
    { class: "card game", "aria-label": title },
    h("div", {}, h("h2", {}, title), ...lines),
    drawPiece(piece),
    h("div", { class: "row" }, ...actions),
  );
}

/** @param {string} id @param {string} first @param {...(string | false)} more */
function factsOf(id, first, ...more) {
  const { score } = loadBest(id);
  return [first, score && `best\u00a0${grouped(score)}`, ...more].filter(Boolean).join(" · ");
}

/** @param {string} id */
function playLabel(id, otherwise = "Play") {
  const game = loadSave(id)?.game;
  return game?.underWay ? `Continue · ${grouped(game.score)}` : otherwise;
}

/** From home, Play means a new game rather than the last one's end. @param {HTMLElement} link @param {() => string} id */
function startingAnew(link, id) {
  link.addEventListener("click", () => {
    const ended = loadSave(id())?.game;
    if (!ended?.over) return;
    const { mode, seed } = ended.origin;
    new Session(id(), ended.rules, mode === "daily" ? { mode, seed } : { mode }).restart();
  });
  return link;
}

function dailyCard() {
  const [today, player] = [localToday(), currentPlayer()];
  const id = dailyId(today, player);
  const streak = streakOf(player);
  const shared = players().size > 1;
  const yesterday = addDays(today, -1);
  const unfinished = loadSave(dailyId(yesterday, player));
  const day = shared ? `${dayAndMonth(today)} · ${players().get(player)}` : dayAndMonth(today);
  const label = shared ? "Play" : playLabel(id, loadBest(id).score ? "Try again" : "Play");
  const play = linkButton(label, "#/daily", "primary");
  return gameCard(
    "Daily challenge",
    "###/#../#..",
    [
      h("p", { class: "muted" }, factsOf(id, day, streak > 0 && `${streak}-day streak`)),
      h("p", { class: "muted countdown" }, countdown()),
      unfinished?.onTime &&
        unfinished.game.underWay &&
        h("a", { href: `#/daily/${yesterday}` }, "Finish yesterday's try"),
    ],
    shared ? play : startingAnew(play, () => id),
    h("a", { class: "round", href: "#/calendar", "aria-label": "Calendar", title: "Calendar" }, icon("calendar")),
  );
}

/** @param {string} id @param {string} title @param {string} piece */
export function rulesetCard(id, title, piece) {
  const facts = h("p", { class: "muted" }, factsOf(id, SITE.rulesets[id].blurb));
  const play = startingAnew(linkButton(playLabel(id), `#/${id}`, "primary"), () => id);
  return gameCard(title, piece, [facts], play);
}

function puzzleCard() {
  const sizes = Object.values(SITE.rulesets).filter(({ menu }) => menu === "puzzle");
  const chosen = () => sizes.find(({ id }) => id === settings().puzzle) ?? sizes[0];
  const facts = h("p", { class: "muted" });
  const play = linkButton("", "", "primary");
  startingAnew(play, () => chosen().id);
  const update = () => {
    const { id, blurb } = chosen();
    setText(facts, factsOf(id, blurb));
    setText(play, loadSave(id)?.game.underWay ? "Continue" : "Play");
    play.href = `#/${id}`;
  };
  const choices = sizes.map(({ id, size }) => {
    const onchange = () => {
      changeSettings({ puzzle: id });
      update();
    };
    const radio = h("input", { type: "radio", name: "size", checked: id === chosen().id, onchange });
    return h("label", { class: "choice" }, radio, `${size}×${size}`);
  });
  update();
  const group = h("div", { class: "choices", role: "radiogroup", "aria-label": "Board size" }, ...choices);
  return gameCard("Block Puzzle", ".##/##.", [facts], group, play);
}

/** @param {Visit} visit */
export function showHome({ root, signal, reload }) {
  const today = localToday();
  const free = Object.values(SITE.rulesets).filter(({ menu }) => menu === "free");
  const links = ["Help", "Stats", ...(SITE.groups ? ["Group"] : []), "More"];
  document.title = "Block Fit";
  fill(
    root,
    h(
      "div",
      { class: "home" },
      h("h1", { tabindex: -1 }, "Block Fit"),
      dailyCard(),
      ...free.map(({ id }) => rulesetCard(id, "Free play", "###/.#.")),
      puzzleCard(),
      h("nav", {}, ...links.map((name) => h("a", { href: `#/${name.toLowerCase()}` }, name))),
    ),
  );
  watchStore(reload, signal);
  everyMinute(() => {
    if (today !== localToday()) reload();
    for (const line of root.querySelectorAll(".countdown")) setText(line, countdown());
  }, signal);
}
