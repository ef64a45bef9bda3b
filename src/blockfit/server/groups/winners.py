"""Who has won each day, kept as results change so that the table of all time never reads a whole history."""

from collections.abc import Collection
from datetime import date

import sqlalchemy as sa

from blockfit.server.schema import results, winners


def recount(connection: sa.Connection, group_id: str, days: Collection[date]) -> None:
    """Everyone who ties for a day's top score wins it. The caller holds the group's lock."""
    if not days:
        return
    values = [{"group": group_id, "date": day} for day in days]
    connection.execute(_FORGET, values)
    connection.execute(_COUNT, values)


def days_won(connection: sa.Connection, group_id: str, member_id: str) -> list[date]:
    query = sa.select(winners.c.day).where(winners.c.group_id == group_id, winners.c.member_id == member_id)
    return list(connection.scalars(query))


_GROUP, _DATE = sa.bindparam("group", type_=sa.String), sa.bindparam("date", type_=sa.Date)
_RANKED = sa.and_(results.c.group_id == _GROUP, results.c.day == _DATE, ~results.c.late, results.c.score > 0)
_TOP = sa.select(sa.func.max(results.c.score)).where(_RANKED).correlate(None).scalar_subquery()
_FORGET = winners.delete().where(winners.c.group_id == _GROUP, winners.c.day == _DATE)
_COUNT = winners.insert().from_select(
    winners.c.keys(),
    sa.select(*(results.c[column.name] for column in winners.c)).where(_RANKED, results.c.score == _TOP),
)
