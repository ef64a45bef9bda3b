"""Each member's copy of their progress: named parts of text, which the server keeps without reading."""

import hashlib

import sqlalchemy as sa
from pydantic import BaseModel, NonNegativeInt

from blockfit.server.database import upsert
from blockfit.server.errors import RefusedError
from blockfit.server.schema import progress
from blockfit.server.storage import Storage

MAX_PART_BYTES = 1_000_000
MAX_MEMBER_BYTES = 8_000_000
MAX_PARTS = 400
MAX_BODY_BYTES = 6 * MAX_PART_BYTES + 1000
"""JSON spells a byte in at most six."""

Piece = str | tuple[NonNegativeInt, NonNegativeInt]


class Part(BaseModel):
    tag: str
    text: str


def _too_large(what: str, limit: int, unit: str) -> RefusedError:
    return RefusedError(413, "progress-too-large", f"{what} would pass the limit of {limit:,} {unit}", limit=limit)


def part_too_large() -> RefusedError:
    """The refusal of one part that is too long."""
    return _too_large("this part of the progress", MAX_PART_BYTES, "bytes")


def tags_of(connection: sa.Connection, member_id: str) -> dict[str, str]:
    """The tag of each of the member's parts, by name."""
    query = sa.select(progress.c.part, progress.c.tag).where(progress.c.member_id == member_id)
    return {row.part: row.tag for row in connection.execute(query.order_by(progress.c.part))}


def read_part(connection: sa.Connection, member_id: str, name: str) -> Part:
    query = sa.select(progress.c.tag, progress.c.content).where(progress.c.member_id == member_id)
    row = connection.execute(query.where(progress.c.part == name)).first()
    if row is None:
        raise RefusedError(404, "no-such-part", f"your progress has no part named {name}")
    return Part(tag=row.tag, text=row.content.decode())


def _changed(name: str) -> RefusedError:
    detail = f"the part {name} is not the version that this replaces; fetch it, merge, and send it again"
    return RefusedError(409, "progress-changed", detail)


def edited_text(connection: sa.Connection, member_id: str, name: str, pieces: list[Piece], replaces: str) -> str:
    """The pieces put together."""
    if tags_of(connection, member_id).get(name) != replaces:
        raise _changed(name)
    old = read_part(connection, member_id, name).text
    if any(not isinstance(piece, str) and sum(piece) > len(old) for piece in pieces):
        raise RefusedError(422, "bad-request", "body.pieces: a run goes past the end of the part")
    if sum(len(piece) if isinstance(piece, str) else piece[1] for piece in pieces) > MAX_PART_BYTES:
        raise part_too_large()
    return "".join(piece if isinstance(piece, str) else old[piece[0] : sum(piece)] for piece in pieces)


def write_part(
    connection: sa.Connection, storage: Storage, member_id: str, name: str, content: bytes, replaces: str | None
) -> str:
    """Returns the new tag. The caller holds the group's lock, so two devices cannot both replace one version."""
    if len(content) > MAX_PART_BYTES:
        raise part_too_large()
    query = sa.select(progress.c.part, progress.c.tag, progress.c.size).where(progress.c.member_id == member_id)
    others = {row.part: row for row in connection.execute(query)}
    stored = others.pop(name, None)
    if replaces != (stored and stored.tag):
        raise _changed(name)
    if len(others) >= MAX_PARTS:
        raise _too_large("your progress", MAX_PARTS, "parts")
    if sum(row.size for row in others.values()) + len(content) > MAX_MEMBER_BYTES:
        raise _too_large("your progress", MAX_MEMBER_BYTES, "bytes")
    storage.check_progress(connection, len(content), stored.size if stored else 0)
    tag = hashlib.sha256(content).hexdigest()[:16]
    values = {"tag": tag, "size": len(content), "content": content}
    insert = upsert(connection, progress).values(member_id=member_id, part=name, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["member_id", "part"], set_=values))
    return tag
