"""The picture reader on a folder of labelled screenshots and on copies of them, beside another reader."""

import argparse
import json
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from benchmarks.report import figure, finish
from blockfit.game import MalformedError
from blockfit.pictures import read_picture
from tests.support.made_up_games import NOT_GAMES, not_a_game, saved, screenshot, silently_wrong, troubled_screenshot

Answer = tuple[list[str], list[str]]
DRAWN_SEEDS, TROUBLED_SEEDS = range(5000, 5300), range(20_000, 21_000)


class Case(NamedTuple):
    path: Path
    answer: Answer


def cropped(image: Image.Image) -> bytes:
    """Labels do not say where the board and tray are, so this crops to where they are found in the original."""
    left, top, right, bottom = read_picture(saved(image)).area
    data: bytes = saved(
        image.crop((left * image.width, top * image.height, right * image.width, bottom * image.height))
    )
    return data


COPIES: dict[str, Callable[[Image.Image], bytes]] = {
    "halved": lambda image: saved(image.resize((image.width // 2, image.height // 2), Image.Resampling.LANCZOS)),
    "at JPEG quality 50": lambda image: saved(image, "JPEG", quality=50),
    "cropped": cropped,
    "padded": lambda image: saved(ImageOps.expand(image, (image.width // 3, image.height // 8), "white")),
}


def our_answer(source: Path | bytes) -> Answer:
    try:
        seen = read_picture(source)
    except MalformedError:
        return [], []
    return list(seen.board), [str(piece) for piece in seen.tray]


def peer_answers(command: str, cases: Sequence[Case]) -> list[Answer]:
    lines = subprocess.check_output([*shlex.split(command), *(case.path for case in cases)], text=True).splitlines()
    return [(each["board"], each["tray"]) for each in map(json.loads, lines)]


def compare(name: str, cases: Sequence[Case], least: float, peer: str | None) -> None:
    wrong = [case.path.stem for case in cases if our_answer(case.path) != case.answer]
    figure(f"{name}: exactly right", len(cases) - len(wrong), f"of {len(cases)} {' '.join(wrong)}", at_least=least)
    if peer:
        answers = list(zip(peer_answers(peer, cases), cases, strict=True))
        boards = sum(answer[0] == case.answer[0] for answer, case in answers)
        figure(f"{name}: the peer", sum(answer == case.answer for answer, case in answers), f"({boards} boards)")


def real_screenshots(folder: Path, peer: str | None) -> None:
    labels = json.loads((folder / "labels.json").read_bytes())
    cases = [Case(folder / label["file"], (label["board"], label["tray"])) for label in labels]
    compare("Screenshots", cases, len(cases) * 25 // 26, peer)
    for name, copy in COPIES.items():
        with tempfile.TemporaryDirectory() as temporary:
            copies = [Case(Path(temporary, case.path.stem), case.answer) for case in cases]
            for case, each in zip(cases, copies, strict=True):
                each.path.write_bytes(copy(Image.open(case.path).convert("RGB")))
            compare(f"Copies {name}", copies, 0.9 * len(cases), peer)
    seconds = []
    for case in cases:
        started = time.process_time()
        our_answer(case.path)
        seconds.append(time.process_time() - started)
    figure("One screenshot, median", 1000 * statistics.median(seconds), "CPU ms")


def drawn_pictures() -> None:
    right = sum(
        our_answer(saved(shot.image, "JPEG")) == (shot.board, shot.tray) for shot in map(screenshot, DRAWN_SEEDS)
    )
    figure("Made-up games: exactly right", right, f"of {len(DRAWN_SEEDS)}", at_least=0.9 * len(DRAWN_SEEDS))
    silent = exact = 0
    for shot in map(troubled_screenshot, TROUBLED_SEEDS):
        silent += silently_wrong(shot)
        exact += our_answer(saved(shot.image, "JPEG")) == (shot.board, shot.tray)
    figure("Troubled pictures: exactly right", exact, f"of {len(TROUBLED_SEEDS)}")
    figure("Troubled pictures: wrong with no doubt on it", silent, f"of {len(TROUBLED_SEEDS)}", at_most=8)
    others = [our_answer(saved(not_a_game(kind, seed))) for kind in NOT_GAMES for seed in range(10, 15)]
    figure(
        "Pictures with no game: given a position", sum(bool(tray) for _, tray in others), f"of {len(others)}", at_most=0
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="pictures, and labels.json with the file, board and tray of each")
    parser.add_argument(
        "--peer", metavar="COMMAND", help="given pictures, prints a JSON line of board and tray for each"
    )
    arguments = parser.parse_args()
    real_screenshots(arguments.folder, arguments.peer)
    drawn_pictures()
    finish()


if __name__ == "__main__":
    main()
