"""Games of the journey's levels, and the page's storage for them."""

from blockfit.game import Game
from blockfit.journey import shipped_level
from tests.support.games import cut, played

# Changes to level 1, each with the cause that Python gives.
SPOILED_LEVELS = [
    ({"goal": {"kind": "nonsense", "target": 1}}, "'nonsense' is not one of"),
    ({"goal": {"kind": "constructor", "target": 1}}, "is not one of"),
    ({"goal": {"kind": "points"}}, "target must be a whole number from 1"),
    ({"goal": {"kind": "lines", "target": "2"}}, "target must be a whole number"),
    ({"goal": "gems"}, '"goal" must be like'),
    ({"portals": [[1, 1]]}, "'portals' is not an element"),
    ({"stones": [[1, 2]]}, "cannot be in both"),
    ({"ice": [[1, 0]], "bombs": [[1, 0]]}, "cannot be in both"),
    ({"locks": [[1, 0]]}, "must have a key"),
    ({"keys": [[0, 0]]}, "an empty square"),
    ({"trays": [["#"]] * 201, "moves": []}, "limit of 200 trays"),
    ({"gems": []}, "number of gems"),
    ({"gems": [[0, 0]]}, "an empty square"),
    ({"gems": [[1, 8]]}, "from 0 to 7"),
    ({"gems": [3]}, r"must be \[row, column\]"),
    ({"stars": [3, 9]}, "three stars"),
    ({"stars": None}, '"stars" must be'),
    ({"colours": ["<b>"] * 8}, '"colours" must be'),
    ({"number": 0}, '"number" must be'),
]


def answered_level(number):
    game = Game.start(shipped_level(number))
    for move in game.setup.moves:
        game.play(move)
    return game


def failed_level(number):
    game = played(Game.start(shipped_level(number)))
    assert not game.is_won
    return game


def solved_up_to(last):
    """Entries for `Tab.store`. Every third level has two stars, and the others three."""
    stars = [(3 - (number % 3 == 0)) * (number <= last) for number in range(1, 451)]
    chapters = range((last + 24) // 25)
    return {f"journey:{n + 1}": {"stars": stars[25 * n : 25 * n + 25], "failures": [0] * 25} for n in chapters}


def resume_level(tab, game):
    number = game.setup.number
    tab.store({f"game:level/{number}": {"record": game.record().to_dict()}}).go(f"journey/{number}")
    tab.page.locator("[data-flair]").wait_for()
    return tab


def finish_level(tab, game):
    """Plays the last move of a finished try in the page, and returns the element that has its outcome."""
    earlier = cut(game, -1)
    resume_level(tab, earlier).play(earlier, game.moves[-1], "keys")
    ending = tab.page.locator("[data-outcome]")
    ending.wait_for()
    return ending
