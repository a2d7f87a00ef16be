"""The time that clocks run on, and an index for a client's tables of the day."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.create_index("tables_by_age", "tables", ["client", "created_at"])
