"""The scorer on a thousand dailies. Tuning draws its trays from random keys, so it saw no date."""

from benchmarks.report import figure, finish
from blockfit.game import medal_scores
from blockfit.lab import simulate

DATES = 1000


def main() -> None:
    scorer, survivor = (simulate("daily", player, games=DATES, seed="benchmark") for player in ("scorer", "engine"))
    figure("mean score", scorer.mean_score, at_least=340)
    figure("its 95% margin", scorer.mean_score - scorer.score_ci95[0])
    figure("finished", 100 * scorer.completed / DATES, "%", at_least=99)
    golds = sum(score >= medal_scores(scorer.game_seed(number)).gold for number, score in enumerate(scorer.scores))
    figure("gold", 100 * golds / DATES, "%")
    figure("the engine's mean score", survivor.mean_score)
    for player in ("scorer", "engine"):
        result = simulate("combo-8", player, games=100, cap=100, seed="benchmark")
        figure(f"combo-8, {player}, mean score in 100 trays", result.mean_score)
        figure(f"combo-8, {player}, games lost of 100", result.deaths)
    finish()


if __name__ == "__main__":
    main()
