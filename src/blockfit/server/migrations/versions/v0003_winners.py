"""Each day's winners are kept, results say whether they were sent later, and the health check has a row to write."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("results", sa.Column("sent_later", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "winners",
        sa.Column("group_id", sa.String, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("member_id", sa.String, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
    )
    op.execute(
        """INSERT INTO winners (group_id, day, member_id, score)
        SELECT group_id, day, member_id, score
        FROM (SELECT *, max(score) OVER (PARTITION BY group_id, day) AS top FROM results WHERE NOT late) AS ranked
        WHERE score = top AND score > 0"""
    )
    op.create_table(
        "probes",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("written_ms", sa.BigInteger, nullable=False),
    )
