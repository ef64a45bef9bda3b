"""The coach in the page: its size, its memory, and its speed when slowed, beside native code and beside Blokie."""

import argparse
import gzip
import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.report import figure, finish, percentile
from benchmarks.support import crowded_game, engine_game
from blockfit import engine
from blockfit.engine import advice
from blockfit.engine.messages import ADVICE_EFFORT
from blockfit.game import RULESETS, Game, Turn
from blockfit.web.coach_files import coach_files
from tests.support.chromium import launch_chromium
from tests.support.games import cases, played, tidy
from tests.support.native import encode_position
from tests.support.page_engine import LOAD, export_with_sources, page_position
from tests.support.servers import static_host

SLOWDOWN = 4
# Chromium throttles only a page's own thread, so for the slow phone the worker's script runs there.
WORKER_ON_THIS_THREAD = """async () => {
  const script = await (await fetch(`${parts.SITE.assets}coach/worker.js`)).text();
  window.Worker = class {
    constructor() {
      const listen = (_, listener) => { this.postMessage = (data) => queueMicrotask(() => listener({ data })); };
      new Function("addEventListener", "postMessage", script)(listen, (data) => this.onmessage({ data }));
    }
    terminate() {}
  };
}"""
WATCH_MEMORY = """window.mostBytes = 0;
window.Worker = class extends Worker {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => { mostBytes = Math.max(mostBytes, data.bytes ?? 0); });
  }
}"""
TIME_QUESTIONS = """async (text) => {
  const times = [];
  for (const question of JSON.parse(text)) {
    const started = performance.now();
    await parts.askQuickly({ ...question, position: positioned(question.position) }, never);
    times.push(performance.now() - started);
  }
  return times;
}"""
TIME_BATCH = """async (text) => {
  const questions = JSON.parse(text).map((question) => ({ ...question, position: positioned(question.position) }));
  const started = performance.now();
  await parts.askAtLength(questions, never);
  return performance.now() - started;
}"""
TIME_REVIEW = """async (record) => {
  const started = performance.now();
  await parts.reviewGame(parts.replay(record), never);
  return performance.now() - started;
}"""
TIME_DAILY = """async (date) => {
  const started = performance.now();
  await parts.bestDaily(date, never);
  return performance.now() - started;
}"""
TIME_BLOKIE = """async (text) => {
  const { blokie, init } = await import("./blokie/js/blokie.js");
  await init();
  const bits = (rows) => {
    const words = [0, 0, 0];
    for (const [r, row] of rows.entries()) {
      for (const [c, mark] of [...row].entries()) words[Math.floor(r / 3)] |= (mark === "#") << ((r % 3) * 9 + c);
    }
    return { a: words[0], b: words[1], c: words[2] };
  };
  const handOf = (tray) => tray.map((piece) => bits(piece.split("/")));
  const trays = JSON.parse(text).map(({ position }) => [bits(position.board), handOf(position.tray)]);
  const started = performance.now();
  const placed = trays.map(([board, hand]) => blokie.makeMove({ ...blokie.newGame(), board }, hand).moves.length);
  if (placed.some((count) => count !== 3)) throw new Error("Blokie did not place a tray");
  return performance.now() - started;
}"""


def questions_on(turns: list[Turn], job: str, **more: object) -> str:
    return json.dumps([{"job": job, "position": page_position(board, tray), **more} for board, tray, _ in turns])


def open_page(browser: Browser, url: str) -> Page:
    page = browser.new_context(bypass_csp=True, service_workers="block").new_page()
    page.add_init_script(WATCH_MEMORY)
    page.goto(url)
    page.evaluate(LOAD)
    return page


