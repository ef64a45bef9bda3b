// What the Family tab shows to someone who is still alone in it.
/** @import { Strength } from "../daily/feature.js" */
/** @import { Rival } from "./table/people.js" */
import { drawPiece } from "../../board/draw/piece.js";
import { dailyId } from "../../core/dailies.js";
import { localToday } from "../../core/dates.js";
import { MAX_NAME, tidyName } from "../../core/formats/names.js";
import { t } from "../../platform/text/translate.js";
import { button, h } from "../../platform/ui/dom.js";
import { radios } from "../../platform/ui/forms.js";
import { section } from "../../platform/ui/page.js";
import { loopbackNote, offerText } from "../../platform/ui/share.js";
import { bestTries } from "../../profile/games/bests.js";
import { linkTo } from "../../profile/messages.js";
import { findPlayer } from "../../profile/players/players.js";
import { renamePlayer } from "../../profile/players/roster.js";
import { setComputerStrength } from "./computer.js";
import { shareDaily } from "./sharing/message.js";

function strengthNames() {
  return { gentle: t("Gentle"), steady: t("Steady"), strong: t("Strong") };
}

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone);
}

/** With today's score to beat, once there is one. @param {string} player @param {string} label */
export function invitationButton(player, label, style = "") {
  const invite = () => {
    if (bestTries(player, dailyId(localToday())).length) return shareDaily(localToday(), player);
    const words = t(
      "Play the Block Fit daily with me! Thirty pieces, the same for everyone, and no ads. Then send me your score.",
    );
    offerText(t("Invite"), `${words}\n${linkTo("#/daily")}`, loopbackNote());
  };
  return button(label, invite, style);
}

/** @param {string} player */
export function setUpSections(player) {
  const name = h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "nickname",
    maxlength: MAX_NAME,
    value: findPlayer(player)?.name,
  });
  name.addEventListener("input", () => renamePlayer(player, tidyName(name.value)));
  const pieces = ["##/#.", "###/.#.", ".##/##."].map(drawPiece);
  const howTo = [
    t("On an iPhone or iPad, press Share in Safari, and then Add to Home Screen."),
    t("On Android, open the browser's menu, and press Install or Add to Home screen."),
  ];
  return [
    h(
      "section",
      { class: "card stack set-up" },
      h("div", { class: "row", "aria-hidden": "true" }, ...pieces),
      h("h2", {}, t("Who in your family scores most?")),
      h(
        "p",
        { class: "muted" },
        t(
          "Everyone gets the same thirty pieces each day. Send your score to your chat, and every answer lands in this table.",
        ),
      ),
      !name.value && h("label", { class: "field" }, t("Your name, shown beside your score"), name),
      invitationButton(player, t("Send an invitation"), "primary"),
    ),
    !isInstalled() &&
      h(
        "details",
        { class: "card" },
        h("summary", {}, t("Put it on your home screen")),
        h("div", { class: "stack" }, ...howTo.map((words) => h("p", {}, words))),
      ),
  ];
}

/** @param {() => void} changed */
export function computerOffer(changed) {
  const buttons = Object.entries(strengthNames()).map(([strength, label]) =>
    button(label, () => {
      setComputerStrength(/** @type {Strength} */ (strength));
      changed();
    }),
  );
  const about = t("It plays each daily one tray at a time, as you do. Choose how well.");
  return section(
    t("Play against the computer"),
    h("p", { class: "muted" }, about),
    h("div", { class: "row table-tools" }, ...buttons),
  );
}

/** @param {Rival} computer @param {() => void} changed */
export function strengthChoice({ strength = "" }, changed) {
  const choose = (/** @type {string} */ chosen) => {
    setComputerStrength(/** @type {Strength} */ (chosen));
    changed();
  };
  return h("div", { class: "card" }, radios(t("Its strength, from its next game"), strengthNames(), strength, choose));
}
