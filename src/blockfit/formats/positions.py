"""Reads a position. Each notation is reduced to rows of marks, which `squares.read_squares` then parses."""

import json
import re
from dataclasses import dataclass, field

from blockfit.errors import MalformedError, quoted
from blockfit.formats.coordinates import drawn_out
from blockfit.formats.drawn_boards import Line, board_rows, starts_a_board
from blockfit.formats.json_text import parse_json_object
from blockfit.formats.squares import looks_like_squares
from blockfit.formats.text import decode

MAX_POSITION_BYTES = 100_000
MAX_POSITION_TRAYS = 200
# A spreadsheet quotes a line and pads it with separators, and a program continues one with a backslash.
_PADDING = ' \t\xa0",;\\'
# A piece as a list of lists, or as a run of tuples.
_LISTED = r"\[\s*(?:\[[^\[\]()/]*\][\s,]*)+\]|(?:\([-\d\s]*,[-\d\s,]*\)[\s,]*)+"
_FIELD = re.compile(r"(rules|tray|pieces|combo|board|grid)\s*[:=](.*)", re.IGNORECASE)


@dataclass
class WrittenTray:
    """Each piece is its rows."""

    place: str
    pieces: list[list[Line]] = field(default_factory=list)


@dataclass
class WrittenPosition:
    """A position's parts, not yet held to any rules."""

    rules: Line | None = None
    combo: Line | None = None
    rows: list[Line] = field(default_factory=list)
    trays: list[WrittenTray] = field(default_factory=list)
    end: str = "the position"
    """The place to name when something is missing."""


def read_position(source: bytes | str) -> WrittenPosition:
    """The parts of a position that is drawn as text, or given as a JSON object."""
    text = decode(source, "position", MAX_POSITION_BYTES)
    is_json = re.search(r'^[^\S\n]*\{\s*"\w', text, re.MULTILINE)
    position = _from_json(parse_json_object(text, "position")) if is_json else _from_lines(text)
    if len(position.trays) > MAX_POSITION_TRAYS:
        place = position.trays[MAX_POSITION_TRAYS].place
        raise MalformedError(f"{place}: more than the limit of {MAX_POSITION_TRAYS} trays")
    for tray in position.trays:
        tray.pieces = list(map(drawn_out, tray.pieces))
    return position


def _from_lines(text: str) -> WrittenPosition:
    position = WrittenPosition()
    # The tray whose pieces are drawn below its heading, with blank lines between them.
    drawn: WrittenTray | None = None
    after_blank = True
    # Lines of dashes that lead straight into the board, whose rows say whether they are a frame.
    above: list[Line] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = Line(f"line {number}", raw.strip(_PADDING))
        begun = bool(position.rules or position.rows)
        found = _FIELD.fullmatch(line.text)
        name, value = (found[1].lower(), found[2].strip(_PADDING)) if found else ("", line.text)
        if name == "tray" or (name == "pieces" and begun):
            position.trays.append(WrittenTray(line.place, _pieces_on(Line(line.place, value))))
            drawn = None if value else position.trays[-1]
        elif name == "rules" or (name == "combo" and begun):
            if getattr(position, name):
                raise MalformedError(f"{line.place}: '{name}' is given twice")
            setattr(position, name, Line(line.place, value))
        elif value and drawn and not name:
            _draw_on(drawn, line, after_blank)
        elif value and position.trays and position.rows and not looks_like_squares(value):
            raise MalformedError(f"{line.place}: expected 'tray: …', not {quoted(line.text)}")
        elif value and (begun or starts_a_board(value)):
            is_row = begun or board_rows([Line(line.place, value)])
            (position.rows if is_row else above).append(Line(line.place, value))
        elif not begun and not position.trays:
            above.clear()
        after_blank = not line.text or bool(name)
        position.end = line.place if line.text else position.end
    position.rows = board_rows(above + position.rows)
    return position


def _pieces_on(line: Line) -> list[list[Line]]:
    """Pieces that share a line: `##/#. ###`, nested lists, or lists of coordinates."""
    place, text = line
    bare = re.sub(_LISTED, " ", text)
    if "/" in bare and re.search(r"\S,\S", bare) and not re.search(r'[^\s,;"/]{2}', bare):
        raise MalformedError(
            f"{place}: commas here could part squares or pieces; write pieces like ##/## with spaces between"
        )
    pieces = []
    for listed, word in re.findall(rf'({_LISTED})|([^\s,;"\[\](){{}}]+)', text):
        if re.search(r"""["'][^"',\s\[\]]{2}""", listed):
            raise MalformedError(f"{place}: this could be one piece or several; write pieces like ##/## ###")
        rows = re.findall(r"[(\[][^()\[\]]*[)\]]", listed) or word.split("/")
        pieces.append([Line(place, row) for row in rows])
    return pieces


def _draw_on(tray: WrittenTray, line: Line, starts_piece: bool) -> None:
    if re.search(r"/|^\[\s*\[.*\]\s*\]|\]\],.|\)[\s,]*\(", line.text):
        tray.pieces += _pieces_on(line)
    elif re.search(r"[^\s,\[\ufe0f]{2}\s+\S|\S\s+[^\s,\]\ufe0f]{2}|\S\s{2,}\S", line.text):
        raise MalformedError(
            f"{line.place}: this could be one piece or several; draw each below the last, with a blank line between"
        )
    elif starts_piece:
        tray.pieces.append([line])
    else:
        tray.pieces[-1].append(line)


def _from_json(fields: dict[str, object]) -> WrittenPosition:
    def first_of(*names: str) -> object:
        return next((fields[name] for name in names if name in fields), [])

    def line_of(name: str) -> Line | None:
        value = fields.get(name)
        return None if value is None else Line(f'"{name}"', value if isinstance(value, str) else json.dumps(value))

    one_tray = first_of("tray", "pieces", "shapes")
    trays = [one_tray] if one_tray else _listed(first_of("trays"), '"trays"')
    position = WrittenPosition(line_of("rules"), line_of("combo"), _matrix(first_of("board", "grid"), "board"))
    for number, tray in enumerate(trays, 1):
        pieces = enumerate(filter(None, _listed(tray, f"tray {number}")), 1)
        position.trays.append(WrittenTray(f"tray {number}", [_matrix(each, f"piece {n}") for n, each in pieces]))
    return position


def _listed(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise MalformedError(f"{name} must be a list, not {quoted(value)}")
    return value


def _matrix(value: object, name: str) -> list[Line]:
    def text_of(row: object) -> str:
        marks = row if isinstance(row, list) else [row]
        for mark in marks:
            if not isinstance(mark, int | str):
                raise MalformedError(f"{name}: {quoted(mark)} is not a square; use 1 for filled and 0 for empty")
        return f"[{','.join(str(int(mark) if isinstance(mark, bool) else mark) for mark in marks)}]"

    rows = value.split("/") if isinstance(value, str) else _listed(value, name)
    return [Line(f"{name}, row {number}", text_of(row)) for number, row in enumerate(rows, 1)]
