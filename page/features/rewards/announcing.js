// Tells a player, at the end of any game, what they have earned since they were last told.
/** @import { Ending } from "../../board/play/ending.js" */
/** @import { PlayState } from "../../board/play/state.js" */
import { t, tn } from "../../platform/text/translate.js";
import { button, fill, h, setText } from "../../platform/ui/dom.js";
import { changeSettings, settings } from "../../profile/players/settings.js";
import { applySettings, loadLook } from "../../profile/theme.js";
import { raiseFeats } from "./feats.js";
import { lookNames, lookSample } from "./looks.js";
import { featsOf, measuresOf } from "./measures.js";
import { drawBadge, looksEarned, trophiesFor } from "./trophies.js";

const MOST_NAMED = 2;

/** Those of the rewards that the player has not been told of. They count as told from now on. @param {string[]} earned */
export function takeUntold(earned) {
  const told = settings().told.split(" ");
  const untold = earned.filter((id) => !told.includes(id));
  if (untold.length) changeSettings({ told: [...told, ...untold].join(" ").trim() });
  return untold;
}

/** @param {string} look */
function lookButton(look) {
  const use = async () => {
    if (
      !(await loadLook(look).then(
        () => true,
        () => false,
      ))
    )
      return setText(offer, t("Needs a connection"));
    changeSettings({ look });
    applySettings();
    offer.replaceWith(h("span", { class: "muted" }, t("In use")));
  };
  const offer = button(t("Use it"), use);
  return offer;
}

/** @param {string} player @param {Ending} ending */
export async function announceRewards(player, { element, details }) {
  const measures = await measuresOf(player);
  if (!details.isConnected) return;
  const trophies = trophiesFor(measures).filter(({ earned }) => earned);
  const untold = takeUntold([...trophies.map(({ id }) => id), ...looksEarned(measures)]);
  const fresh = trophies.filter(({ id }) => untold.includes(id));
  const look = looksEarned(measures)
    .filter((each) => untold.includes(each))
    .pop();
  if (!untold.length) return;
  const tiles = look && t("New tiles: {name}", { name: /** @type {Record<string, string>} */ (lookNames())[look] });
  const title = fresh.length && tn("{count} new trophy", "{count} new trophies", fresh.length);
  const names =
    fresh.length &&
    h(
      "b",
      {},
      fresh
        .slice(0, MOST_NAMED)
        .map(({ name }) => name)
        .join(", "),
    );
  const words = h(
    "a",
    { href: "#/trophies" },
    h("span", { class: "muted" }, title),
    names,
    tiles && h(names ? "span" : "b", {}, tiles),
  );
  const card = details.querySelector(".reward") ?? details.appendChild(h("div", { class: "reward", role: "status" }));
  fill(card, look ? lookSample(look) : drawBadge(fresh[0]), words, look && lookButton(look));
  element.classList.add("rewarded");
}

/** @param {PlayState} session @param {Ending} ending */
export function showFurthestStage({ player, game }, { details }) {
  const { stage } = featsOf(game);
  const furthest = raiseFeats(player, featsOf(game)).stage;
  if (!stage || furthest < 2) return;
  const words =
    furthest > stage ? t("Your furthest is stage {number}.", { number: furthest }) : t("You have never been further.");
  details.prepend(h("p", { class: "muted note" }, words));
}
