// The time until the next daily.
import { untilMidnight } from "../rules/dates.js";
import { t } from "../text/translate.js";

/** Calls back as each minute starts, and on waking, when timers may have slept.
 * @param {() => void} tick @param {AbortSignal} signal */
export function everyMinute(tick, signal) {
  let timer = 0;
  const wait = () => {
    timer = setTimeout(
      () => {
        wait();
        tick();
      },
      60_000 - (Date.now() % 60_000),
    );
  };
  wait();
  document.addEventListener("visibilitychange", tick, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

export function countdown() {
  const left = Math.ceil(untilMidnight() / 60_000);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return hours ? t("Next in {hours} h {minutes} min", { hours, minutes }) : t("Next in {minutes} min", { minutes });
}
