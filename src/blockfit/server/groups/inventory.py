"""The groups as their host sees them: how large and how active each is, and removing one whole."""

from datetime import UTC, date, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from blockfit.server.groups import membership, winners
from blockfit.server.schema import groups, members, progress, results, secrets

_RESULT_BYTES = 200
"""About what a result takes, with its indexes."""


class GroupSummary(NamedTuple):
    """`bytes` is its progress and about what its results take. `last_active` is by UTC."""

    id: str
    name: str
    members: int
    results: int
    bytes: int
    last_active: date


def _by_group(connection: sa.Connection, value: sa.ColumnElement[Any], table: sa.Table) -> dict[str, Any]:
    source = members if table is members else members.join(table)
    query = sa.select(members.c.group_id, value).select_from(source).group_by(members.c.group_id)
    return {group: found for group, found in connection.execute(query) if found is not None}


def list_groups(connection: sa.Connection) -> list[GroupSummary]:
    """The longest idle first. A group is active when it is made, joined, played in, or sent progress."""
    counts, played = (_by_group(connection, sa.func.count(), table) for table in (members, results))
    sizes = _by_group(connection, sa.func.sum(progress.c.size), progress)
    last_days = _by_group(connection, sa.func.max(results.c.day), results)
    moments = [
        _by_group(connection, sa.func.max(column), column.table)
        for column in (members.c.joined_ms, secrets.c.made_ms, secrets.c.seen_ms)
    ]
    found = []
    for key, name, made_ms in connection.execute(sa.select(groups.c.id, groups.c.name, groups.c.made_ms)):
        latest_ms = max(made_ms or 0, *(each.get(key, 0) for each in moments))
        active = max(datetime.fromtimestamp(latest_ms / 1000, UTC).date(), last_days.get(key, date.min))
        size = int(sizes.get(key, 0)) + _RESULT_BYTES * played.get(key, 0)
        found.append(GroupSummary(key, name, counts.get(key, 0), played.get(key, 0), size, active))
    return sorted(found, key=lambda group: (group.last_active, group.id))


def remove_group(connection: sa.Connection, group_id: str) -> None:
    """Deletes it with its members, and their results, progress and secrets."""
    membership.lock_group(connection, group_id)
    connection.execute(groups.delete().where(groups.c.id == group_id))
    for contest in winners.CONTESTS:
        connection.execute(contest.table.delete().where(contest.table.c.group_id == group_id))
