"""Survival curves, and the pieces that end games."""

from collections.abc import Sequence
from pathlib import Path

from blockfit.extras import needs_extra
from blockfit.game import BlockFitError, Piece
from blockfit.lab.simulation.results import Result

with needs_extra("plot", "Plotting"):
    from matplotlib.backend_bases import FigureCanvasBase
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

_PIECES_SHOWN = 10


def check_plot_path(path: Path) -> None:
    """Refuses a file that could not be written, before any game is played."""
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise BlockFitError(f"a plot cannot be saved as {path.name}; end its name in .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise BlockFitError(f"there is no folder {path.parent} for the plot")


def plot_results(results: Sequence[Result], path: Path | str) -> None:
    """Draws the results side by side, in the format that the file's ending names."""
    check_plot_path(Path(path))
    figure = Figure(figsize=(11, 4.5), layout="constrained")
    survival, endings = figure.subplots(1, 2)
    shares = [result.stuck for result in results]
    pieces = sorted({piece for each in shares for piece in each})
    pieces = sorted(pieces, key=lambda piece: -sum(each.get(piece, 0) for each in shares))[:_PIECES_SHOWN]
    height = 0.8 / len(results)
    for index, (result, stuck) in enumerate(zip(results, shares, strict=True)):
        survival.step(*zip(*result.survival(), strict=True), where="post", label=result.player)
        rows = [row - 0.4 + (index + 0.5) * height for row in range(len(pieces))]
        endings.barh(rows, [stuck.get(piece, 0) for piece in pieces], height)
    survival.set(title=f"Games still going ({results[0].rules})", xlabel="Trays", xscale="log", ylim=(0, 1.02))
    survival.yaxis.set_major_formatter(PercentFormatter(1))
    survival.legend()
    endings.set(title="Pieces left in the last tray", xlabel="Share of lost games")
    endings.set_yticks(range(len(pieces)), [Piece.parse(piece).name for piece in pieces])
    endings.xaxis.set_major_formatter(PercentFormatter(1))
    endings.invert_yaxis()
    figure.savefig(path, dpi=130)
