"""Result links, written from the format's description and not by the page."""

import base64
from urllib.parse import quote

from blockfit.game import Game
from tests.support.games import played, tidy


def packed(moves):
    return base64.urlsafe_b64encode(bytes(s * 64 + r * 8 + c for s, r, c in moves)).decode().rstrip("=")


def daily_try(date, moves=30):
    return played(Game.daily(date), tidy, moves)


def result_query(game, sender, name, **changes):
    fields = {"v": 1, "date": game.seed, "id": sender, "name": quote(name, safe=""), "moves": packed(game.moves)}
    return "&".join(f"{key}={value}" for key, value in (fields | changes).items())


def result_link(game, sender, name, **changes):
    return f"https://example.org/games/#/result?{result_query(game, sender, name, **changes)}"


def paste(tab, text):
    tab.go("table").button("Paste results").click()
    tab.page.get_by_role("textbox", name="Messages").fill(text)
    tab.answer("Add")


def table_rows(tab, view="Day"):
    tab.page.get_by_role("radio", name=view).click()
    return tab.page.locator(f"[data-table={view.split()[0].lower()}] tbody tr")
