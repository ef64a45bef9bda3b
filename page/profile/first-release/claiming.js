// Asks whose the pool's games are.
/** @import { Player } from "../players/players.js" */
import { causeOf } from "../../platform/text/causes.js";
import { t } from "../../platform/text/translate.js";
import { button, h } from "../../platform/ui/dom.js";
import { notify } from "../../platform/ui/notices.js";
import { storedOwners } from "../players/players.js";
import { handOver, withEntries } from "../players/roster.js";
import { askBetween, askForName, askWhoGetsAll } from "../players/screen.js";
import { poolsAmong } from "./pool.js";

/** @param {Player} pool */
async function askWhose(pool) {
  const [person] = await withEntries([pool]);
  const into = await askWhoGetsAll(person, t("Whose are these games?"), t("Keep them apart, under a name"));
  if (into === null) await askForName(pool, { pooled: undefined });
  // A pool is not remembered, because what comes to it later may be someone else's.
  if (into) await handOver(pool.id, into.id, {}, askBetween(into, pool)).catch((error) => notify(causeOf(error)));
}

/** Null unless this device has a pool. @param {() => void} changed @returns {HTMLElement[] | null} */
export function poolOffer(changed) {
  const [pool] = poolsAmong(storedOwners());
  if (!pool) return null;
  const claim = button(t("Say whose"), () => askWhose(pool).then(changed));
  return [h("p", {}, t("Earlier games and statistics on this device belong to nobody yet.")), claim];
}
