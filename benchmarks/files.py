"""Reading files: growth with size below the limits, and the cost of a refusal past them."""

import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report import figure, finish
from benchmarks.support import cost_of_blockfit, engine_game
from blockfit.formats.records import MAX_MOVES, MAX_RECORD_BYTES
from blockfit.game import Game, Position, replay
from blockfit.web import export_site
from tests.support.chromium import launch_chromium
from tests.support.games import cut
from tests.support.servers import static_host


def growth(name: str, read: Callable[[str], object], usual: str, tenfold: str) -> None:
    def seconds(text: str, times: int) -> float:
        """Both sizes run for about as long, or only the long one would meet the garbage collector."""
        started = time.process_time()
        for _ in range(times):
            read(text)
        return (time.process_time() - started) / times

    def peak(text: str) -> int:
        tracemalloc.start()
        read(text)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    short, long = map(min, zip(*((seconds(usual, 10), seconds(tenfold, 1)) for _ in range(9)), strict=True))
    figure(f"{name} ten times as long, time", long / short, "×", at_most=12)
    figure(f"{name} ten times as long, memory", peak(tenfold) / peak(usual), "×", at_most=12)


# From choosing the file until the page says how it went, which includes storing it.
IMPORT_BACKUP = """async (text) => {
  const input = document.querySelector("[type=file]");
  const status = input.closest("section").querySelector("[role=status]");
  const hasEnded = () => status.textContent && !status.textContent.includes("%");
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], "backup.json"));
  input.files = chosen.files;
  const started = performance.now();
  input.dispatchEvent(new Event("change"));
  await new Promise((said) => {
    new MutationObserver(() => hasEnded() && said()).observe(status, { childList: true });
  });
  return [!status.matches(".failed"), performance.now() - started];
}"""


def backups(game: Game) -> None:
    def backup(games: int) -> str:
        entry = {"v": 1, "record": cut(game, 300).record().to_dict()}
        return json.dumps({"app": "blockfit", "format": 1, "entries": {f"kept:{n}": entry for n in range(games)}})

    refused = [" " * 13_000_000, '{"a":' + "[" * 11_000_000, '{"a":[' + "[]," * 3_900_000 + "0]}"]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, static_host(folder) as url:
        export_site(folder)
        browser = launch_chromium(playwright)

        def milliseconds(text: str, sound: bool) -> float:
            with browser.new_page() as page:
                page.goto(f"{url}#/backup")
                page.get_by_label("Import a backup").wait_for(state="attached")
                read, taken = page.evaluate(IMPORT_BACKUP, text)
            assert read == sound
            return float(taken)

        short, long = (min(milliseconds(text, True) for _ in range(3)) for text in (backup(30), backup(300)))
        figure("backup ten times as long, time", long / short, "×", at_most=12)
        figure("refusing a backup, slowest", max(milliseconds(text, False) for text in refused) / 1000, "s", at_most=3)


def main() -> None:
    game = engine_game("classic-10", 30_000)
    growth("record", replay, *(cut(game, pieces).record().to_json() for pieces in (3000, 30_000)))
    growth("position", Position.parse, *(str(Position(Game().board, game.record().trays[:n])) for n in (20, 200)))
    backups(game)
    head = json.dumps(cut(game, 0).record().to_dict())[:-2]
    room = MAX_RECORD_BYTES - len(head) - 10
    refused = {
        "100 MB": " " * 100_000_000,
        "deep nesting": head + "[" * room,
        "many lists": head + "[]," * (room // 3),
        "too many moves": head + "[0,0,0]," * MAX_MOVES + "[0,0,0]]}",
        "many numbers": head + "0," * (room // 2) + "0]}",
        "many strings": head + '"ab",' * (room // 5) + "0]}",
        "blank lines": "\n" * room + "x",
        "many fields": "{" + "".join(f'"{number}":0,' for number in range(room // 12)) + '"":0}',
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "record.json"
        for name, text in refused.items():
            path.write_text(text)
            cost = cost_of_blockfit("replay", path, expect=1)
            figure(f"refusing {name}", cost.cpu_seconds, "CPU s", at_most=3)
            figure(f"refusing {name}", cost.megabytes, "MB", at_most=300)
        path.write_text("#" * 100_000_000)
        cost = cost_of_blockfit("solve", path, expect=1)
        figure("refusing a position of 100 MB", cost.cpu_seconds, "CPU s", at_most=3)
        figure("refusing a position of 100 MB", cost.megabytes, "MB", at_most=300)
    finish()


if __name__ == "__main__":
    main()
