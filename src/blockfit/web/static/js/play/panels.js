// The pause panel, the sideways buttons and the end of a game.
/** @import { Input } from "./controls.js" */
/** @import { Session } from "./session.js" */
import { localToday } from "../rules/dates.js";
import { t } from "../text/translate.js";
import { button, h, iconButton, linkButton, relabel } from "../ui/dom.js";
import { ARROWS } from "./keys.js";
import { endingWords } from "./narration.js";

/** @param {Session} session @param {() => void} resume @param {() => void} restart */
export function pausePanel({ origin }, resume, restart) {
  return h(
    "section",
    { class: "paused", "aria-label": t("Paused"), tabindex: -1, hidden: true },
    h("h2", {}, t("Paused")),
    button(t("Keep playing"), resume, "primary"),
    button(origin.mode === "free" ? t("New game") : t("Start over"), restart),
    h("div", { class: "row" }, linkButton(t("Help"), "#/help"), linkButton(t("Settings"), "#/settings")),
  );
}

/** @param {(input: Input) => void} send */
export function arrowPad(send) {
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
 * @param {Session} session @param {() => void} restart @param {(() => void) | undefined} goToToday
 */
export function overPanel({ game, isNewBest }, restart, goToToday) {
  const { mode, seed } = game.origin;
  const toToday = goToToday && String(seed) < localToday() && button(t("Today's daily"), goToToday, "primary");
  const again = button(mode === "free" ? t("Play again") : t("Try again"), restart, toToday ? "" : "primary");
  const details = h("div", { class: "details" });
  const links = h("div", { class: "row details" });
  /** @type {HTMLElement} */
  const element = h(
    "section",
    { class: "over", "aria-label": endingWords(game), tabindex: -1, "data-over": true },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, endingWords(game)),
      isNewBest && h("span", { class: "badge" }, t("New best")),
      iconButton("down", t("Hide details"), () => toggleDetails(element)),
    ),
    details,
    h("div", { class: "row" }, toToday, again),
    links,
  );
  return { element, details, links };
}

/** @param {HTMLElement} panel */
export function toggleDetails(panel) {
  const label = panel.toggleAttribute("data-dismissed") ? t("Show details") : t("Hide details");
  for (const toggle of panel.querySelectorAll(".heading button")) relabel(toggle, label);
}
