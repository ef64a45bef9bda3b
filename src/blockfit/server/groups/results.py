"""Daily results, and the tables made from them."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel, Field

from blockfit.errors import quoted
from blockfit.game import BlockFitError, Game, Record, daily_phase, parse_date, replay
from blockfit.game.daily import DAILY_PIECES
from blockfit.server.database import upsert
from blockfit.server.errors import RefusedError
from blockfit.server.groups.membership import Member
from blockfit.server.groups.proofs import proofs_for, proves
from blockfit.server.groups.winners import BEST_FIRST_TRY, BEST_SCORE
from blockfit.server.schema import members, results
from blockfit.server.stored_moves import count_moves, pack_moves, unpack_daily

GRACE = timedelta(days=7)
"""How long after its date has ended everywhere a result that was played on that date still ranks."""

MAX_TRIES = 9999

Played = Literal["on-date", "later"]


class Terms(BaseModel):
    """What a device says of a result, beyond its moves."""

    played: Played | None = None
    """Without it, the result's arrival decides."""
    proof: str | None = None
    finished: bool = False
    """Another try placed every piece. A device keeps the moves of only the best."""
    try_number: int | None = Field(None, ge=1, le=MAX_TRIES)
    first_try: int | None = Field(None, ge=0)


class Receipt(BaseModel):
    score: int
    best: int
    late: bool
    proof: str | None = None
    """Given for a result that is ranked."""


class OwnResults(BaseModel):
    """A member's scores by date."""

    ranked: dict[date, int]
    late: dict[date, int]


class Row(BaseModel):
    id: str
    name: str
    score: int
    rank: int | None
    late: bool = False
    sent_later: bool = False


class Entry(BaseModel):
    """One member's best of one date."""

    id: str
    date: date
    score: int
    pieces: int
    """Those of the best try, or all of them if any try was finished."""
    late: bool
    sent_later: bool
    try_number: int | None
    first_try: int | None
    biggest_clear: int | None


class Win(BaseModel):
    id: str
    date: date
    score: int
    is_first_try: bool | None = None


def check_result(fields: Mapping[str, object]) -> Game:
    """The game, if it is a legal try at a daily that has begun."""
    record = Record.parse(fields)
    if record.setup.day is None:
        raise BlockFitError(f"only a daily counts in a group, not a {record.mode} game")
    if record.assisted or record.replayed:
        raise BlockFitError("an assisted or replayed game sets no best")
    if daily_phase(record.setup.day) == "future":
        raise RefusedError(422, "not-begun", f"the daily of {record.seed} has not begun anywhere yet")
    game = replay(record)
    if fields.get("score", game.score) != game.score:
        raise BlockFitError(f"the moves score {game.score}, not {quoted(fields['score'])}")
    return game


def _tries(game: Game, terms: Terms) -> dict[str, int | None]:
    if terms.try_number is None or terms.first_try is None:
        return {"try_number": None, "first_try": None}
    # No try outscores the best, which the moves prove.
    first = game.score if terms.try_number == 1 else min(terms.first_try, game.score)
    return {"try_number": terms.try_number, "first_try": first}


def store_result(connection: sa.Connection, member: Member, game: Game, terms: Terms) -> Receipt:
    """Keeps the game if it is the member's best.

    A game that was ranked before is ranked again as it was, whether the server still holds it or is shown its proof."""
    day, moves = parse_date(str(game.seed)), pack_moves(game.moves)
    that_day = sa.and_(results.c.member_id == member.id, results.c.day == day)
    proofs = proofs_for(connection, member, day, moves)
    kept = sa.select(results.c.late, results.c.score, results.c.moves, results.c.sent_later, results.c.first_try)
    before = connection.execute(kept.where(that_day)).all()
    held = next((row.sent_later for row in before if not row.late and row.moves == moves), None)
    sent_later = next((mark for mark in proofs if proves(terms.proof, proofs[mark])), held)
    late = False
    if sent_later is None:
        ended = daily_phase(day) == "past"
        late = daily_phase(day + GRACE) == "past" if terms.played == "on-date" else ended or terms.played == "later"
        sent_later = ended and not late
    key = {"member_id": member.id, "day": day, "late": late}
    played = {"score": game.score, "moves": moves, "sent_later": sent_later}
    played |= {"biggest_clear": game.progress.biggest_clear, **_tries(game, terms)}
    # One statement, so that results which arrive together cannot lower a best.
    insert = upsert(connection, results).values(group_id=member.group_id, **key, **played)
    connection.execute(
        insert.on_conflict_do_update(index_elements=list(key), set_=played, where=results.c.score < game.score)
    )
    if terms.finished or game.is_complete:
        connection.execute(results.update().where(that_day, results.c.late == late).values(finished=True))
    if not late:
        BEST_SCORE.recount(connection, member.group_id, [day])
    if not late and (terms.try_number or any(row.first_try for row in before)):
        BEST_FIRST_TRY.recount(connection, member.group_id, [day])
    best = max([game.score, *(row.score for row in before)])
    return Receipt(score=game.score, best=best, late=late, proof=None if late else proofs[sent_later])


