"""A whole run of `blockfit tune`: its rounds, and the trial that decides whether its weights replace others."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from blockfit.engine.asking import ruleset_lists
from blockfit.engine.evaluation.clear_outlook import Outlook
from blockfit.engine.evaluation.promise import promise_of
from blockfit.engine.loaded_weights import network_for, network_of, scorer_for, scorer_of
from blockfit.game import BlockFitError, Ruleset
from blockfit.game.daily import DAILY_RULES
from blockfit.lab.tuning import clears, points, weight_files
from blockfit.lab.tuning.network import loss_rate, tune_network
from blockfit.lab.tuning.scorer import mean_score, tune_scorer
from blockfit.weights.reading import outlook_weights, promise_weights, read_weights, scorer_weights

Target = Ruleset | str
"""A ruleset, or one of `clears`, `points` and `scorer`."""

# A trial plays this many trays or sequences for each sample of a round.
_TRIAL_SHARE = 5


def _rounds(target: Target, draft: Path, rounds: int, samples: int, seed: int) -> Iterator[str]:
    """Writes each round's weights, and yields how it went."""
    name = target.id if isinstance(target, Ruleset) else target

    def command(done: int) -> str:
        whole = f"blockfit tune {name} FILE --rounds {rounds} --samples {samples} --seed {seed}"
        return whole if done == rounds else f"{whole} # stopped after round {done}"

    if isinstance(target, Ruleset):
        for done, (network, risk) in enumerate(tune_network(target, rounds, samples, seed), 1):
            weight_files.write_network(draft, network, target, command(done))
            yield f"mean risk {risk:.3g}"
    elif target == "scorer":
        for done, (scorer, score, finished) in enumerate(tune_scorer(rounds, samples, seed), 1):
            weight_files.write_scorer(draft, scorer, command(done))
            yield f"mean score {score:.1f}, {finished:.1%} finished"
    elif target == "clears":
        for done, (outlook, score) in enumerate(clears.tune_outlook(rounds, samples, seed), 1):
            weight_files.write_outlook(draft, outlook, command(done))
            yield f"mean score {score:.0f}"
    else:
        for done, (promise, score) in enumerate(points.tune_promise(rounds, samples, seed), 1):
            weight_files.write_promise(draft, promise, command(done))
            yield f"mean score {score:.0f}"


def _read(target: Target, path: Path) -> Any:
    """The weights in a file, as that target's player takes them."""
    if isinstance(target, Ruleset):
        return network_of(read_weights(path, target), target)
    if target == "scorer":
        tuned = scorer_weights(DAILY_RULES, path)
        return tuned and scorer_of(tuned)
    return Outlook(**outlook_weights(path)) if target == "clears" else promise_of(np.array(promise_weights(path)))


def _trial(target: Target, weights: Any, samples: int, seed: int) -> tuple[float, str]:
    """How well they play, as a number that is greater for better ones, and in words."""
    count = _TRIAL_SHARE * samples
    if isinstance(target, Ruleset):
        rate = loss_rate(target, weights, count, seed)
        return -rate, f"{rate * 1e6:,.1f} expected losses in a million trays"
    if target == "scorer":
        score = mean_score(weights, samples, seed)
    else:
        points_found = clears.points_found if target == "clears" else points.points_found
        positions = points.random_dailies(np.random.default_rng(seed), count)
        score = sum(points_found(each, weights) for each in positions) / count
    return score, f"a mean score of {score:.1f}"


def draft_path(output: Path) -> Path:
    """Where a run keeps its weights until they have earned their place."""
    return output.with_name(f"{output.stem}.draft{output.suffix}")


def run_tuning(target: Target, output: Path, rounds: int, samples: int, seed: int, tell: Callable[[str], None]) -> bool:
    """Returns whether it wrote `output`. Weights that are there already give way only to better ones."""
    draft = draft_path(output)
    for number, words in enumerate(_rounds(target, draft, rounds, samples, seed), 1):
        tell(f"Round {number} of {rounds}: {words}")
    rival = None
    # A file that holds no such weights has nothing to defend.
    with suppress(FileNotFoundError, BlockFitError, ValueError, LookupError, TypeError):
        rival = _read(target, output)
    if rival is not None:
        # The trial's seed is not the rounds' own.
        earlier, (merit, words) = (_trial(target, each, samples, seed + 1) for each in (rival, _read(target, draft)))
        tell(f"On the same trays, the new weights have {words}, and those in {output.name} have {earlier[1]}.")
        if merit <= earlier[0]:
            return False
    draft.replace(output)
    for loaded in (network_for, scorer_for, ruleset_lists):
        loaded.cache_clear()
    return True
