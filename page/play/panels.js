// The pause panel, the sideways buttons and the end of a game.
/** @import { Input } from "./controls.js" */
/** @import { Session } from "./session.js" */
import { redirect } from "../router.js";
import { localToday } from "../rules/dates.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { t } from "../text/translate.js";
import { button, h, iconButton, linkButton, relabel, setText } from "../ui/dom.js";
import { SHIELD_MS } from "../ui/shield.js";
import { ARROWS } from "./keys.js";

/** @typedef {{element: HTMLElement, details: HTMLElement, actions: HTMLElement, links: HTMLElement}} Ending */

function soundSwitch() {
  const label = () => (settings().sound ? t("Sound: on") : t("Sound: off"));
  const toggle = button(label(), () => {
    changeSettings({ sound: !settings().sound });
    setText(toggle, label());
  });
  return toggle;
}

/** @param {Session} session @param {() => void} resume @param {() => void} restart */
export function pausePanel({ mode }, resume, restart) {
  return h(
    "section",
    { class: "paused", "aria-label": t("Paused"), tabindex: -1, hidden: true },
    h("h2", {}, t("Paused")),
    button(t("Keep playing"), resume, "primary"),
    button(mode.dealer ? t("New game") : t("Start over"), restart),
    soundSwitch(),
    h("div", { class: "row" }, linkButton(t("Help"), "#/help"), linkButton(t("Settings"), "#/settings")),
  );
}

/** @param {(input: Input) => void} receiver */
export function arrowPad(receiver) {
  const send = (/** @type {Input & {type: "nudge" | "place"}} */ input) => receiver({ ...input, picks: true });
  const arrows = [
    iconButton("left", t("Move left"), () => send({ type: "nudge", by: ARROWS.ArrowLeft })),
    iconButton("up", t("Move up"), () => send({ type: "nudge", by: ARROWS.ArrowUp })),
    iconButton("down", t("Move down"), () => send({ type: "nudge", by: ARROWS.ArrowDown })),
    iconButton("right", t("Move right"), () => send({ type: "nudge", by: ARROWS.ArrowRight })),
  ];
  const placeButton = button(t("Place"), () => send({ type: "place" }), "primary");
  return h("div", { class: "pad", role: "group", "aria-label": t("Move the piece") }, ...arrows, placeButton);
}

/**
 * Whole without its `details`, which are filled in by code that may not have loaded.
 * @param {Session} session @param {() => void} restart @returns {Ending}
 */
export function overPanel({ game, isNewBest }, restart) {
  const toToday =
    game.date && game.date < localToday() && button(t("Today's daily"), () => redirect("#/daily"), "primary");
  const again = button(game.mode.dealer ? t("Play again") : t("Try again"), restart, toToday ? "" : "primary");
  const details = h("div", { class: "details" });
  const actions = h("div", { class: "row" }, toToday, again);
  const links = h("div", { class: "row details" });
  /** @type {HTMLElement} */
  const element = h(
    "section",
    { class: "over arriving", "aria-label": game.endingWords, tabindex: -1, "data-over": true },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, game.endingWords),
      isNewBest && h("span", { class: "badge" }, t("New best")),
      iconButton("down", t("Hide details"), () => toggleDetails(element)),
    ),
    details,
    actions,
    links,
  );
  // It appears where the finger has just been, so at first it takes no taps.
  setTimeout(() => element.classList.remove("arriving"), SHIELD_MS);
  return { element, details, actions, links };
}

/** @param {HTMLElement} panel */
export function toggleDetails(panel) {
  const label = panel.toggleAttribute("data-dismissed") ? t("Show details") : t("Hide details");
  for (const toggle of panel.querySelectorAll(".heading button")) relabel(toggle, label);
}
