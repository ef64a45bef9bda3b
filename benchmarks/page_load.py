"""Bytes and cold time until the board is playable, on a throttled phone, beside gabrielecirulli/2048."""

import argparse
import statistics
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.report import figure, finish
from blockfit.web import export_site
from tests.support.browser import PHONE
from tests.support.chromium import launch_chromium
from tests.support.servers import Server, static_host

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
# Playable: the first frame after the pieces are in the page.
WATCH = """window.playable = new Promise((done) => new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-piece], .tile-container .tile")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, { childList: true, subtree: true }))"""
LOADED = """async () => {
  const at = await playable;
  if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return [at, entries.filter((entry) => entry.startTime <= at).reduce((sum, entry) => sum + entry.transferSize, 0)];
}"""


def load(browser: Browser, url: str) -> tuple[float, int, int]:
    """Milliseconds, bytes with headers, and requests to other origins."""
    asked: list[str] = []
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.add_init_script(WATCH)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url, wait_until="commit")
        milliseconds, size = page.evaluate(LOADED)
    return milliseconds, size, sum(not each.startswith(url.partition("#")[0]) for each in asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a folder that holds 2048's index.html")
    peer = parser.parse_args().peer
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "groups.db") as server,
        static_host(folder) as exported,
        static_host(peer) as theirs,
    ):
        export_site(folder)
        browser = launch_chromium(playwright)
        urls = {"2048": theirs, "served": f"{server.url}#/daily", "exported": f"{exported}#/block-fit"}
        runs: list[dict[str, Any]] = [{name: load(browser, url) for name, url in urls.items()} for _ in range(9)]
    medians = {name: statistics.median(run[name][0] for run in runs) for name in urls}
    for name in urls:
        ours = name != "2048"
        figure(f"{name}, time to playable", medians[name], "ms", at_most=0.8 * medians["2048"] if ours else None)
        figure(f"{name}, loaded", max(run[name][1] for run in runs) / 1000, "kB", at_most=33 if ours else None)
        figure(f"{name}, requests elsewhere", sum(run[name][2] for run in runs), at_most=0 if ours else None)
    finish()


if __name__ == "__main__":
    main()
