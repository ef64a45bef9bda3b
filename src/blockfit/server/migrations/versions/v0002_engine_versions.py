"""Each of the computer's daily bests says which engine found it."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("computer_bests", sa.Column("engine", sa.String, nullable=False, server_default="1.0.0"))
