"""The command that shows a computer player's game."""

from datetime import timedelta
from typing import Annotated

import typer

from blockfit.cli.output import Spoil, rules_named
from blockfit.cli.simulating import PLAYER_HELP, reporting_own_players
from blockfit.game import BlockFitError, Game, daily_phase
from blockfit.game.modes import setup_named

# A date so far back has ended everywhere, wherever this machine is.
_DAYS_BACK = 3


def watch(
    player: Annotated[str, typer.Option(help=PLAYER_HELP)] = "engine",
    rules: Annotated[str, typer.Option(help="A ruleset's id, a ruleset's file, or daily.")] = "block-fit",
    seed: Annotated[
        str | None,
        typer.Option(help="The game's seed, such as sim-3, or a daily's date.", show_default="new, or a recent date"),
    ] = None,
    spoil: Spoil = False,
) -> None:
    """Watch a computer player, ours or your own, in the terminal."""
    from blockfit.terminal.watching import frames_of, moves_by, watch_in_terminal

    setup = setup_named(rules_named(rules))
    if seed is not None:
        setup = setup.with_seed(seed)
    elif setup.day:
        setup = setup.with_seed(str(setup.day - timedelta(_DAYS_BACK)))
    if setup.day and daily_phase(setup.day) != "past" and not spoil:
        raise BlockFitError(f"the daily of {setup.seed} has not ended everywhere; --spoil shows it all the same")
    with reporting_own_players():
        from blockfit.lab.simulation.players import check_player, name_of, turns_of

        found = check_player(player)
        moves = moves_by(turns_of(found, setup), Game.start(setup))
        watch_in_terminal("watch", f"{name_of(found)} plays seed {setup.seed}.", frames_of(Game.start(setup), moves))
