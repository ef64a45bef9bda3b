"""A game in progress, and the replay that turns a record back into one."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Literal, NamedTuple

from blockfit.errors import IllegalMoveError, MalformedError, quoted
from blockfit.game.board import Board, Move, Placement
from blockfit.game.daily import daily_phase, parse_date
from blockfit.game.generator import check_seed, new_seed
from blockfit.game.medals import Medal
from blockfit.game.modes import Daily, Free, Mode, Practice, Progress
from blockfit.game.pieces import Piece, Tray, parse_tray
from blockfit.game.records import Record
from blockfit.game.rulesets import Ruleset, ruleset

STAGE_LINES = 30


class Turn(NamedTuple):
    """One tray of a game: the board that it met, and the moves made with it."""

    board: Board
    tray: Tray
    moves: tuple[Move, ...]


class Game:
    """Free play on `rules`. Without a seed, a new one is drawn. See also `daily`, `custom` and `start`."""

    def __init__(self, rules: str | Ruleset = "block-fit", seed: str | int | None = None) -> None:
        self._start(Record(Free(ruleset(rules), new_seed() if seed is None else check_seed(seed))))

    @classmethod
    def daily(cls, day: date | str = "today") -> "Game":
        """The daily challenge of a date: its ten trays, on an empty board."""
        return cls.start(Daily.of(parse_date(day)))

    @classmethod
    def custom(
        cls,
        rules: str | Ruleset,
        trays: Sequence[Sequence[str | Piece]],
        board: Board | Sequence[str] | None = None,
    ) -> "Game":
        """A game on trays of your own, which ends when they run out."""
        rules = ruleset(rules)
        if isinstance(board, Board):
            squares = Board.parse(rules, board.rows)
            keeps_combo = board.combo and board.rules == rules
            board = replace(squares, combo=board.combo, combo_left=board.combo_left) if keeps_combo else squares
        elif board is not None:
            board = Board.parse(rules, board)
        if not trays:
            raise MalformedError("a custom game needs at least one tray")
        return cls.start(Practice(rules, tuple(map(parse_tray, trays)), board))

    @classmethod
    def start(cls, setup: Mode) -> "Game":
        """A game in any mode."""
        return cls._opening(Record(setup))

    @classmethod
    def _opening(cls, record: Record) -> "Game":
        game = cls.__new__(cls)
        game._start(record)
        return game

    def _start(self, origin: Record) -> None:
        self._origin = origin
        self._dealt: list[tuple[Board, Tray]] = []
        self._biggest_clear = 0
        self.setup = origin.setup
        """Its mode as a value, which decides all that differs between modes. `mode` is only the name of that."""
        self.rules = origin.rules
        self.mode = origin.mode
        self.seed = origin.seed
        self.assisted = origin.assisted
        self.board = origin.setup.opening
        self.tray: tuple[Piece | None, ...] = ()
        """The pieces on offer; None where one has been placed."""
        self.moves: list[Move] = []
        self.score = 0
        self.lines = 0
        self.stage = 1
        """Under generous rules, emptying the board begins the next stage, and so do `STAGE_LINES` lines in this one."""
        self._lines_before_stage = 0
        self.is_won = False
        """The mode's goal is met, which ends the game."""
        self._deal()

    def _deal(self) -> None:
        number, recorded = len(self._dealt), self._origin.trays
        if tray := recorded[number] if number < len(recorded) else self.setup.tray(number, self.board):
            self._dealt.append((self.board, tray))
            self.tray = tray

    @property
    def progress(self) -> Progress:
        """What it has achieved so far."""
        return Progress(
            self.pieces, self.score, self.lines, self._biggest_clear, self.board, self.is_complete, self.stage
        )

    @property
    def pieces(self) -> int:
        """How many pieces have been placed."""
        return len(self.moves)

    @property
    def is_complete(self) -> bool:
        """Every tray has been placed, and there are no more."""
        return not any(self.tray)

    @property
    def is_over(self) -> bool:
        """No piece on offer fits, none is left, or the goal is met."""
        return self.is_won or not any(piece and self.board.has_room(piece) for piece in self.tray)

    @property
    def ending(self) -> Literal["complete", "no-room", "unfinished"]:
        """How it stands. A game that has met its goal is complete, even with pieces left."""
        return "complete" if self.is_won or self.is_complete else "no-room" if self.is_over else "unfinished"

    @property
    def is_secret(self) -> bool:
        """Its date has not yet ended everywhere, so the computer's moves are withheld."""
        return self.setup.day is not None and daily_phase(self.setup.day) != "past"

    def legal_moves(self) -> list[Move]:
        """Every move that `play` would accept, by slot, row and column."""
        tray = () if self.is_won else self.tray
        return [Move(slot, *spot) for slot, piece in enumerate(tray) if piece for spot in self.board.spots(piece)]

    def play(self, move: Sequence[int]) -> Placement:
        """Makes the move `(slot, row, column)`. An illegal one raises and changes nothing."""
        try:
            slot, row, column = map(operator.index, move)
        except (TypeError, ValueError):
            raise MalformedError(f"a move is (slot, row, column) in whole numbers, not {quoted(move)}") from None
        try:
            if self.is_won or not 0 <= slot < len(self.tray):
                raise IllegalMoveError(f"the tray has no piece {slot + 1}")
            piece = self.tray[slot]
            if piece is None:
                raise IllegalMoveError(f"piece {slot + 1} of the tray is already placed")
            placement = self.board.place(piece, row, column)
        except IllegalMoveError as error:
            cause = "the game is already over" if self.is_over else error
            raise IllegalMoveError(f"move {self.pieces + 1}: {cause}") from None
        self.board = placement.board
        self.score += placement.points
        self.lines += placement.lines
        self._biggest_clear = max(self._biggest_clear, placement.lines)
        if self.rules.generous and (not self.board.bits or self.lines - self._lines_before_stage >= STAGE_LINES):
            self.stage, self._lines_before_stage = self.stage + 1, self.lines
        self.moves.append(Move(slot, row, column))
        self.tray = (*self.tray[:slot], None, *self.tray[slot + 1 :])
        if not any(self.tray):
            self._deal()
        self.is_won = self.setup.is_won(self.progress)
        return placement

    def turns(self) -> Iterator[Turn]:
        """The game so far, tray by tray."""
        start = 0
        for board, tray in self._dealt:
            yield Turn(board, tray, tuple(self.moves[start : start + len(tray)]))
            start += len(tray)

    def rescue(self) -> list[Move] | None:
        """If the game ended for lack of room on a tray that could have fitted: how."""
        if self.ending != "no-room":
            return None
        board, tray = self._dealt[-1]
        return board.way_to_place(tray)

    def first_foreign_tray(self) -> int | None:
        """The number, from one, of the first tray that the seed does not deal. None if it deals them all."""
        if self.setup.why_unchecked:
            raise MalformedError(f"the game's trays cannot be checked: {self.setup.why_unchecked}")
        is_foreign = (tray != self.setup.tray(number, board) for number, (board, tray) in enumerate(self._dealt))
        return next((number for number, foreign in enumerate(is_foreign, 1) if foreign), None)

    def record(self) -> Record:
        """The game so far, which `replay` turns back into a game."""
        trays = tuple(self.setup.trays_to_record([tray for _, tray in self._dealt]))
        return replace(self._origin, trays=trays, moves=tuple(self.moves), assisted=self.assisted)

    def __str__(self) -> str:
        return game_text(self.board, self.tray, self.score)

    def __repr__(self) -> str:
        return f"<Game {self.rules.id} {self.mode} seed={self.seed!r} score={self.score} pieces={self.pieces}>"


def game_text(board: Board, tray: Sequence[Piece | None], score: int) -> str:
    """How a game prints."""
    combo = f"\ncombo: {board.combo} {board.combo_left}" if board.combo else ""
    return f"{board}\ntray: {' '.join(str(piece or '-') for piece in tray)}\nscore: {score}{combo}"


def replay(source: Record | bytes | str | Mapping[str, object]) -> Game:
    """The game that a record describes, checked move by move. It can be played on."""
    record = Record.parse(source)
    game = Game._opening(record)
    for move in record.moves:
        if len(game._dealt) > len(record.trays):
            raise MalformedError(f"move {game.pieces + 1}: the record has no tray for it")
        game.play(move)
    if record.keys_sorted and not game.setup.why_unchecked and (foreign := game.first_foreign_tray()):
        raise MalformedError(
            f'tray {foreign}: the seed does not deal it; a tool has sorted the keys of "rules", but the order of '
            '"pieces" decides the deals. Use the record as it was saved, or set "mode" to "custom" to replay its trays'
        )
    return game


def medal_of(game: Game) -> Medal | None:
    """The best medal that a try at a daily has reached. Other games have none."""
    return game.setup.medal(game.progress)
