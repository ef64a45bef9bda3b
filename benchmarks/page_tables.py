"""How long the table's screen takes at 4× CPU, with a year of results from 20 people."""

import json
import statistics
import tempfile
from datetime import date, timedelta

from playwright.sync_api import sync_playwright

from benchmarks.report import figure, finish
from blockfit.web import export_site
from tests.support.browser import PHONE, Tab
from tests.support.chromium import launch_chromium
from tests.support.links import daily_try, packed
from tests.support.servers import static_host

PEOPLE = 20
ROUNDS = 9
# From the input until the table is laid out. The screen is opened as a link opens it, and each view by its button.
TIME_VIEW = """async (view) => {
  await new Promise((done) => nextFrame(() => setTimeout(done, 200)));
  const started = performance.now();
  const drawn = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(`[data-table=${view}] tbody`)) return;
      watcher.disconnect();
      done();
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  if (view === "day") location.hash = "#/table";
  else document.querySelectorAll(".tables input")[view === "week" ? 1 : 2].click();
  await drawn;
  document.body.getBoundingClientRect();
  return [performance.now() - started, document.querySelectorAll("tbody tr").length];
}"""


def year_of_results() -> dict[str, str]:
    """Stored entries for this device's player and for the senders of links."""
    senders = [f"sender{number}" for number in range(1, PEOPLE)]
    entries: dict[str, dict[str, object]] = {f"@/sender:{each}": {"name": each} for each in senders}
    for back in range(365):
        day = str(date.today() - timedelta(back))
        games = [daily_try(day, moves) for moves in (30, 27, 24)]
        shared = [[each, games[n % 3].score, packed(games[n % 3].moves)] for n, each in enumerate(senders, back)]
        entries[f"@/shared:{day}"] = {"games": shared}
        own = {"score": games[0].score, "onTime": True, "record": games[0].record().to_dict()}
        entries[f"@first/best:daily/{day}"] = own
    return {key: json.dumps({"v": 2, **entry}) for key, entry in entries.items()}


def main() -> None:
    entries = year_of_results()
    times: dict[str, list[float]] = {"day": [], "week": [], "all": []}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, static_host(folder) as url:
        export_site(folder)
        tab = Tab(launch_chromium(playwright).new_context(**PHONE).new_page(), url).store_texts(entries)
        tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for _ in range(ROUNDS):
            tab.go("more").reload()
            for view, each in times.items():
                milliseconds, rows = tab.page.evaluate(TIME_VIEW, view)
                assert rows == PEOPLE
                each.append(milliseconds)
    for view, each in times.items():
        figure(f"{view}, median after a fresh load", statistics.median(each), "ms", at_most=100)
    finish()


if __name__ == "__main__":
    main()
