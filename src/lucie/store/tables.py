"""The tables as they are today. A change here needs a migration; docs/privacy.md lists them all.

No secret and no join code is stored, only its SHA-256. All that is about a player goes when
their row does.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _owner(primary_key: bool = False, nullable: bool = False) -> Column[int]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", BigInteger, player, primary_key=primary_key, nullable=nullable)


players = Table(
    "players",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("name_key", Text),
    Column("created", Date, nullable=False),
    Column("seen", Date, nullable=False),
    # A device's cursor is an epoch and a sequence. Each change to a play takes the next sequence;
    # a new epoch tells devices that what they remember of the server no longer holds.
    Column("epoch", BigInteger, nullable=False),
    Column("sequence", BigInteger, nullable=False),
    Column("stored_bytes", BigInteger, nullable=False),
    Index("players_by_name", "name_key"),
    Index("players_by_seen", "seen"),
)

devices = Table(
    "devices",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    _owner(),
    Index("devices_by_player", "player"),
)

invitations = Table(
    "invitations",
    metadata,
    _owner(primary_key=True),
    Column("code_hash", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Column("used", Boolean, nullable=False),
    Index("invitations_by_code", "code_hash", unique=True),
)

plays = Table(
    "plays",
    metadata,
    _owner(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("sequence", BigInteger, nullable=False),
    Column("version", Text, nullable=False),
    # The device whose copy this is, or null where it was merged from two.
    Column("writer", Text),
    Column("body", Text, nullable=False),
    Index("plays_by_sequence", "player", "sequence"),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("deal", Text, nullable=False),
    Column("grade", Text, nullable=False),
)

# A player's go at a daily deal. All but `started` are null until it is won.
attempts = Table(
    "attempts",
    metadata,
    _owner(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("started", BigInteger, nullable=False),
    Column("assisted", Boolean),
    Column("milliseconds", BigInteger),
    Column("moves", Integer),
    Index("attempts_by_time", "game", "day", "assisted", "milliseconds", "moves"),
    Index("attempts_by_moves", "game", "day", "assisted", "moves", "milliseconds"),
)

removed_names = Table("removed_names", metadata, Column("name_key", Text, primary_key=True))

messages = Table(
    "messages",
    metadata,
    Column("number", Integer, primary_key=True),
    # Chosen by the sender, so that a message sent twice is kept once.
    Column("id", Text, nullable=False),
    _owner(nullable=True),
    Column("received", BigInteger, nullable=False),
    Column("closed", BigInteger),
    Column("message", Text, nullable=False),
    Column("reply_to", Text),
    Column("page", Text),
    Column("record", Text),
    Index("messages_by_id", "id", unique=True),
    Index("messages_by_player", "player"),
    sqlite_autoincrement=True,
)
