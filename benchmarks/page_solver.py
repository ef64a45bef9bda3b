"""From a chosen picture to the steps, in the page: the time when slowed, the download and the memory."""

import gzip
import statistics
import tempfile
import threading
import time
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.report import figure, finish
from blockfit.web import export_site
from tests.support.chromium import launch_chromium
from tests.support.made_up_games import saved, screenshot
from tests.support.servers import static_host

SLOWDOWN = 4
SEEDS = (7, 10, 13, 14, 16)
PICTURES = {"3-megapixel PNG": (3e6, "PNG"), "12-megapixel JPEG": (12e6, "JPEG"), "12-megapixel PNG": (12e6, "PNG")}
# Chromium throttles only a page's own thread, so for the slow phone the workers' scripts run there.
WORKERS_ON_THIS_THREAD = """window.Worker = class {
  constructor(address) {
    this.listener = fetch(address).then((response) => response.text()).then((script) => new Promise((heard) =>
      new Function("addEventListener", "postMessage", script)(
        (_, listener) => heard(listener), (data) => this.onmessage({ data }))));
  }
  async postMessage(data) { (await this.listener)({ data }); }
  terminate() {}
}"""
# Nor does it throttle the thread that decodes, so that time is reported, to be counted four times.
STOPWATCH = """window.times = {};
addEventListener("change", () => { times.chosen = performance.now(); }, true);
const decode = createImageBitmap;
window.createImageBitmap = async (...given) => {
  const started = performance.now();
  const bitmap = await decode(...given);
  times.decoding = performance.now() - started;
  return bitmap;
};
window.answered = new Promise((resolve) => new MutationObserver(() => {
  if (!document.querySelector(".steps")) return;
  requestAnimationFrame(() => resolve([performance.now() - times.chosen, times.decoding]));
}).observe(document, { childList: true, subtree: true }))"""


def drawn(folder: Path, seed: int, pixels: float, kind: str) -> Path:
    image = screenshot(seed).image
    scale = (pixels / (image.width * image.height)) ** 0.5
    (path := folder / "picture").write_bytes(saved(image.resize([round(side * scale) for side in image.size]), kind))
    return path


def open_solver(browser: Browser, url: str, *scripts: str) -> Page:
    """A first visit, so nothing is compiled or cached yet."""
    phone = browser.new_context(viewport={"width": 390, "height": 844}, bypass_csp=True, service_workers="block")
    page = phone.new_page()
    for script in (STOPWATCH, *scripts):
        page.add_init_script(script)
    page.goto(f"{url}#/solver", wait_until="networkidle")
    return page


def answer_times(page: Page, picture: Path) -> list[float]:
    page.locator("[type=file]").set_input_files(picture)
    return list(page.evaluate("answered"))


def slowed_milliseconds(browser: Browser, url: str, picture: Path) -> tuple[float, float]:
    page = open_solver(browser, url, WORKERS_ON_THIS_THREAD)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    total, decoding = answer_times(page, picture)
    page.context.close()
    return total, total + (SLOWDOWN - 1) * decoding


def extra_megabytes(browser: Browser, url: str, picture: Path) -> float:
    """How far the memory of all the browser's processes rises, leaving out the files that they map."""
    page, done = open_solver(browser, url), threading.Event()
    processes = [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]

    def used() -> int:
        return sum(
            each.rss - each.shared for each in (process.memory_info() for process in processes if process.is_running())
        )

    samples = [used()]

    def watch() -> None:
        while not done.is_set():
            samples.append(used())
            time.sleep(0.002)

    (watcher := threading.Thread(target=watch)).start()
    answer_times(page, picture)
    done.set()
    watcher.join()
    page.context.close()
    return (max(samples) - samples[0]) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        files = export_site(folder / "site").files
        sizes = [len(gzip.compress(body)) for path, body in files.items() if "/reader/" in path]
        figure("The reader's download, compressed", sum(sizes) / 1000, "kB", at_most=30)
        browser = launch_chromium(playwright)
        with static_host(folder / "site") as url:
            for name, (pixels, kind) in PICTURES.items():
                runs = [slowed_milliseconds(browser, url, drawn(folder, seed, pixels, kind)) for seed in SEEDS]
                seen, counted = (statistics.median(column) for column in zip(*runs, strict=True))
                figure(f"{name} to the steps at {SLOWDOWN}× CPU, median", seen, "ms", at_most=1000)
                figure(f"  with its decoding counted {SLOWDOWN} times", counted, "ms", at_most=1200)
                figure("  memory", extra_megabytes(browser, url, folder / "picture"), "MB", at_most=100)
    finish()


if __name__ == "__main__":
    main()
