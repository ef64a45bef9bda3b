"""Shared cases, and games made to order."""

import json
import random
from itertools import count
from pathlib import Path

from blockfit.game import Board, Game, Piece, ruleset

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"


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
    earlier = Game.daily(game.seed) if game.mode == "daily" else Game(game.rules, game.seed)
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
