// The computer as a rival. It sees one tray at a time, as a player does, and its games are kept like a relative's.
/** @import { Strength } from "../daily/feature.js" */
import { dailyId } from "../../core/dailies.js";
import { addDays, localToday } from "../../core/dates.js";
import { DEVICE } from "../../platform/storage/kind.js";
import { mergeInto } from "../../platform/storage/kinds.js";
import { loadBest } from "../../profile/games/bests.js";
import { players } from "../../profile/players/players.js";
import { changeSettings } from "../../profile/players/settings.js";
import { computerDaily, STRENGTHS } from "../daily/feature.js";
import { changeSender, findSender, SENDERS } from "./sharing/senders.js";
import { keepShared, sharedDay } from "./sharing/shared-results.js";
import { COMPUTER } from "./table/people.js";

const DAYS_MADE_UP = 14;

/** From today on. Its games so far stay as they were. @param {Strength} strength */
export function setComputerStrength(strength) {
  changeSender(COMPUTER, { strength });
  // It is outside any group, and whoever adds it wants to see it.
  changeSettings({ everyone: true });
}

/** Plays today's daily, and the recent ones that a player here has played since it joined. @param {AbortSignal} signal @returns {Promise<boolean>} whether it played any */
export async function catchUpComputer(signal) {
  const { strength, named = localToday() } = findSender(COMPUTER) ?? {};
  if (!strength || !(strength in STRENGTHS)) return false;
  const dates = Array.from({ length: DAYS_MADE_UP }, (_, days) => addDays(localToday(), -days)).filter(
    (date, days) =>
      date >= named &&
      (!days || players().some(({ id }) => loadBest(id, dailyId(date)).onTime)) &&
      !sharedDay(date).games.some(([id]) => id === COMPUTER),
  );
  if (dates.length) mergeInto(SENDERS, DEVICE, COMPUTER, { named });
  for (const date of dates) {
    const game = await computerDaily(date, /** @type {Strength} */ (strength), signal);
    if (!findSender(COMPUTER)) return false;
    keepShared({ date, sender: COMPUTER, name: "", members: [], game, late: false, finished: game.complete });
  }
  return dates.length > 0;
}