def throttle(page: Page, rate: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def slowdown_of(page: Page, questions: str) -> float:
    """Leaves the page throttled."""
    usual = min(page.evaluate(TIME_BATCH, questions) for _ in range(3))
    throttle(page, SLOWDOWN)
    return float(min(page.evaluate(TIME_BATCH, questions) for _ in range(3)) / usual)


def on_a_slow_phone(browser: Browser, url: str, turns: dict[str, list[Turn]]) -> None:
    sample, page = questions_on(turns["boxes-9"], "safest"), open_page(browser, url)
    figure("slowdown that reaches a real worker", slowdown_of(page, sample), "×")
    page.context.close()
    page = open_page(browser, url)
    page.evaluate(WORKER_ON_THIS_THREAD)
    figure("slowdown of the engine on the page's thread", slowdown_of(page, sample), "×", at_least=0.9 * SLOWDOWN)
    dailies = [played(Game.daily(f"2026-10-{day:02}"), lambda game: engine.hint(game).moves[0]) for day in range(1, 21)]
    asked = [questions_on(each, "scorer" if RULESETS[rules].combo_grace else "safest") for rules, each in turns.items()]
    asked += [
        questions_on([turn], "scorer", traysToCome=9 - n) for game in dailies for n, turn in enumerate(game.turns())
    ]
    times: list[float] = []
    for questions in asked:
        # The page asks once when a game opens, which loads its ruleset.
        page.evaluate(TIME_QUESTIONS, json.dumps(json.loads(questions)[:1]))
        times += page.evaluate(TIME_QUESTIONS, questions)
    figure(f"hint, median of {len(times):,}", percentile(times, 50), "ms")
    figure("hint, 99th percentile", percentile(times, 99), "ms", at_most=30)
    for rules in RULESETS:
        record = crowded_game(rules, 300).record().to_dict()
        figure(f"review of 300 pieces, {rules}", page.evaluate(TIME_REVIEW, record) / 1000, "s", at_most=1)
    page.context.close()


def native_milliseconds(turns: list[Turn]) -> float:
    positions = [encode_position(board, [tray])[:2] for board, tray, _ in turns]
    started = time.thread_time()
    for mind, state in positions:
        advice.safest_moves(mind, state, ADVICE_EFFORT)
    return 1000 * (time.thread_time() - started)


def unthrottled(page: Page, turns: dict[str, list[Turn]], has_peer: bool) -> None:
    def median_ratio(first: Any, second: Any) -> float:
        return float(statistics.median(first() / second() for _ in range(5)))

    for rules, each in turns.items():
        questions = questions_on(each, "safest")
        ratio = median_ratio(lambda q=questions: page.evaluate(TIME_BATCH, q), lambda e=each: native_milliseconds(e))
        figure(f"hints on {rules}, page against native", ratio, "×", at_most=4.5)
    if has_peer:
        trays = questions_on(list(engine_game("boxes-9", 3000).turns()), "safest", effort=engine.DEFAULT_EFFORT)
        ratio = median_ratio(lambda: page.evaluate(TIME_BLOKIE, trays), lambda: page.evaluate(TIME_BATCH, trays))
        figure("boxes-9 at default effort, speed against Blokie's WebAssembly", ratio, "×", at_least=1)
    seconds = [page.evaluate(TIME_DAILY, case["date"]) / 1000 for case in cases("dailies")]
    figure(f"the daily's best, mean of {len(seconds)} dates", statistics.mean(seconds), "s")
    figure("the daily's best, slowest", max(seconds), "s", at_most=5)
    figure("the engine's most memory", page.evaluate("mostBytes") / 1e6, "MB", at_most=128)


def sizes() -> None:
    files = {path: len(gzip.compress(body)) for path, body in coach_files(list(RULESETS.values())).items()}
    own = [size for path, size in files.items() if path.startswith("coach/rules/")]
    shared = sum(files[f"coach/{name}"] for name in ("worker.js", "engine.wasm", "common.json"))
    figure("compressed, with the largest ruleset", (shared + max(own)) / 1000, "kB", at_most=69)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blokie", type=Path, metavar="FOLDER", help="a checkout of Blokie")
    peer = parser.parse_args().blokie
    sizes()
    games = {rules: [played(Game(rules, f"hint{number}"), tidy, 90) for number in range(10)] for rules in RULESETS}
    turns = {rules: [turn for game in each for turn in game.turns()] for rules, each in games.items()}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, static_host(folder) as url:
        export_with_sources(Path(folder))
        if peer:
            shutil.copytree(peer / "engine", Path(folder, "blokie"))
        browser = launch_chromium(playwright)
        on_a_slow_phone(browser, url, turns)
        unthrottled(open_page(browser, url), turns, bool(peer))
    finish()


if __name__ == "__main__":
    main()
