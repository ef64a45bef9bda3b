// Tells a player, at the end of any game, what they have earned since they were last told.
/** @import { Ending } from "../play/ending.js" */
import { lookNames } from "../looks/looks.js";
import { lookSample } from "../looks/picker.js";
import { changeSettings, settings } from "../storage/kinds/settings.js";
import { t, tn } from "../text/translate.js";
import { button, fill, h } from "../ui/dom.js";
import { applySettings } from "../ui/theme.js";
import { drawBadge } from "./badges.js";
import { measuresOf } from "./measures.js";
import { looksEarned, trophiesFor } from "./trophies.js";

/** Those of the rewards that the player has not been told of. They count as told from now on. @param {string[]} earned */
export function takeUntold(earned) {
  const told = settings().told.split(" ");
  const untold = earned.filter((id) => !told.includes(id));
  if (untold.length) changeSettings({ told: [...told, ...untold].join(" ").trim() });
  return untold;
}

/** @param {string} look */
function lookLine(look) {
  const use = () => {
    changeSettings({ look });
    applySettings();
    offer.replaceWith(h("span", { class: "muted" }, t("In use")));
  };
  const offer = button(t("Use it"), use);
  const name = /** @type {Record<string, string>} */ (lookNames())[look];
  return h(
    "div",
    { class: "reward" },
    lookSample(look),
    h("span", {}, h("span", { class: "muted" }, t("New tiles")), h("b", {}, name)),
    offer,
  );
}

/** @param {string} player @param {Ending} ending */
export async function announceRewards(player, { details }) {
  const measures = await measuresOf(player);
  if (!details.isConnected) return;
  const trophies = trophiesFor(measures).filter(({ earned }) => earned);
  const untold = takeUntold([...trophies.map(({ id }) => id), ...looksEarned(measures)]);
  const fresh = trophies.filter(({ id }) => untold.includes(id));
  const look = looksEarned(measures)
    .filter((each) => untold.includes(each))
    .pop();
  if (!untold.length) return;
  const title = tn("{count} new trophy", "{count} new trophies", fresh.length);
  const names = h(
    "b",
    {},
    fresh
      .slice(0, 2)
      .map(({ name }) => name)
      .join(", "),
  );
  const line =
    fresh.length &&
    h(
      "a",
      { class: "reward", href: "#/trophies" },
      drawBadge(fresh[0]),
      h("span", {}, h("span", { class: "muted" }, title), names),
    );
  const card =
    details.querySelector(".rewards") ?? details.appendChild(h("div", { class: "card rewards", role: "status" }));
  fill(card, line, look && lookLine(look));
}
