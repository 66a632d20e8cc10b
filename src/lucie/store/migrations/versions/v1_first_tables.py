"""Players, their plays, daily deals and messages."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _player(primary_key: bool = False, nullable: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", sa.BigInteger, key, primary_key=primary_key, nullable=nullable)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text) for name in ("name", "name_key")),
        *(sa.Column(name, sa.Date, nullable=False) for name in ("created", "seen")),
        *(sa.Column(n, sa.BigInteger, nullable=False) for n in ("epoch", "sequence")),
        sa.Column("stored_bytes", sa.BigInteger, nullable=False),
    )
    op.create_table("devices", sa.Column("secret_hash", sa.Text, primary_key=True), _player())
    op.create_table(
        "invitations",
        _player(primary_key=True),
        sa.Column("code_hash", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Column("used", sa.Boolean, nullable=False),
    )
    op.create_table(
        "plays",
        _player(primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("sequence", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("writer", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_deals",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("deal", "grade")),
    )
    op.create_table(
        "attempts",
        _player(primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("started", sa.BigInteger, nullable=False),
        sa.Column("assisted", sa.Boolean),
        sa.Column("milliseconds", sa.BigInteger),
        sa.Column("moves", sa.Integer),
    )
    op.create_table("removed_names", sa.Column("name_key", sa.Text, primary_key=True))
    op.create_table(
        "messages",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        _player(nullable=True),
        sa.Column("received", sa.BigInteger, nullable=False),
        sa.Column("closed", sa.BigInteger),
        sa.Column("message", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text) for name in ("reply_to", "page", "record")),
        sqlite_autoincrement=True,
    )
    ranking = ["game", "day", "assisted"]
    op.create_index("players_by_name", "players", ["name_key"])
    op.create_index("players_by_seen", "players", ["seen"])
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_index("invitations_by_code", "invitations", ["code_hash"], unique=True)
    op.create_index("plays_by_sequence", "plays", ["player", "sequence"])
    op.create_index("attempts_by_time", "attempts", [*ranking, "milliseconds", "moves"])
    op.create_index("attempts_by_moves", "attempts", [*ranking, "moves", "milliseconds"])
    op.create_index("messages_by_id", "messages", ["id"], unique=True)
    op.create_index("messages_by_player", "messages", ["player"])
