"""`blockfit groups`, with which a host lists, makes and removes groups while the server runs."""

from contextlib import closing
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer
from rich.filesize import decimal
from rich.table import Table

from blockfit.cli import addresses
from blockfit.cli.drawing import counted
from blockfit.cli.hosting import DatabaseUrl, PublicUrl, ServerPort
from blockfit.cli.output import AsJson, out, print_json, print_qr_code, say, tell
from blockfit.errors import quoted
from blockfit.formats.text import printable
from blockfit.game import BlockFitError
from blockfit.server.settings import Settings

if TYPE_CHECKING:
    from blockfit.server.groups.membership import Member


def _chosen_database(context: typer.Context, database: str | None) -> str | None:
    """`--database` may also stand before the command's name, where it too outranks the environment."""
    source = context.get_parameter_source("database")
    return database if source and source.name == "COMMANDLINE" else context.obj or database


def list_groups(
    context: typer.Context,
    idle: Annotated[int | None, typer.Option(min=0, metavar="DAYS", help="Only those idle for this long.")] = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """List, make and remove groups. The server can keep running."""
    context.obj = database
    if context.invoked_subcommand:
        return None
    from blockfit.server.backup import open_existing
    from blockfit.server.groups import inventory

    with closing(open_existing(database)) as opened, opened.reading() as connection:
        found = inventory.list_groups(connection)
    today = datetime.now(UTC).date()
    found = [group for group in found if not idle or (today - group.last_active).days >= idle]
    if as_json:
        return print_json([group._asdict() | {"last_active": str(group.last_active)} for group in found])
    table = Table("Id", "Group", "Members", "Size", "Last active")
    for group in found:
        table.add_row(group.id, printable(group.name), str(group.members), decimal(group.bytes), str(group.last_active))
    return out.print(table) if found else tell("There are no such groups." if idle else "There are no groups.")


def create(
    context: typer.Context,
    name: str,
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    port: ServerPort = addresses.DEFAULT_PORT,
    as_json: AsJson = False,
) -> None:
    """Make a group and print its invite. Whoever joins first becomes its creator."""
    from blockfit.server.database import Database
    from blockfit.server.errors import RefusedError
    from blockfit.server.groups import membership
    from blockfit.server.groups.names import clean_name

    base = addresses.check_public_url(public_url) or addresses.shared_url(port)
    try:
        name = clean_name(name, Settings.max_name, "group's name")
    except RefusedError as refusal:
        raise BlockFitError(refusal.detail) from None
    with closing(Database(_chosen_database(context, database))) as opened, opened.writing() as connection:
        group_id = membership.create_group(connection, name)
        invite = membership.replace_invite(connection, group_id)
    link = f"{base}#/join?invite={invite}"
    if as_json:
        return print_json({"id": group_id, "name": name, "invite": invite, "link": link})
    say(link)
    if out.is_terminal:
        print_qr_code(link)
    return tell(f"Made group {group_id}. Whoever joins first becomes its creator, so open the link yourself first.")


def _member_called(wanted: str, everyone: "list[Member]") -> "Member":
    from blockfit.server.groups.names import name_key

    for member in everyone:
        if wanted == member.id or name_key(wanted) == name_key(member.name):
            return member
    raise BlockFitError(f"nobody in that group is called {quoted(wanted)}; `blockfit rejoin` lists the members")


def remove(
    context: typer.Context,
    group_id: Annotated[str, typer.Argument(metavar="ID")],
    member: Annotated[str | None, typer.Option(help="A nickname or id, to remove only that member.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Erase a group, or one member, with their results and progress."""
    from blockfit.server.backup import open_existing
    from blockfit.server.groups import inventory, membership

    with closing(open_existing(_chosen_database(context, database))) as opened:
        with opened.reading() as connection:
            group = next((each for each in inventory.list_groups(connection) if each.id == group_id), None)
            if group is None:
                raise BlockFitError(f"no group has the id {quoted(group_id)}; `blockfit groups` lists them")
            leaver = None if member is None else _member_called(member, membership.list_members(connection, group.id))
        if leaver:
            last = " They are its last member, so the group goes too." if group.members == 1 else ""
            tell(f"This erases {leaver.name} from {group.name}, with their results and progress.{last}")
        else:
            held = f"{counted(group.members, 'member')}, {counted(group.results, 'result')}"
            tell(f"This erases {group.name}: {held} and their progress, {decimal(group.bytes)} in all.")
        if not yes:
            typer.confirm("Players keep the games on their own devices. Go on?", abort=True, err=True)
        with opened.writing(slow=True) as connection:
            if leaver:
                membership.lock_group(connection, group.id)
                membership.remove(connection, _member_called(leaver.id, membership.list_members(connection, group.id)))
            else:
                inventory.remove_group(connection, group.id)
        tell("Removed. Earlier backups still hold it. Compacting the database…")
        opened.compact()
    if as_json:
        print_json({"removed": leaver.id if leaver else group.id})
