"""A player of one's own: `blockfit simulate --games 100 --player examples.greedy:choose`."""

from blockfit.game import Board, Move, Piece


def choose(board: Board, tray: tuple[Piece | None, ...]) -> Move:
    """The move that scores most now."""
    points = {
        Move(slot, *spot): board.place(piece, *spot).points
        for slot, piece in enumerate(tray)
        if piece
        for spot in board.spots(piece)
    }
    return max(points, key=lambda move: points[move])
