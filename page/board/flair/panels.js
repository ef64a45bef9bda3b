// The pause panel, the sideways buttons, the question before a new game, and the one offer of sound.
/** @import { Input } from "../play/controls.js" */
/** @import { PlayScreen } from "../play/screen.js" */
/** @import { Host, PlayState } from "../play/state.js" */

import { t } from "../../platform/text/translate.js";
import { confirmed } from "../../platform/ui/dialogs.js";
import { button, h, iconButton, linkButton, setText } from "../../platform/ui/dom.js";
import { pictogramButton } from "../../platform/ui/pictograms.js";
import { ARROWS } from "../play/keys.js";
import { playSounds } from "./feedback.js";

const OFFER_MS = 12_000;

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
export function pauseChoices(screen) {
  return [
    button(screen.session.mode.dealer ? t("New game") : t("Start over"), () => screen.restart()),
    soundSwitch(screen.host),
    h("div", { class: "row" }, linkButton(t("Help"), "#/help"), linkButton(t("Settings"), "#/settings")),
  ];
}

/** @param {PlayScreen} screen */
export function arrowPad(screen) {
  const send = (/** @type {Input & {type: "nudge" | "place"}} */ input) => screen.send({ ...input, picks: true });
  const arrows = [
    iconButton("left", t("Move left"), () => send({ type: "nudge", by: ARROWS.ArrowLeft })),
    pictogramButton("up", t("Move up"), () => send({ type: "nudge", by: ARROWS.ArrowUp })),
    iconButton("down", t("Move down"), () => send({ type: "nudge", by: ARROWS.ArrowDown })),
    iconButton("right", t("Move right"), () => send({ type: "nudge", by: ARROWS.ArrowRight })),
  ];
  const placeButton = button(t("Place"), () => send({ type: "place" }), "primary");
  return h("div", { class: "pad", role: "group", "aria-label": t("Move the piece") }, ...arrows, placeButton);
}

/** For a while it stands beside Back, unless the trays to come are there. @param {PlayScreen} screen */
export function offerSound({ element, session, host: { settings, changeSettings } }) {
  const { sound, soundOffered } = settings();
  if (sound || soundOffered || session.seen) return;
  changeSettings({ soundOffered: true });
  const turnOn = () => {
    changeSettings({ sound: true });
    playSounds([["clear", 1]], settings());
    offer.remove();
  };
  const offer = pictogramButton("sound", t("Turn on sound"), turnOn, "sound-offer", "beside-back");
  element.querySelector(".bar > :first-child")?.after(offer);
  setTimeout(() => offer.remove(), OFFER_MS);
}

/** @param {PlayState} session */
export async function agreesToRestart({ mode }) {
  // A game with a goal is short, and its tries are free.
  if (mode.judge) return true;
  const [question, yes] = mode.dealer ? [t("Start a new game?"), t("New game")] : [t("Start over?"), t("Start over")];
  return confirmed(question, t("This game will end. A best that you have reached is kept."), yes);
}
