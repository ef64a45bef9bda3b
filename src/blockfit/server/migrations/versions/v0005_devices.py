"""Adds what a member's list of devices shows, and when a rejoin link for them was last used."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("secrets", sa.Column("kind", sa.String, nullable=False, server_default=""))
    op.add_column("secrets", sa.Column("is_rejoin", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("secrets", sa.Column("seen_ms", sa.BigInteger))
    op.add_column("members", sa.Column("rejoined_ms", sa.BigInteger))
