"""Simulated people, who know nothing of how difficulty is computed."""

import random

from tests.support.puzzles import after, legal_moves, looks, start_of
from tests.support.rating import FIRST_RATING, difficulty_for, ratings_after

# How many placements each can hold in mind before giving up.
STRENGTHS = {"hasty": 6, "careful": 30, "patient": 150}


def solves(puzzle, patience, chance):
    """It imagines moves depth first, trying sooner those that look good to it."""
    target = puzzle["points"] if puzzle["goal"] == "points" else 0

    def search(board, tray, score):
        nonlocal patience
        if not any(tray):
            return score >= target

        def appeal(move):
            lines, contact = looks(board, tray, move)
            return 4 * lines + contact + chance.gauss(0, 2)

        moves = sorted(legal_moves(board, tray), key=appeal, reverse=True)
        # Where the last piece goes is seen at a glance.
        for move in moves[: 1 if sum(map(bool, tray)) == 1 else None]:
            patience -= 1
            placement, rest = after(board, tray, move)
            if patience < 0:
                return False
            if search(placement.board, rest, score + placement.points):
                return True
        return False

    return search(*start_of(puzzle), 0)


def shares_solved(puzzles, patience, bands, each):
    """For that many equal bands, from the easiest: the share solved of `each` puzzles."""
    chance, ordered = random.Random(patience), sorted(puzzles, key=lambda puzzle: puzzle["difficulty"])
    size = len(ordered) // bands
    samples = (chance.sample(ordered[band * size : (band + 1) * size], each) for band in range(bands))
    return [sum(solves(puzzle, patience, chance) for puzzle in sample) / each for sample in samples]


def career(puzzles, patience, count):
    """Its ratings and its results, when each puzzle is the untried one nearest its level."""
    chance, untried, tries = random.Random(patience), list(puzzles), []
    for _ in range(count):
        level = difficulty_for(ratings_after(tries or [(FIRST_RATING, 0.5)])[-1])
        puzzle = untried.pop(min(range(len(untried)), key=lambda index: abs(untried[index]["difficulty"] - level)))
        tries.append((puzzle["difficulty"], float(solves(puzzle, patience, chance))))
    return ratings_after(tries), [result for _, result in tries]
