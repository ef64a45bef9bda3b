"""The coach's lessons: how often they are given, whether they find a planted flaw, and whether losses add up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from statistics import fmean

from benchmarks.coach_players import FLAWS, SOUND, play
from benchmarks.report import figure, finish
from blockfit import engine
from blockfit.engine.reviewing import lessons_in
from blockfit.game import RULESETS, Game
from tests.support.games import played, snug

GAMES_FOR_A_HABIT, TRIALS, DAILIES, LOST_GAMES = 20, 10, 500, 40
_FIRST_DATE = date(2024, 1, 1)


def daily(number: int) -> Game:
    return Game.daily(_FIRST_DATE + timedelta(number))


def by_hints(game: Game, most_pieces: int = 90) -> Game:
    while not game.is_over and game.pieces < most_pieces:
        for move in engine.hint(game).moves:
            game.play(move)
    return game


def main_habit(games: Iterable[Game]) -> str:
    """As Statistics names it: the kind whose lessons cost most in all."""
    costs: dict[str, float] = defaultdict(float)
    for lesson in (lesson for game in games for lesson in lessons_in(game)[0]):
        costs[lesson["kind"]] += lesson["cost"] or 0
    return max(costs, key=lambda kind: costs[kind], default="")


def coverage() -> None:
    lost = [played(Game(rules, f"casual{number}"), snug) for rules in RULESETS for number in range(LOST_GAMES)]
    kinds = [[lesson["kind"] for lesson in lessons_in(game)[0]] for game in lost]
    print("they lead with", dict(Counter(each[0] for each in kinds if each)))
    figure("A casual player's lost games with a lesson", 100 * fmean(map(bool, kinds)), "%", at_least=90)
    figure("With one that is not fit", 100 * fmean(bool(set(each) - {"fit"}) for each in kinds), "%", at_least=50)
    own = [by_hints(Game(rules, f"own{number}")) for rules in RULESETS for number in range(15)]
    own += [by_hints(daily(number)) for number in range(30)]
    share = fmean(bool(lessons_in(game)[0]) for game in own)
    figure("The engine's own games with a lesson", 100 * share, "%", at_most=5)


def habits() -> None:
    """Each player's games are dailies and free games in turn."""
    for flaw, taste in FLAWS.items():
        named = []
        for trial in range(TRIALS):
            seeds = range(trial * GAMES_FOR_A_HABIT, (trial + 1) * GAMES_FOR_A_HABIT)
            starts = ((daily(seed) if seed % 2 else Game(seed=f"habit{seed}"), seed) for seed in seeds)
            named.append(main_habit(play(game, taste, seed) for game, seed in starts))
        print(f"{flaw}: {dict(Counter(named))}")
        figure(f"Trials in which the planted {flaw} is named", named.count(flaw), at_least=0.8 * TRIALS)


def losses() -> None:
    players: dict[str, Callable[[Game, int], Game]] = {
        "clears and tucks": lambda game, _: played(game, snug),
        "never plans": lambda game, seed: play(game, FLAWS["fit"], seed),
        "plans": lambda game, seed: play(game, SOUND, seed),
        "saves up lines": lambda game, seed: play(game, SOUND._replace(line=0.0, extra_line=20.0, noise=1.0), seed),
    }
    scorer = fmean(by_hints(daily(number)).score for number in range(DAILIES))
    for name, player in players.items():
        games = [player(daily(number), number) for number in range(DAILIES)]
        gap = scorer - fmean(game.score for game in games)
        loss = fmean(sum(lessons_in(game)[1]) for game in games)
        print(f"{name}: {gap:.0f} points behind, and {loss:.0f} reported")
        figure(f"Reported loss over the gap, for one who {name}", loss / gap, "×", at_least=0.8, at_most=1.2)


def main() -> None:
    coverage()
    habits()
    losses()
    finish()


if __name__ == "__main__":
    main()