def own_results(connection: sa.Connection, member_id: str) -> OwnResults:
    """All that the server holds of the member's."""
    found = OwnResults(ranked={}, late={})
    query = sa.select(results.c.day, results.c.late, results.c.score).where(results.c.member_id == member_id)
    for day, late, score in connection.execute(query.order_by(results.c.day)):
        (found.late if late else found.ranked)[day] = score
    return found


def _ranked(connection: sa.Connection, group_id: str, scores: Mapping[str, int]) -> list[Row]:
    named = sa.select(members.c.id, members.c.name).where(members.c.group_id == group_id)
    best_first = sorted(scores.values(), reverse=True)
    rows = [
        Row(id=key, name=name, score=scores[key], rank=1 + best_first.index(scores[key]))
        for key, name in connection.execute(named.order_by(members.c.joined_ms, members.c.id))
        if key in scores
    ]
    return sorted(rows, key=lambda row: -row.score)


def entries_between(connection: sa.Connection, group_id: str, first: date, last: date) -> list[Entry]:
    """Every best that the group has for those dates, ranked or late."""
    query = results.select().where(results.c.group_id == group_id, results.c.day.between(first, last))
    return [
        Entry(
            id=row.member_id,
            date=row.day,
            score=row.score,
            pieces=DAILY_PIECES if row.finished else count_moves(row.moves),
            late=row.late,
            sent_later=row.sent_later,
            try_number=row.try_number,
            first_try=row.first_try,
            biggest_clear=row.biggest_clear,
        )
        for row in connection.execute(query)
    ]


def wins(connection: sa.Connection, group_id: str, with_first_tries: bool) -> list[Win]:
    """The winners of every day, and if asked, whose first try was best."""
    firsts = BEST_FIRST_TRY.wins(connection, group_id).all() if with_first_tries else []
    return [
        *(Win(id=member, date=day, score=score) for member, day, score in BEST_SCORE.wins(connection, group_id)),
        *(Win(id=member, date=day, score=score, is_first_try=True) for member, day, score in firsts),
    ]


def day_table(connection: sa.Connection, group_id: str, day: date) -> list[Row]:
    """Ranked results, and after them the late ones that beat their member's ranked one."""
    found = entries_between(connection, group_id, day, day)
    on_time = {each.id: each.score for each in found if not each.late}
    later = {each.id: each.score for each in found if each.late and each.score > on_time.get(each.id, -1)}
    sent_later = {each.id for each in found if each.sent_later}
    rows = _ranked(connection, group_id, on_time)
    for row in rows:
        row.sent_later = row.id in sent_later
    unranked = _ranked(connection, group_id, later) if later else []
    return rows + [row.model_copy(update={"rank": None, "late": True}) for row in unranked]


def best_game(connection: sa.Connection, member_id: str, day: date, late: bool) -> Game | None:
    """The member's ranked game, or their late one if that is asked for or is all there is."""
    query = sa.select(results.c.moves).where(results.c.member_id == member_id, results.c.day == day)
    moves = connection.scalar(query.order_by(results.c.late.desc() if late else results.c.late).limit(1))
    return None if moves is None else unpack_daily(day, moves)
