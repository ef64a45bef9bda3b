"""How long Home, the tables and a first board take at 4× CPU, with one year of a family's history and with ten."""

import statistics
import tempfile
from datetime import UTC, datetime

from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks.report import figure, finish
from blockfit.web import export_site
from tests.support.browser import PHONE, Tab, import_backup
from tests.support.chromium import launch_chromium
from tests.support.servers import static_host
from tests.support.years import history

PLAYERS, RELATIVES = 4, 10
ROUNDS = 7
# From the input until the screen is laid out. Screens are opened as a link opens them, and All time by its button.
TIME_SCREEN = """async ([address, sign]) => {
  await new Promise((done) => nextFrame(() => setTimeout(done, 100)));
  const started = performance.now();
  const drawn = new Promise((done) => {
    const watcher = new MutationObserver(() => document.querySelector(sign) && done(watcher.disconnect()));
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  if (address) location.hash = address;
  else document.querySelectorAll(".tables input")[2].click();
  await drawn;
  document.body.getBoundingClientRect();
  return [performance.now() - started, document.querySelectorAll("tbody tr").length];
}"""
TIME_BOARD = """new MutationObserver((_, watcher) => {
  if (!document.querySelector("[data-slot] .piece")) return;
  window.playableAt = performance.now();
  watcher.disconnect();
}).observe(document, { childList: true, subtree: true })"""
SCREENS = {
    "Home": ("#/", "a[href='#/daily']"),
    "the day's table": ("#/table", "[data-table=day] tbody"),
    "All time": ("", "[data-table=all] tbody"),
}


def device_with(browser: Browser, url: str, years: int) -> Tab:
    """A phone that has imported so many years of four players' dailies and puzzles, and ten relatives' links."""
    tab = Tab(browser.new_context(**PHONE, timezone_id="UTC", service_workers="block").new_page(), url)
    import_backup(tab, history(str(datetime.now(UTC).date()), 365 * years, PLAYERS, RELATIVES).backup())
    tab.page.get_by_role("dialog").wait_for(timeout=120_000)
    tab.answer("Import")
    expect(tab.page.get_by_text("Imported")).to_be_visible(timeout=120_000)
    tab.page.add_init_script(TIME_BOARD)
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return tab


def one_round(tab: Tab) -> dict[str, float]:
    """Each screen's first showing after a fresh load."""
    tab.play_as("Player 0", "daily").reload()
    tab.slot(0).wait_for()
    times = {"playable": tab.page.evaluate("playableAt")}
    tab.go("more").tidied()
    for name, screen in SCREENS.items():
        times[name], rows = tab.page.evaluate(TIME_SCREEN, screen)
        assert name == "Home" or rows == PLAYERS + RELATIVES
    return times


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, static_host(folder) as url:
        export_site(folder)
        browser = launch_chromium(playwright)
        tabs = [device_with(browser, url, years) for years in (1, 10)]
        rounds = [[one_round(tab) for tab in tabs] for _ in range(ROUNDS)]
    for name in rounds[0][0]:
        one, ten = (statistics.median(times[which][name] for times in rounds) for which in (0, 1))
        figure(f"{name}, one year", one, "ms")
        figure(f"{name}, ten years", ten, "ms", at_most=None if name == "playable" else 150)
        figure(f"{name}, ten years against one", ten / one, "×", at_most=1.1 if name == "playable" else 1.5)
    finish()


if __name__ == "__main__":
    main()
