"""Shared cases, and games made to order."""

import json
import random
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from blockfit.game import Board, Game, Piece, Ruleset, medal_of, ruleset

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
SEVEN = DATA / "rules" / "seven.toml"


def cases(name):
    return json.loads((DATA / f"{name}.json").read_bytes())


def pieces(texts):
    return tuple(map(Piece.parse, texts))


def board_with(rules, *rows):
    """The rows at the top of an otherwise empty board."""
    size = ruleset(rules).size
    return Board.parse(rules, [*rows, *["." * size] * (size - len(rows))])


def first_fit(game):
    return game.legal_moves()[0]


def tidy(game):
    """Clears if it can; otherwise keeps to the top left."""

    def merit(move):
        return game.board.place(game.tray[move.slot], move.row, move.column).lines, -move.row - move.column

    return max(game.legal_moves(), key=merit)


def snug(game):
    """Clears if it can; otherwise touches as much as it can."""
    size, bits = game.rules.size, game.board.bits

    def merit(move):
        piece = game.tray[move.slot]
        squares = [(move.row + row, move.column + column) for row, column in piece.squares]
        beside = [(r + down, c + across) for r, c in squares for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        contact = sum(not (0 <= r < size and 0 <= c < size) or bits >> r * size + c & 1 for r, c in beside)
        return game.board.place(piece, move.row, move.column).lines, contact

    return max(game.legal_moves(), key=merit)


def at_random(seed):
    chooser = random.Random(seed)
    return lambda game: chooser.choice(game.legal_moves())


def played(game, choose=first_fit, moves=10_000):
    while not game.is_over and game.pieces < moves:
        game.play(choose(game))
    return game


def lost_game(rules="block-fit", avoidable=True, choose=first_fit):
    games = (played(Game(rules, f"lost{number}"), choose) for number in count())
    return next(game for game in games if (game.rescue() is not None) == avoidable)


def cut(game, moves):
    """The same game as it stood after that many moves; a negative number counts from the end."""
    earlier = Game.start(game.setup)
    for move in game.moves[:moves]:
        earlier.play(move)
    return earlier


def crowded_board(rules, chooser, share):
    size = rules.size
    bits = sum(1 << index for index in range(size * size) if chooser.random() < share)
    for region in rules.regions:
        if bits & region == region:
            bits &= ~region
    return Board(rules, bits)


def random_ruleset(seed):
    """Any board that a file may have, with odd pieces, and mostly with combos."""
    chooser = random.Random(seed)
    size = chooser.randint(7, 10)
    known = list(ruleset("boxes-9").pieces)
    drawn = pieces(["#.#", "#...#/..#..", "###/###/###", "#/./#", "####/#..#", "#..../.#.../..#../...#./....#"])
    chosen = chooser.sample(known, chooser.randint(2, 12)) + chooser.sample(drawn, chooser.randint(0, 2))
    fields = {
        "id": f"random-{seed}",
        "size": size,
        "box": 3 if size == 9 and chooser.random() < 0.5 else 0,
        "pieces": {piece.text: chooser.randint(1, 9) for piece in chosen} | {"##": 4, "#/#": 4},
        "scoring": {
            "lines": sorted(chooser.sample(range(200), chooser.randint(1, 4))),
            "no_lines": chooser.choice([0, 0, 2]),
            "combo_grace": chooser.randint(0, 5),
            "empty_board": chooser.choice([0, 77]),
        },
        "dealing": {"tries": chooser.choice([1, 4]), "max_large": chooser.randint(0, 3)},
    }
    return Ruleset.parse(fields)


def reference_daily(number=0):
    """A past daily played for far more than gold."""
    case = cases("dailies")[number]
    moves = iter(case["moves"])
    return played(Game.daily(case["date"]), lambda _: next(moves))


def finished_daily(medal):
    """A past daily with all thirty placed, for that medal."""
    games = (played(Game.daily(date(2026, 11, 1) - timedelta(number)), tidy) for number in count())
    return reference_daily() if medal == "gold" else next(g for g in games if g.is_complete and medal_of(g) == medal)
