"""Makes each chapter of the journey that has no file yet: `python -m scripts.levels`. It never changes one that has."""

import json
from itertools import islice

from blockfit.game.modes.level import Level, chapter_file, shipped_chapter
from blockfit.game.path import CHAPTER_COUNT, CHAPTER_LENGTH
from blockfit.journey import make_levels

SEED = "journey"


def main() -> None:
    before: list[Level] = []
    for chapter in range(1, CHAPTER_COUNT + 1):
        if not (path := chapter_file(chapter)).exists():
            levels = islice(make_levels(SEED, len(before) + 1, before, lessons=True), CHAPTER_LENGTH)
            written = ({name: value for name, value in level.to_dict().items() if name != "link"} for level in levels)
            lines = ",\n".join(json.dumps(fields, separators=(",", ":")) for fields in written)
            path.write_bytes(f"[\n{lines}\n]\n".encode())
        before += shipped_chapter(chapter)


if __name__ == "__main__":
    main()
