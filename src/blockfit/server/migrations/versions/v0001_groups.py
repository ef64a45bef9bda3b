"""Groups, members, secrets, results and the computer's daily bests."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("invite", sa.String, nullable=False, unique=True),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("group_id", sa.String, sa.ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("name_key", sa.String, nullable=False),
        sa.Column("is_creator", sa.Boolean, nullable=False),
        sa.Column("joined_ms", sa.BigInteger, nullable=False),
        sa.UniqueConstraint("group_id", "name_key"),
    )
    op.create_table(
        "secrets",
        sa.Column("hash", sa.String, primary_key=True),
        sa.Column("member_id", sa.String, sa.ForeignKey("members.id", ondelete="CASCADE"), nullable=False),
        sa.Column("made_ms", sa.BigInteger, nullable=False),
        sa.Column("expires_ms", sa.BigInteger),
    )
    op.create_index("ix_secrets_member_id", "secrets", ["member_id"])
    op.create_table(
        "results",
        sa.Column("member_id", sa.String, sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("late", sa.Boolean, primary_key=True),
        sa.Column("group_id", sa.String, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("moves", sa.String, nullable=False),
    )
    op.create_index("ix_results_tables", "results", ["group_id", "day", "late", "score", "member_id"])
    op.create_table(
        "computer_bests",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("moves", sa.String, nullable=False),
    )
