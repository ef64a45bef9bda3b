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
# For each element: its glyph, its two lines when it is drawn large, and its style.
_ELEMENTS = {
    "stones": ("▓▓", ("▓▓▓▓", "▓▓▓▓"), "grey62"),
    "ice": ("//", ("/ / ", " / /"), "bold black on light_cyan1"),
    "bombs": ("@*", (" _.*", "(@) "), "bold white on dark_red"),
    "keys": ("o-", ("O==.", "  ''"), "bold black on yellow"),
    "locks": ("&&", (" /\\ ", "[&&]"), "bold yellow on grey23"),
}
FROZEN_GEM = ("(/", ("//\\/", "/\\//"), "bold black on cyan")
ELEMENT_LEGEND = "▓▓ stone stays, // ice takes two clears, @ bombs blast, keys open && locks."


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
            outcome, mark = board.place(*placed), (PREVIEW, f"bold black on {COLOURS[piece.family]}")
            cleared = outcome.cleared | board.overlay.ice & ~outcome.board.overlay.ice

    def square(row: int, column: int, line: int) -> tuple[str, str]:
        index = row * size + column
        if (row, column) in covered:
            return mark[0] * scale, mark[1]
        has_gem, element = board.overlay.gems >> index & 1, board.overlay.element_at(index)
        if has_gem or element:
            gem = FROZEN_GEM if element else (GEM, LARGE_GEM, "bold black on cyan")
            small, large, style = gem if has_gem else _ELEMENTS[str(element)]
            return small if scale == 1 else large[line], "bold black on white" if cleared >> index & 1 else style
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
