"""What a newcomer's first commands cost with an empty cache, and what each newer command costs on a large input."""

import os
import tempfile
from pathlib import Path

from benchmarks.report import figure, finish
from benchmarks.support import cost_of_blockfit, crowded_game

FIRST = (
    "simulate --games 20 --player keep-room",
    "simulate --rules daily --games 10 --player scorer",
    "puzzles --count 3",
)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BLOCKFIT_CACHE"] = folder
        for command in FIRST:
            figure(command, cost_of_blockfit(*command.split()).cpu_seconds, "CPU s", at_most=2)
        figure("levels --json", cost_of_blockfit("levels", "--json").cpu_seconds, "CPU s")
        for rules, pieces in (("block-fit", 30), ("block-fit", 3000), ("flow-8", 300)):
            (record := Path(folder, "game.json")).write_text(crowded_game(rules, pieces).record().to_json())
            figure(f"review, {pieces:,} pieces of {rules}", cost_of_blockfit("review", record).cpu_seconds, "CPU s")
    finish()


if __name__ == "__main__":
    main()
