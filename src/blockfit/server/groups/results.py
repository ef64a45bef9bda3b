"""Daily results, and the tables made from them."""

from collections.abc import Mapping
from datetime import date, timedelta

import sqlalchemy as sa
from pydantic import BaseModel

from blockfit.errors import quoted
from blockfit.game import BlockFitError, Game, Record, daily_phase, parse_date, replay
from blockfit.server.database import upsert
from blockfit.server.errors import RefusedError
from blockfit.server.groups.membership import Member
from blockfit.server.schema import members, results
from blockfit.server.stored_moves import pack_moves, unpack_daily


class Receipt(BaseModel):
    score: int
    best: int
    late: bool


class Row(BaseModel):
    id: str
    name: str
    score: int
    rank: int | None
    late: bool = False


def check_result(fields: Mapping[str, object]) -> Game:
    """The game, if it is a legal try at a daily that has begun."""
    record = Record.parse(fields)
    if record.mode != "daily":
        raise BlockFitError(f"only a daily counts in a group, not a {record.mode} game")
    if record.assisted or record.replayed:
        raise BlockFitError("an assisted or replayed game sets no best")
    if daily_phase(str(record.seed)) == "future":
        raise RefusedError(422, "not-begun", f"the daily of {record.seed} has not begun anywhere yet")
    game = replay(record)
    if fields.get("score", game.score) != game.score:
        raise BlockFitError(f"the moves score {game.score}, not {quoted(fields['score'])}")
    return game


def store_result(connection: sa.Connection, member: Member, game: Game) -> Receipt:
    day = parse_date(str(game.seed))
    late = daily_phase(day) == "past"
    key = {"member_id": member.id, "day": day, "late": late}
    played = {"score": game.score, "moves": pack_moves(game.moves)}
    # One statement, so that results which arrive together cannot lower a best.
    insert = upsert(connection, results).values(group_id=member.group_id, **key, **played)
    connection.execute(
        insert.on_conflict_do_update(index_elements=list(key), set_=played, where=results.c.score < game.score)
    )
    theirs = sa.select(sa.func.max(results.c.score)).where(results.c.member_id == member.id, results.c.day == day)
    return Receipt(score=game.score, best=connection.execute(theirs).scalar_one(), late=late)


def _ranked(connection: sa.Connection, group_id: str, scores: Mapping[str, int]) -> list[Row]:
    named = sa.select(members.c.id, members.c.name).where(members.c.group_id == group_id)
    rows = [
        Row(id=key, name=name, score=scores[key], rank=1 + sum(s > scores[key] for s in scores.values()))
        for key, name in connection.execute(named.order_by(members.c.joined_ms, members.c.id))
        if key in scores
    ]
    return sorted(rows, key=lambda row: -row.score)


def day_table(connection: sa.Connection, group_id: str, day: date) -> list[Row]:
    """Ranked results, and after them the late ones that beat their member's ranked one."""
    query = sa.select(results.c.member_id, results.c.score, results.c.late)
    found = connection.execute(query.where(results.c.group_id == group_id, results.c.day == day)).all()
    on_time = {member: score for member, score, late in found if not late}
    later = {member: score for member, score, late in found if late and score > on_time.get(member, -1)}
    unranked = _ranked(connection, group_id, later) if later else []
    return _ranked(connection, group_id, on_time) + [
        row.model_copy(update={"rank": None, "late": True}) for row in unranked
    ]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def week_table(connection: sa.Connection, group_id: str, day: date) -> list[Row]:
    """Each member's daily bests added up, from Monday to Sunday."""
    monday = monday_of(day)
    in_week = results.c.day.between(monday, monday + timedelta(days=6))
    query = sa.select(results.c.member_id, sa.func.sum(results.c.score)).group_by(results.c.member_id)
    totals = connection.execute(query.where(results.c.group_id == group_id, in_week, ~results.c.late))
    return _ranked(connection, group_id, {member: int(total) for member, total in totals})


def all_time_table(connection: sa.Connection, group_id: str) -> list[Row]:
    """Days won. Everyone who ties for a day's top score wins it."""
    top = sa.func.max(results.c.score).over(partition_by=results.c.day)
    won = sa.case((sa.and_(results.c.score == top, results.c.score > 0), 1), else_=0).label("won")
    days = sa.select(results.c.member_id, won).where(results.c.group_id == group_id, ~results.c.late).subquery()
    wins = connection.execute(sa.select(days.c.member_id, sa.func.sum(days.c.won)).group_by(days.c.member_id))
    return _ranked(connection, group_id, {member: int(count) for member, count in wins})


def best_game(connection: sa.Connection, member_id: str, day: date, late: bool) -> Game | None:
    """The member's ranked game, or their late one if that is asked for or is all there is."""
    query = sa.select(results.c.moves).where(results.c.member_id == member_id, results.c.day == day)
    moves = connection.scalar(query.order_by(results.c.late.desc() if late else results.c.late).limit(1))
    return None if moves is None else unpack_daily(day, moves)
