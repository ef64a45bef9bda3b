// Tells the player what storage has to say: about older results, an interrupted import, or a lack of room.
/** @import { Wanted } from "./storage/archive/history.js" */
import { causeOf } from "./refusal.js";
import { loadHistory } from "./storage/archive/history.js";
import { BESTS } from "./storage/kinds/bests.js";
import { SAVES } from "./storage/kinds/saves.js";
import { tidyStorage } from "./storage/upkeep.js";
import { setAttr } from "./ui/dom.js";
import { notify } from "./ui/notices.js";

/** If it cannot be loaded, the screen goes on with the recent weeks alone. @param {Wanted} wanted */
export function needHistory(wanted) {
  return loadHistory(wanted).catch((error) => notify(causeOf(error)));
}

/** The bests and tries of that date's year. It throws if they cannot be loaded, since a new try would replace the old. @param {string} date */
export function needDaily(date) {
  return loadHistory({ kinds: [BESTS, SAVES], year: date.slice(0, 4) });
}

export async function keepHistory() {
  for (const words of await tidyStorage()) notify(words);
  setAttr(document.documentElement, "data-tidied", true);
}
