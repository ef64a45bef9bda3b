"""Adds members' progress, a key for each group's proofs and whether a day was finished. The computer's bests go."""

from secrets import token_hex

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "progress",
        sa.Column("member_id", sa.String, sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("part", sa.String, primary_key=True),
        sa.Column("tag", sa.String, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.add_column("groups", sa.Column("proof_key", sa.String, nullable=False, server_default=""))
    connection = op.get_bind()
    for group_id in connection.scalars(sa.text("SELECT id FROM groups")).all():
        values = {"key": token_hex(32), "id": group_id}
        connection.execute(sa.text("UPDATE groups SET proof_key = :key WHERE id = :id"), values)
    op.add_column("results", sa.Column("finished", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE results SET finished = true WHERE length(moves) = 90")
    op.add_column("probes", sa.Column("padding", sa.LargeBinary))
    op.drop_table("computer_bests")
