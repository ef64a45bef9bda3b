"""Results as rows of text, for `print` and for the command's table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blockfit.lab.statistics import Result

_NOTHING = "–"


def _range(low: float | None, high: float | None, sign: str = "") -> str:
    if low is None or high is None:
        return f"at least {low:,.0f}" if low else _NOTHING
    return f"{low:{sign},.1f} to {high:{sign},.1f}"


def _share(value: float | None) -> str:
    return _NOTHING if value is None else f"{value:.0%}"


def figures_of(result: "Result") -> list[tuple[str, str]]:
    """Each figure's name and its value."""
    if result.rules == "daily":
        length = [("Completed", f"{result.completed:,}")]
    else:
        length = [
            ("Unfinished", f"{result.unfinished:,}"),
            ("Trays per game", f"{result.trays_per_game:,.1f}" if result.trays_per_game else "no deaths"),
            ("  95% interval", _range(*result.ci95)),
        ]
    return [
        ("Games", f"{result.games:,}"),
        *length,
        ("Trays", f"{result.trays:,}"),
        ("Mean pieces", f"{result.mean_pieces:,.1f}"),
        ("Mean score", f"{result.mean_score:,.1f}"),
        ("  95% interval", _range(*result.score_ci95)),
        ("Avoidable endings", _share(result.avoidable)),
        ("Most often stuck", next((f"{piece} {_share(share)}" for piece, share in result.stuck.items()), _NOTHING)),
        ("Trays per CPU second", f"{result.trays_per_cpu_second:,.0f}"),
    ]


def comparison_rows(results: Sequence["Result"]) -> list[list[str]]:
    """A row for each figure, with a column for each result. Later players are set against the first, game by game."""
    figures = [figures_of(result) for result in results]
    rows = [[row[0][0], *(value for _, value in row)] for row in zip(*figures, strict=True)]
    first, *others = results
    if others and all(result.scores for result in results):
        differences = [result.compared_with(first) for result in others]
        rows += [
            [f"Score against {first.player}", "", *(f"{each.mean:+,.1f}" for each in differences)],
            ["  95% interval, paired", "", *(_range(*each.ci95, sign="+") for each in differences)],
            ["  Won, tied, lost", "", *(f"{each.won:,}, {each.tied:,}, {each.lost:,}" for each in differences)],
        ]
    return rows
