"""Boards and pieces as text, two characters to a square. Each state has its own glyph, so none needs colour."""

from collections.abc import Mapping

from rich.text import Text

from blockfit.game import Board, Piece

COLOURS = {
    "line": "#2fa5f0",
    "block": "#f06aae",
    "corner": "#e89a0c",
    "ell": "#f5664f",
    "tee": "#9d78fa",
    "skew": "#22b87d",
    "dot": "#bfae14",
}
FILLED, PREVIEW, CLEARS, BLOCKED, STUCK, EMPTY, EMPTY_SHADED = "██", "[]", "<>", "><", "░░", " ·", " :"
GEM, LARGE_GEM = "()", (" /\\ ", " \\/ ")


def piece_text(piece: Piece, stuck: bool = False) -> Text:
    rows = piece.text.replace("#", STUCK if stuck else FILLED).replace(".", "  ")
    return Text(rows.replace("/", "\n"), "grey50" if stuck else COLOURS[piece.family])


def board_text(
    board: Board,
    placed: tuple[Piece, int, int] | None = None,
    families: Mapping[int, str] | None = None,
    scale: int = 1,
) -> Text:
    """`placed` is previewed whether or not it fits. `families` colours filled squares by their index."""
    size, box = board.rules.size, board.rules.box
    covered: set[tuple[int, int]] = set()
    cleared, mark = 0, (BLOCKED, "bold white on red")
    if placed:
        piece, top, left = placed
        covered = {(top + row, left + column) for row, column in piece.squares}
        if board.fits(*placed):
            cleared, mark = board.place(*placed).cleared, (PREVIEW, f"bold black on {COLOURS[piece.family]}")

    def square(row: int, column: int, line: int) -> tuple[str, str]:
        index = row * size + column
        if (row, column) in covered:
            return mark[0] * scale, mark[1]
        if board.overlay.gems >> row * board.rules.size + column & 1:
            return GEM if scale == 1 else LARGE_GEM[
                line
            ], f"bold black on {'white' if cleared >> index & 1 else 'cyan'}"
        if cleared >> index & 1:
            return CLEARS * scale, "bold black on white"
        if board.bits >> index & 1:
            # Drawn large, a tile leaves a gap to its right and below.
            glyph = FILLED if scale == 1 else ("▀" if line == scale - 1 else "█") * (2 * scale - 1) + " "
            return glyph, COLOURS.get((families or {}).get(index, ""), "#8792ab")
        glyph = EMPTY_SHADED if box and (row // box + column // box) % 2 else EMPTY
        return ("" if line else glyph).ljust(2 * scale), "grey50"

    lines = (
        Text.assemble(*(square(row, column, line) for column in range(size)))
        for row in range(size)
        for line in range(scale)
    )
    return Text("\n", no_wrap=True).join(lines)
