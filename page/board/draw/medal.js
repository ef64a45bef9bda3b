// Medals, in words and as pictures.
/** @import { Medal } from "../../core/medals.js" */
import { t } from "../../platform/text/translate.js";
import { h, icon } from "../../platform/ui/dom.js";

/** @param {Medal} medal */
export function medalName(medal) {
  return { bronze: t("Bronze"), silver: t("Silver"), gold: t("Gold") }[medal];
}

/** A tick, a diamond or a star, so that colour is not all that tells them apart. @param {Medal} medal */
export function drawMedal(medal) {
  return h(
    "i",
    { class: "medal", "data-medal": medal },
    icon({ bronze: "tick", silver: "diamond", gold: "star" }[medal]),
  );
}

/** @param {Medal} medal */
export function medalWords(medal) {
  return { bronze: t("Bronze medal"), silver: t("Silver medal"), gold: t("Gold medal") }[medal];
}
