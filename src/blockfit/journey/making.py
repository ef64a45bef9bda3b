"""Makes levels in small steps: draw a board, deal, solve, grade, and choose the best of several drafts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from random import Random

from blockfit.game import Board, Tray
from blockfit.game.dealing import draw_tray
from blockfit.game.generator import check_seed
from blockfit.game.goals import Goal
from blockfit.game.modes.level import Level
from blockfit.game.overlay import Overlay
from blockfit.journey.briefs import ELEMENT_MARKS, Brief, Drawing, brief_for
from blockfit.journey.grading import Graded, grade
from blockfit.journey.ornaments import draw_ornament
from blockfit.journey.players import follow_hints

MOST_PIECES = 40
_TRAYS_DEALT = 20
_OUT_OF_REACH = 10**9
# Tries by each player of the panel, for a first look and for a verdict.
_GLANCE, _VERDICT = 10, 60
_GOOD_ENOUGH, _TOLERABLE, _LUCK_OF_A_GLANCE = 0.05, 0.12, 0.03
_USUAL_DRAFTS, _FIGURE_DRAFTS, _MOST_DRAFTS = 14, 32, 44
# Few deals let a casual player clear several lines at once, and such drafts are short.
_MORE_FOR_LINES = 3
# Elements invite short cuts, so there the length of the answer weighs more.
_PER_SHARE_OF_LENGTH, _PER_SHARE_WITH_ELEMENTS = 0.15, 0.4
_FEWEST_PIECES = 4
# A goal of lines that takes longer than this is met by luck, and not by building on the board.
_PIECES_FOR_LINES = (3, 9)
_SHORTENING = 0.96
_EYES = str.maketrans("RPOYVGB", "yyvryyy")
_UNDER_ELEMENTS = str.maketrans("#i*k=", "vbovy")
_PIECES_THAT_ELEMENTS_SAVE = 2
# How many boards of late a new one must differ from.
_REMEMBERED = 300


def _suits(tray: Tray, brief: Brief) -> bool:
    """No piece is too large. For a goal of lines, one is a bar or a block that spans as many."""
    span = brief.goal.target
    can_finish = any("." not in piece.text and max(piece.height, piece.width) >= span for piece in tray)
    return all(len(piece.squares) <= brief.largest_piece for piece in tray) and (can_finish or not span)


def _deal(brief: Brief, random: Random) -> tuple[Tray, ...]:
    """Trays are drawn as the rules draw them, blind to the board. Those that do not suit are passed over."""
    key = random.getrandbits(32)
    drawn = (draw_tray(brief.rules, key, number) for number in count())
    suitable = (tray for tray in drawn if _suits(tray, brief))
    return (*brief.opening, *(next(suitable) for _ in range(_TRAYS_DEALT - len(brief.opening))))


def _with_eyes(figure: Drawing) -> Drawing:
    """For a level without gems. If a figure's topmost gems are a pair, they become tiles of another colour."""
    top = next((row for row in figure if row != row.lower()), "")
    is_pair = sum(map(str.isupper, top)) == 2 and top == top[::-1]
    return tuple(row.translate(_EYES) if is_pair and row == top else row for row in figure)


def _draft(brief: Brief, drawing: Drawing, trays: tuple[Tray, ...]) -> Level:
    marks = list(enumerate("".join(drawing)))
    gems = sum(mark.isupper() << square for square, mark in marks if brief.goal.kind == "gems")
    elements = {name: sum((mark in own) << square for square, mark in marks) for name, own in ELEMENT_MARKS.items()}
    board = Board.parse(brief.rules, ["".join("." if mark == "." else "#" for mark in row) for row in drawing])
    drawing = _with_eyes(drawing) if drawing == brief.figure and not gems else drawing
    colours = tuple(row.lower().translate(_UNDER_ELEMENTS) for row in drawing)
    goal = Goal("points", _OUT_OF_REACH) if brief.goal.kind == "points" else brief.goal
    board = replace(board, overlay=Overlay(gems, **elements))
    return Level(brief.rules, trays, board, brief.number, colours, goal, lesson=brief.lesson)


