// The pause panel, the sideways buttons and the end of a game.
/** @import { PlayScreen } from "./screen.js" */
import { lazy } from "../lazy.js";
import { localToday } from "../rules/dates.js";
import { button, h, iconButton, linkButton } from "../ui/dom.js";
import { ARROWS } from "./keys.js";

/** @param {PlayScreen} screen */
export function pausePanel(screen) {
  return h(
    "section",
    { class: "paused", "aria-label": "Paused", tabindex: -1, hidden: true },
    h("h2", {}, "Paused"),
    button("Keep playing", () => screen.send({ type: "pause" }), "primary"),
    button(screen.session.origin.mode === "free" ? "New game" : "Start over", () => screen.restart()),
    h("div", { class: "row" }, linkButton("Help", "#/help"), linkButton("Settings", "#/settings")),
  );
}

/** @param {PlayScreen} screen */
export function arrowPad(screen) {
  const arrows = Object.entries(ARROWS).map(([key, by]) => {
    const direction = key.replace("Arrow", "").toLowerCase();
    return iconButton(direction, `Move ${direction}`, () => screen.send({ type: "nudge", by }));
  });
  const placeButton = button("Place", () => screen.send({ type: "place" }), "primary");
  return h("div", { class: "pad", role: "group", "aria-label": "Move the piece" }, ...arrows, placeButton);
}

/** @param {PlayScreen} screen */
export function endingWords({ game }) {
  if (!game.complete) return "No room left";
  return game.origin.mode === "daily" ? "Daily complete" : "All placed";
}

/** @param {PlayScreen} screen */
export function overPanel(screen) {
  const { session, game } = screen;
  const { mode, seed } = game.origin;
  const again = mode === "free" ? "Play again" : "Try again";
  const outdated = mode === "daily" && String(seed) < localToday();
  const isRecord = game.setsBest && session.bestAtStart > 0 && game.score > session.bestAtStart;
  const details = h("div", { class: "details" });
  const actions = h(
    "div",
    { class: "row" },
    outdated && button("Today's daily", () => screen.host.goToToday?.(), "primary"),
    button(again, () => screen.restart(), outdated ? "" : "primary"),
  );
  /** @type {HTMLElement} */
  const panel = h(
    "section",
    { class: "over", "aria-label": endingWords(screen), tabindex: -1, "data-over": true },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, endingWords(screen)),
      isRecord && h("span", { class: "badge" }, "New best"),
      iconButton("down", "Hide details", () => toggleDetails(panel)),
    ),
    details,
    actions,
  );
  // If this cannot load, the panel is still whole without it.
  lazy.result().then(
    ({ describeResult }) => describeResult(screen, details, actions),
    () => {},
  );
  return panel;
}

/** @param {HTMLElement} panel */
export function toggleDetails(panel) {
  const label = panel.toggleAttribute("data-dismissed") ? "Show details" : "Hide details";
  for (const name of ["aria-label", "title"]) panel.querySelector(".heading button")?.setAttribute(name, label);
}
