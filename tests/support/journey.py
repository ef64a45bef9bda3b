"""Games of the journey's levels, and the page's storage for them."""

from blockfit.game import Game
from blockfit.journey import shipped_level
from tests.support.games import cut, played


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
    stars = [(3 - (number % 3 == 0)) * (number <= last) for number in range(1, 301)]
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
