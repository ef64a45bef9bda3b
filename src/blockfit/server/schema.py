"""The tables as they are now. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
    false,
)

metadata = MetaData()

groups = Table(
    "groups",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("invite", String, nullable=False, unique=True),
    Column("proof_key", String, nullable=False, server_default=""),
    Column("made_ms", BigInteger),
    Column("is_closed", Boolean, nullable=False, server_default=false()),
)

members = Table(
    "members",
    metadata,
    Column("id", String, primary_key=True),
    Column("group_id", ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
    Column("name", String, nullable=False),
    Column("name_key", String, nullable=False),
    Column("is_creator", Boolean, nullable=False),
    Column("joined_ms", BigInteger, nullable=False),
    Column("rejoined_ms", BigInteger),
    UniqueConstraint("group_id", "name_key"),
)

# A device's token, or (with an expiry) a one-use code that is exchanged for one.
secrets = Table(
    "secrets",
    metadata,
    Column("hash", String, primary_key=True),
    Column("member_id", ForeignKey("members.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("made_ms", BigInteger, nullable=False),
    Column("expires_ms", BigInteger),
    # Of device, such as "iPhone".
    Column("kind", String, nullable=False, server_default=""),
    # Whether it is, or came from, a link that someone else made for the member.
    Column("is_rejoin", Boolean, nullable=False, server_default=false()),
    # When the device last sent progress.
    Column("seen_ms", BigInteger),
)

results = Table(
    "results",
    metadata,
    Column("member_id", ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Date, primary_key=True),
    Column("late", Boolean, primary_key=True),
    Column("group_id", String, nullable=False),
    Column("score", Integer, nullable=False),
    Column("moves", String, nullable=False),
    Column("sent_later", Boolean, nullable=False, server_default=false()),
    # Whether any try placed every piece, which earns bronze even if a higher score got stuck.
    Column("finished", Boolean, nullable=False, server_default=false()),
    # Which try it was, and what the first scored, if the device said.
    Column("try_number", Integer),
    Column("first_try", Integer),
    Column("biggest_clear", Integer),
    # Leads every table query, so that none reads another group's rows.
    Index("ix_results_tables", "group_id", "day", "late", "score", "member_id"),
)

# A member's copy of their progress. `content` is UTF-8 in bytes, since PostgreSQL's text cannot hold every character.
progress = Table(
    "progress",
    metadata,
    Column("member_id", ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("part", String, primary_key=True),
    Column("tag", String, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# These follow from `results`; `groups/winners.py` keeps them so.
winners, first_try_winners = (
    Table(
        name,
        metadata,
        Column("group_id", String, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("member_id", String, primary_key=True),
        Column("score", Integer, nullable=False),
    )
    for name in ("winners", "first_try_winners")
)

# One row, which the health check writes.
probes = Table(
    "probes",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("written_ms", BigInteger, nullable=False),
    Column("padding", LargeBinary),
)
