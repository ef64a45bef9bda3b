"""Links, written from their formats' description and not by the page."""

import base64
from datetime import date
from functools import reduce
from urllib.parse import quote

from blockfit.game import Game
from tests.support.games import played, tidy


def packed(moves):
    return base64.urlsafe_b64encode(bytes(s * 64 + r * 8 + c for s, r, c in moves)).decode().rstrip("=")


def daily_try(day, moves=30):
    return played(Game.daily(day), tidy, moves)


def result_query(game, sender, name, **changes):
    fields = {"v": 1, "date": game.seed, "id": sender, "name": quote(name, safe=""), "moves": packed(game.moves)}
    return "&".join(f"{key}={value}" for key, value in (fields | changes).items())


def result_link(game, sender, name, **changes):
    return f"https://example.org/games/#/result?{result_query(game, sender, name, **changes)}"


def paste(tab, text):
    tab.go("table").people().button("Paste results").click()
    tab.page.get_by_role("textbox", name="Messages").fill(text)
    tab.answer("Add")


def table_rows(tab, view="Day"):
    tab.page.get_by_role("radio", name=view).click()
    return tab.page.locator(f"[data-table={view.split()[0].lower()}] tbody tr")


DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy"
ALPHABETS = ["0123456789abcdef", "abcdefghjkmnpqrstuvwxyz23456789", 0x80, 0x800, 0x10000, 0x110000]


def _count(value):
    return [(value % 16, 16), (value >= 16, 2), *(_count(value // 16) if value >= 16 else [])]


def _text(text):
    for index, alphabet in enumerate(ALPHABETS):
        size = len(alphabet) if isinstance(alphabet, str) else alphabet
        values = [alphabet.find(mark) if isinstance(alphabet, str) else ord(mark) for mark in text]
        if all(0 <= value < size for value in values):
            return [*_count(len(text)), (index, len(ALPHABETS)), *((value, size) for value in values)]
    raise AssertionError


def _moves(game):
    again, fields = Game.start(game.setup), _count(len(game.moves))
    for move in game.moves:
        legal = sorted(again.legal_moves())
        fields.append((legal.index(move), len(legal)))
        again.play(move)
    return fields


def _fnv(text):
    return reduce(lambda key, byte: (key ^ byte) * 0x01000193 % 2**32, text.encode(), 0x811C9DC5)


def _spelled(number):
    return DIGITS[number % 61] + _spelled(number // 61) if number else ""


def _address(route, fields, version="2"):
    body = version + _spelled(reduce(lambda number, field: number * field[1] + field[0], reversed(fields), 0))
    return f"{route}/{body}{_spelled(_fnv(f'{route}:{body}')).ljust(5, '0')[:5]}z"


def result_address(game, sender, name, late=False, finished=False, version="2", tries=None):
    """Without its `#/`. With `tries`, the try's number and the first try's score, it is of version 3."""
    day = (date.fromisoformat(game.seed) - date(1970, 1, 1)).days
    marks = [(game.assisted, 2), (late, 2), (finished or game.is_complete, 2)]
    fields = [(day, 400_000), *marks, *_text(sender), *_text(name), (0, 5), *_moves(game)]
    if tries:
        fields += [*_count(tries[0]), *([(tries[1], game.score + 1)] if tries[0] > 1 else [])]
    return _address("result", fields, "3" if tries else version)


def deal_address(game, name):
    rules = game.rules.id
    return _address(
        rules, [(_fnv(f"rules:{rules}") % 4096, 4096), *_text(game.seed), *_text(name), (0, 2), *_moves(game)]
    )
