"""Adds each result's try, first try and biggest clear, and a group's age and whether it takes new members."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("try_number", "first_try", "biggest_clear"):
        op.add_column("results", sa.Column(name, sa.Integer))
    op.add_column("groups", sa.Column("made_ms", sa.BigInteger))
    op.add_column("groups", sa.Column("is_closed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "first_try_winners",
        sa.Column("group_id", sa.String, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("member_id", sa.String, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
    )
