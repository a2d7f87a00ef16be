"""Players, ratings, seeks and tournaments. No existing row changes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
        sa.Column("recovery", sa.Text),
        sa.Column("pupil_of", sa.Text),
        sa.Column("banned", sa.Boolean, nullable=False),
        sa.Column("client", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("players_by_name", "folded"),
        sa.Index("players_by_recovery", "recovery"),
        sa.Index("players_by_class", "pupil_of"),
        sa.Index("players_by_client", "client", "created_at"),
    )
    op.create_table(
        "player_keys",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("player_keys_by_player", "player"),
    )
    op.create_table(
        "host_codes",
        sa.Column("purpose", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
    )
    op.create_table(
        "sittings",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("sittings_by_player", "player", "created_at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ratings",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("floor", sa.Double, nullable=False),
        sa.Index("ratings_by_floor", "game", "floor"),
    )
    op.create_table(
        "rating_history",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("change", sa.Double, nullable=False),
        sa.Column("rated_at", sa.Double, nullable=False),
        sa.Index("rating_history_by_player", "player", "game", "games"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seeks",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("opponent", sa.Text),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("client", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("here_until", sa.Double, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.Index("seeks_by_player", "player"),
        sa.Index("seeks_by_opponent", "opponent"),
        sa.Index("seeks_by_presence", "here_until"),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("organiser", sa.Text, nullable=False),
        sa.Column("invite", sa.Text, nullable=False),
        sa.Column("planned_rounds", sa.Integer),
        sa.Column("duplicate", sa.Boolean, nullable=False),
        sa.Column("real_cards", sa.Boolean, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Index("tournaments_by_invite", "invite", unique=True),
        sa.Index("tournaments_by_organiser", "organiser", "created_at"),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("attendance", sa.Text, nullable=False),
        sa.Column("waiting", sa.Boolean, nullable=False),
        sa.Index("entrants_by_player", "player"),
    )
    op.create_table(
        "pairings",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.Column("result", sa.Text),
        sa.Index("pairings_by_table", "table_id"),
    )
