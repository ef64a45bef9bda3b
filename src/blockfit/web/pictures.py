"""Boards and pieces as SVG, coloured by the page's style sheet."""

from collections.abc import Sequence

from markupsafe import Markup

from blockfit.game import Board, Piece
from blockfit.game.pieces import MAX_SIDE
from blockfit.game.shapes import SHAPE_OF
from blockfit.web.languages import Language

_UNIT = 10
Placed = tuple[Piece, int, int]


def _square(row: float, column: float, attributes: str, inset: float = 0.5) -> str:
    side = _UNIT - 2 * inset
    place = f'x="{column * _UNIT + inset:g}" y="{row * _UNIT + inset:g}"'
    return f'<rect {place} width="{side:g}" height="{side:g}" rx="1.6" {attributes}/>'


def _svg(classes: str, box: str, label: str, shapes: Sequence[str]) -> Markup:
    frame = Markup('<svg class="{}" viewBox="{}" role="img" aria-label="{}">{}</svg>')
    return frame.format(classes, box, label, Markup("".join(shapes)))


def draw_piece(piece: Piece, language: Language) -> Markup:
    """The piece, named for a screen reader."""
    top, left = (MAX_SIDE - piece.height) / 2, (MAX_SIDE - piece.width) / 2
    squares = [_square(top + r, left + c, f'class="{piece.family}"') for r, c in piece.squares]
    unnamed = language.plural_markup("shape of {count} square", "shape of {count} squares", len(squares))
    name = language.translated(piece.name) if piece.text in SHAPE_OF else unnamed
    return _svg("picture shape", f"0 0 {MAX_SIDE * _UNIT} {MAX_SIDE * _UNIT}", name, squares)


def draw_board(board: Board, label: str, placed: Placed | None = None) -> Markup:
    """The board, with a piece previewed on it and the lines that it clears framed."""
    size, box = board.rules.size, board.rules.box
    side = size * _UNIT + 3
    shapes = [f'<rect class="ground" x="-1.5" y="-1.5" width="{side}" height="{side}" rx="3"/>']
    squares = [divmod(index, size) for index in range(size * size)]
    for index, (row, column) in enumerate(squares):
        shade = "shaded" if box and (row // box + column // box) % 2 else "vacant"
        filled = board.bits >> index & 1
        shapes.append(_square(row, column, 'class="plain"' if filled else f'class="{shade}"'))
    if placed:
        piece, top, left = placed
        cleared = board.place(piece, top, left).cleared
        look = f'class="placed {piece.family}"'
        shapes += [_square(top + r, left + c, look, inset=1.1) for r, c in piece.squares]
        framed = (square for index, square in enumerate(squares) if cleared >> index & 1)
        shapes += [_square(*square, 'class="clears"', inset=0.3) for square in framed]
    return _svg("picture", f"-1.5 -1.5 {side} {side}", label, shapes)
