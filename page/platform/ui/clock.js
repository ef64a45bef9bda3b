// Keeps a screen up with the clock.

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
