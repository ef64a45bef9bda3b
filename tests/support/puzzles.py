"""An exhaustive check of puzzles that uses only `blockfit.game`, and helpers for playing them in the page."""

from functools import cache

from playwright.sync_api import expect

from blockfit.game import Board, Game, Move, Piece, Ruleset, ruleset
from tests.support.browser import position_query


def start_of(puzzle):
    """The board and the tray of a puzzle as the command prints it."""
    rules = puzzle["rules"]
    rules = ruleset(rules) if isinstance(rules, str) else Ruleset.parse(rules)
    return Board.parse(rules, puzzle["board"]), tuple(map(Piece.parse, puzzle["tray"]))


def legal_moves(board, tray):
    return [Move(slot, *spot) for slot, piece in enumerate(tray) if piece for spot in board.spots(piece)]


def after(board, tray, move):
    placement = board.place(tray[move.slot], move.row, move.column)
    return placement, tuple(None if slot == move.slot else piece for slot, piece in enumerate(tray))


def endings(board, tray):
    """Every final board and score of placing the whole tray."""

    @cache
    def search(board, tray):
        if not any(tray):
            return {(board.bits, 0)}
        found = set()
        for move in legal_moves(board, tray):
            placement, rest = after(board, tray, move)
            found |= {(bits, points + placement.points) for bits, points in search(placement.board, rest)}
        return found

    return search(board, tuple(tray))


def looks(board, tray, move):
    """A move's lines, and then its contact."""
    rows, size = board.rows, board.rules.size
    squares = [(move.row + row, move.column + column) for row, column in tray[move.slot].squares]
    beyond = [(r + down, c + across) for r, c in squares for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    contact = sum(not (0 <= r < size and 0 <= c < size) or rows[r][c] == "#" for r, c in beyond)
    return after(board, tray, move)[0].lines, contact


def _clear_lines_score(board, tray):
    score = 0
    while moves := legal_moves(board, tray):
        placement, tray = after(board, tray, max(moves, key=lambda move: looks(board, tray, move)))
        board, score = placement.board, score + placement.points
    return 0 if any(tray) else score


def _fits_in_order(board, tray):
    for piece in tray:
        if not board.has_room(piece):
            return False
        board = board.place(piece, *next(board.spots(piece))).board
    return True


def faults_of(puzzle):
    """What keeps it from being a puzzle."""
    board, tray = start_of(puzzle)
    found, game = endings(board, tray), Game.custom(board.rules, [tray], board)
    for move in puzzle["moves"]:
        game.play(move)
    faults = {"its moves do not give its points": not game.is_complete or game.score != puzzle["points"]}
    if puzzle["goal"] == "place":
        faults["it has several final boards"] = len({bits for bits, _ in found}) != 1
        faults["the first spots solve it"] = _fits_in_order(board, tray)
    else:
        faults["more points are possible"] = max(points for _, points in found) != puzzle["points"]
        faults["it has several final boards"] = sum(points == puzzle["points"] for _, points in found) != 1
        faults["clear-lines solves it"] = _clear_lines_score(board, tray) >= puzzle["points"]
    return [fault for fault, holds in faults.items() if holds]


def address_of(puzzle):
    goal = puzzle["points"] if puzzle["goal"] == "points" else "place"
    return f"puzzles?v=1&{position_query(*start_of(puzzle))}&goal={goal}"


class ShownPuzzle:
    """The puzzle that a tab shows, with a game in Python beside it."""

    def __init__(self, tab, rules="block-fit"):
        self.tab, self.element = tab, tab.page.locator("[data-goal]")
        tab.page.locator("[data-goal]:not([data-outcome])").wait_for()
        goal, state = self.element.get_attribute("data-goal"), tab.state()
        self.points = 0 if goal == "place" else int(goal)
        self.start = Board.parse(rules, state["board"]), tuple(map(Piece.parse, state["tray"]))
        self.game = Game.custom(rules, [self.start[1]], self.start[0])

    def moves(self, keeping_goal=True):
        """The legal moves after which the goal is still in reach, or else the others."""
        board, tray = self.game.board, tuple(self.game.tray)

        def keeps_goal(move):
            placement, rest = after(board, tray, move)
            needed = self.points - self.game.score - placement.points
            return any(points >= needed for _, points in endings(placement.board, rest))

        return [move for move in legal_moves(board, tray) if keeps_goal(move) == keeping_goal]

    def play(self, move, way="click"):
        getattr(self.tab, f"by_{way}")(move, self.game.tray[move.slot], lambda: None)
        self.game.play(move)
        assert self.tab.state()["board"] == self.game.board.rows

    def solve(self, way="click", pick=0):
        while not self.game.is_complete:
            assert self.element.get_attribute("data-outcome") is None
            self.play(self.moves()[pick], way)
        expect(self.element).to_have_attribute("data-outcome", "solved")
        return self

    def fail(self, way="click"):
        while not self.moves(keeping_goal=False):
            self.play(self.moves()[0], way)
        self.play(self.moves(keeping_goal=False)[0], way)
        expect(self.element).to_have_attribute("data-outcome", "failed")
        return self
