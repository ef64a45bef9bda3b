// The pause panel, the sideways buttons, the question before a new game, and the one offer of sound.
/** @import { Input } from "../play/controls.js" */
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { Host, PlayState } from "../play/state.js" */
import { t } from "../../platform/text/translate.js";
import { confirmed } from "../../platform/ui/dialogs.js";
import { button, h, iconButton, linkButton, setText } from "../../platform/ui/dom.js";
import { pictogram } from "../../platform/ui/pictograms.js";
import { ARROWS } from "../play/keys.js";
import { playSound } from "./feedback.js";

const OFFER_MS = 8000;

/** @param {Host} host */
function soundSwitch({ settings, changeSettings }) {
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
    soundSwitch(screen.host),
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
export function offerSound({ element, host: { settings, changeSettings } }) {
  const { sound, soundOffered } = settings();
  if (sound || soundOffered) return;
  changeSettings({ soundOffered: true });
  const turnOn = () => {
    changeSettings({ sound: true });
    playSound({ lines: 1 }, settings());
    offer.remove();
  };
  const offer = button(t("Turn on sound"), turnOn, "sound-offer");
  offer.prepend(pictogram("sound"));
  element.querySelector(".bar")?.append(offer);
  setTimeout(() => offer.remove(), OFFER_MS);
}

/** @param {PlayState} session */
export function agreesToRestart({ mode }) {
  const [question, yes] = mode.dealer ? [t("Start a new game?"), t("New game")] : [t("Start over?"), t("Start over")];
  return confirmed(question, t("This game will end. A best that you have reached is kept."), yes);
}
