// The pause panel, the sideways buttons, and the one offer of sound.
/** @import { Input } from "./controls.js" */
/** @import { PlayScreen } from "./screen.js" */
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { t } from "../text/translate.js";
import { button, h, iconButton, linkButton, setText } from "../ui/dom.js";
import { pictogram } from "../ui/pictograms.js";
import { playSound } from "./feedback.js";
import { ARROWS } from "./keys.js";

const OFFER_MS = 8000;

function soundSwitch() {
  const label = () => (settings().sound ? t("Sound: on") : t("Sound: off"));
  const toggle = button(label(), () => {
    changeSettings({ sound: !settings().sound, soundOffered: true });
    setText(toggle, label());
  });
  return toggle;
}

/** @param {PlayScreen} screen */
export function pausePanel(screen) {
  return h(
    "section",
    { class: "paused", "aria-label": t("Paused"), tabindex: -1 },
    h("h2", {}, t("Paused")),
    button(t("Keep playing"), () => screen.send({ type: "pause" }), "primary"),
    button(screen.session.mode.dealer ? t("New game") : t("Start over"), () => screen.restart()),
    soundSwitch(),
    h("div", { class: "row" }, linkButton(t("Help"), "#/help"), linkButton(t("Settings"), "#/settings")),
  );
}

/** @param {PlayScreen} screen */
export function arrowPad(screen) {
  const send = (/** @type {Input & {type: "nudge" | "place"}} */ input) => screen.send({ ...input, picks: true });
  const arrows = [
    iconButton("left", t("Move left"), () => send({ type: "nudge", by: ARROWS.ArrowLeft })),
    iconButton("up", t("Move up"), () => send({ type: "nudge", by: ARROWS.ArrowUp })),
    iconButton("down", t("Move down"), () => send({ type: "nudge", by: ARROWS.ArrowDown })),
    iconButton("right", t("Move right"), () => send({ type: "nudge", by: ARROWS.ArrowRight })),
  ];
  const placeButton = button(t("Place"), () => send({ type: "place" }), "primary");
  return h("div", { class: "pad", role: "group", "aria-label": t("Move the piece") }, ...arrows, placeButton);
}

/** For a while it lies over the title, where it hides nothing of the game. @param {PlayScreen} screen */
export function offerSound({ element }) {
  const { sound, soundOffered } = settings();
  if (sound || soundOffered) return;
  changeSettings({ soundOffered: true });
  const turnOn = () => {
    changeSettings({ sound: true });
    playSound({ lines: 1 });
    offer.remove();
  };
  const offer = button(t("Turn on sound"), turnOn, "sound-offer");
  offer.prepend(pictogram("sound"));
  element.querySelector(".bar")?.append(offer);
  setTimeout(() => offer.remove(), OFFER_MS);
}
