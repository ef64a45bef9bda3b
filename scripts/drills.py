"""Writes the drills for a player whose own games have too few: `python -m scripts.drills`."""

import json
from functools import partial
from itertools import count

from blockfit.engine.messages import LESSON_KINDS
from blockfit.engine.reviewing import lessons_in
from blockfit.game import Game, Move
from blockfit.web.coach_files import DRILLS

_DRILLS_OF_A_KIND = 3


def _digits(text: str) -> str:
    return text.translate(str.maketrans("#./", "10-"))


def _clears_most(game: Game, move: Move) -> int:
    piece = game.tray[move.slot]
    assert piece
    return game.board.place(piece, move.row, move.column).lines


def main() -> None:
    """Each is the address of a lesson from the games of a player that clears when it can."""
    found: dict[str, list[str]] = {kind: [] for kind in LESSON_KINDS}
    for seed in count():
        game = Game("combo-8" if seed % 2 else "block-fit", f"drill{seed}")
        while not game.is_over:
            game.play(max(game.legal_moves(), key=partial(_clears_most, game)))
        turns = list(game.turns())
        for lesson in {lesson["kind"]: lesson for lesson in reversed(lessons_in(game)[0])}.values():
            board, tray, _ = turns[(lesson["tray"] or 0) - 1]
            query = (
                f"rules={game.rules.id}&board={_digits('/'.join(board.rows))}&tray={_digits('_'.join(map(str, tray)))}"
            )
            query += f"&combo={board.combo}-{board.combo_left}" if board.combo else ""
            answer = "-".join(str(part) for move in lesson["moves"] or [] for part in move)
            found[lesson["kind"]].append(f"#/practice?{query}&lesson={lesson['kind']}&answer={answer}")
        if min(map(len, found.values())) >= _DRILLS_OF_A_KIND:
            break
    DRILLS.write_text(json.dumps({kind: own[:_DRILLS_OF_A_KIND] for kind, own in found.items()}, indent=2) + "\n")


if __name__ == "__main__":
    main()