def _needs_its_elements(level: Level) -> bool:
    """Whether taking them for plain tiles costs pieces. It is true of a level that has none."""
    if level.lesson or not level.opening.overlay.has_elements:
        return True
    return not follow_hints(level, len(level.moves) + _PIECES_THAT_ELEMENTS_SAVE, heeds_elements=False).is_won


def _solved(draft: Level, pieces: int) -> Level | None:
    """With the hints' answer, if they find one. A goal of points is set to a round score that they reach in time."""
    if draft.goal.kind == "points":
        score = follow_hints(draft, pieces).score
        step = 10 if score < 300 else 25 if score < 1000 else 50
        draft = replace(draft, goal=Goal("points", max(step, score - score % step)))
    fewest, most = _PIECES_FOR_LINES if draft.goal.kind == "lines" else (_FEWEST_PIECES, MOST_PIECES)
    game = follow_hints(draft, most)
    is_long_enough = game.pieces >= fewest or draft.lesson
    return replace(draft, moves=tuple(game.moves)) if game.is_won and is_long_enough else None


def _make(brief: Brief, random: Random, before: Iterable[Board]) -> Graded:
    """Drafts until one meets the brief. The longer that takes, the less is asked."""
    best: Graded | None = None
    pieces, taken = float(brief.pieces), {(board.rules.size, board.bits) for board in before}
    for drafts in count(step=1 / _MORE_FOR_LINES if brief.goal.kind == "lines" else 1):
        enough = _GOOD_ENOUGH if drafts < _USUAL_DRAFTS else _TOLERABLE
        if best and (best.miss <= enough or drafts >= _MOST_DRAFTS):
            break
        is_far_off = drafts >= _FIGURE_DRAFTS and (not best or best.miss > 2 * _TOLERABLE)
        if is_far_off and brief.goal.target > 2 and not brief.lesson:
            # Few boards let a casual player clear that many lines at once.
            brief, best = brief._replace(goal=Goal("lines", 2)), None
        figure = brief.figure if drafts < _FIGURE_DRAFTS or brief.keeps_figure else None
        draft = _draft(brief, figure or draw_ornament(brief, random), _deal(brief, random))
        level = _solved(draft, round(pieces)) if figure or (brief.rules.size, draft.opening.bits) not in taken else None
        if not level or (drafts < _FIGURE_DRAFTS and not _needs_its_elements(level)):
            continue
        weight = _PER_SHARE_WITH_ELEMENTS if brief.elements else _PER_SHARE_OF_LENGTH
        shortfall = 0 if level.goal.kind == "lines" else weight * abs(len(level.moves) / brief.pieces - 1)
        glance = grade(level, brief.win_rate, _GLANCE, random.getrandbits(31))
        if glance.win_rate < brief.win_rate - _TOLERABLE:
            pieces = max(_FEWEST_PIECES, pieces * _SHORTENING)
        if not best or glance.miss + shortfall < best.miss + _LUCK_OF_A_GLANCE:
            graded = grade(level, brief.win_rate, _VERDICT, random.getrandbits(31))
            graded = graded._replace(miss=graded.miss + shortfall)
            best = graded if not best or graded.miss < best.miss else best
    assert best
    return best


def make_levels(seed: str, first: int = 1, before: Iterable[Level] = (), lessons: bool = False) -> Iterator[Level]:
    """New levels without end, numbered from `first` and as hard as the journey's of those numbers.

    The same arguments give the same levels. Their ornaments differ from the boards of the levels `before`. With
    `lessons`, the level that introduces an idea has the board and first trays that were drawn for it."""
    seed, boards = check_seed(seed), [level.opening for level in before]
    for number in count(first):
        level = _make(brief_for(number, lessons), Random(f"{seed}:{number}"), boards[-_REMEMBERED:]).level
        boards.append(level.opening)
        yield level
