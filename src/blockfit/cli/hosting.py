"""Commands for whoever hosts the game."""

from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table

from blockfit.cli import addresses
from blockfit.cli.drawing import counted
from blockfit.cli.output import out, print_qr_code, say, tell
from blockfit.errors import quoted
from blockfit.formats.text import printable
from blockfit.game import BlockFitError, ruleset
from blockfit.server.settings import Settings

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="BLOCKFIT_DATABASE",
        help="A PostgreSQL URL or an SQLite file.",
        show_default="SQLite in your data folder",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="BLOCKFIT_PUBLIC_URL", help="The address to put in shared links."),
]
ServerPort = Annotated[int, typer.Option(min=1, max=65535, help="Of the running server, whose address the link uses.")]
OwnRules = Annotated[
    list[Path] | None, typer.Option(metavar="FILE", help="A ruleset of your own, to open at #/ID. Can be repeated.")
]


def _limit(name: str, about: str) -> Any:
    return typer.Option(min=1, envvar=f"BLOCKFIT_{name.upper()}", help=about, rich_help_panel="Limits")


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default="loopback")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Browser saves belong to it.")] = addresses.DEFAULT_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the home network in.")] = False,
    public_url: PublicUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the game.")] = True,
    database: DatabaseUrl = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Server processes.")] = 1,
    rules: OwnRules = None,
    max_body: Annotated[int, _limit("max_body", "Bytes in a request.")] = Settings.max_body,
    max_name: Annotated[int, _limit("max_name", "Characters in a name.")] = Settings.max_name,
    max_members: Annotated[int, _limit("max_members", "Members in a group.")] = Settings.max_members,
    requests_per_minute: Annotated[
        int, _limit("requests_per_minute", "From one address.")
    ] = Settings.requests_per_minute,
    groups_per_hour: Annotated[int, _limit("groups_per_hour", "From one address.")] = Settings.groups_per_hour,
    progress_per_hour: Annotated[
        int, _limit("progress_per_hour", "Megabytes of progress from one address.")
    ] = Settings.progress_per_hour,
    max_storage: Annotated[int, _limit("max_storage", "Megabytes in the database.")] = Settings.max_storage,
    no_new_groups: Annotated[
        bool,
        typer.Option(
            "--no-new-groups",
            envvar="BLOCKFIT_NO_NEW_GROUPS",
            help="Only `blockfit groups create` makes a group.",
            rich_help_panel="Limits",
        ),
    ] = False,
) -> None:
    """Serve the game and open it."""
    from blockfit.cli.launching import launch

    if lan and host and addresses.is_loopback(host):
        raise BlockFitError(f"--lan cannot work with --host {host}, which only this computer can reach")
    settings = Settings(
        database=database,
        public_url=addresses.check_public_url(public_url),
        max_body=max_body,
        max_name=max_name,
        max_members=max_members,
        requests_per_minute=requests_per_minute,
        groups_per_hour=groups_per_hour,
        progress_per_hour=progress_per_hour,
        max_storage=max_storage,
        new_groups=not no_new_groups,
        rules=tuple(map(ruleset, rules or ())),
    )
    launch(settings, host or ("0.0.0.0" if lan else addresses.LOOPBACK), port, workers, browser)


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR")], public_url: PublicUrl = None, rules: OwnRules = None
) -> None:
    """Write the game as a static site, which has everything but groups."""
    from blockfit.web import export_site

    site = export_site(folder, addresses.check_public_url(public_url), rules or ())
    say(f"Wrote {len(site.files)} files to {folder}. Installing and offline play need HTTPS or localhost.")


def backup(
    file: Path,
    database: DatabaseUrl = None,
    keep: Annotated[
        int | None, typer.Option(min=1, help="Take FILE as a folder of dated backups, and keep this many.")
    ] = None,
) -> None:
    """Copy the groups to a new SQLite file. The server can keep running."""
    from blockfit.server.backup import back_up, back_up_in_turn, open_existing

    source = open_existing(database)
    path, count = back_up_in_turn(source, file, keep) if keep else (file, back_up(source, file))
    say(f"Wrote {counted(count, 'group')} to {path}.")


def restore(file: Path, database: DatabaseUrl = None) -> None:
    """Copy a backup into a database that has no groups."""
    from blockfit.server import backup
    from blockfit.server.database import Database

    say(f"Restored {counted(backup.restore(backup.open_existing(str(file)), Database(database)), 'group')}.")


def rejoin(
    member: Annotated[str | None, typer.Argument(help="A nickname or id. Without it, members are listed.")] = None,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    port: ServerPort = addresses.DEFAULT_PORT,
) -> None:
    """Make a rejoin link for someone, such as a group's creator, whose browser lost its data."""
    from blockfit.server.backup import open_existing
    from blockfit.server.groups import membership
    from blockfit.server.groups.names import name_key

    base = addresses.check_public_url(public_url) or addresses.shared_url(port)
    with open_existing(database).writing() as connection:
        everyone = membership.list_members(connection)
        found = [
            each for each in everyone if member in (None, each.id) or name_key(member or "") == name_key(each.name)
        ]
        code = None
        if member and len(found) == 1:
            membership.lock_group(connection, found[0].group_id)
            code = membership.make_link_code(connection, found[0].id)
    if code:
        say(link := f"{base}#/join?code={code}")
        if out.is_terminal:
            print_qr_code(link)
        return tell(
            f"It works once, for {membership.LINK_DAYS} days. If they play at another address, give --public-url."
        )
    if member and not found:
        raise BlockFitError(f"nobody is called {quoted(member)}; `blockfit rejoin` lists the members")
    table = Table("Id", "Group", "Nickname", "")
    for each in sorted(found, key=lambda each: each.group_id):
        table.add_row(each.id, printable(each.group_name), printable(each.name), "creator" if each.is_creator else "")
    out.print(table)
    if member:
        raise BlockFitError("several members have that nickname; give the id instead")
    return None
