import hashlib
import math
from datetime import date, timedelta

from blockfit.game import Game, daily_trays, medal_of, medal_scores
from tests.support.games import cases, cut


def test_medal_scores_are_pinned_for_ten_years():
    days = [date(2026, 12, 1) + timedelta(number) for number in range(3700)]
    scores = [tuple(medal_scores(day)) for day in days]
    squares = [sum(piece.text.count("#") for tray in daily_trays(day) for piece in tray) for day in days]
    assert scores == [(math.ceil(2.25 * each), 3 * each) for each in squares]
    assert hashlib.sha256(str(scores).encode()).hexdigest()[:16] == "f82f174d880ea74e"


def test_a_medal_comes_with_the_score_that_reaches_it():
    case = cases("dailies")[0]
    game, (silver, gold) = Game.daily(case["date"]), medal_scores(case["date"])
    for move in case["moves"]:
        game.play(move)
        assert medal_of(game) == ("gold" if game.score >= gold else "silver" if game.score >= silver else None)
    assert (medal_of(game), medal_of(cut(game, 1)), medal_of(Game())) == ("gold", None, None)
