"""Who has won each day, kept as results change so that the table of all time never reads a whole history."""

from collections.abc import Collection
from datetime import date

import sqlalchemy as sa

from blockfit.server.schema import first_try_winners, results, winners

_GROUP, _DATE = sa.bindparam("group", type_=sa.String), sa.bindparam("date", type_=sa.Date)


class Contest:
    """The daily contest for the highest value in one column of the ranked results."""

    def __init__(self, table: sa.Table, score: sa.Column[int]) -> None:
        self.table = table
        ranked = sa.and_(results.c.group_id == _GROUP, results.c.day == _DATE, ~results.c.late, score > 0)
        top = sa.select(sa.func.max(score)).where(ranked).correlate(None).scalar_subquery()
        leaders = sa.select(results.c.group_id, results.c.day, results.c.member_id, score).where(ranked, score == top)
        self._forget = table.delete().where(table.c.group_id == _GROUP, table.c.day == _DATE)
        self._count = table.insert().from_select(table.c.keys(), leaders)

    def recount(self, connection: sa.Connection, group_id: str, days: Collection[date]) -> None:
        """Everyone who ties for a day's top score wins it. The caller holds the group's lock."""
        if values := [{"group": group_id, "date": day} for day in days]:
            connection.execute(self._forget, values)
            connection.execute(self._count, values)

    def wins(self, connection: sa.Connection, group_id: str) -> "sa.Result[str, date, int]":
        """The member, date and score of each."""
        columns = self.table.c
        return connection.execute(
            sa.select(columns.member_id, columns.day, columns.score).where(columns.group_id == group_id)
        )


BEST_SCORE = Contest(winners, results.c.score)
BEST_FIRST_TRY = Contest(first_try_winners, results.c.first_try)
CONTESTS = (BEST_SCORE, BEST_FIRST_TRY)
