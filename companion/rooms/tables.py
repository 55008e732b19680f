"""The tables as the code uses them. A change here needs a migration."""

import sqlalchemy as sa

TABLES = sa.MetaData()


def _game() -> sa.Column[str]:
    return sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True)


# Times are seconds since 1970. A device is the hash of a browser's token, never the token.
GAMES = sa.Table(
    "games",
    TABLES,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("rules", sa.String(32), nullable=False),
    sa.Column("setup", sa.JSON, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),  # of its last action
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("tokens", sa.Integer, nullable=False),  # spent on a chat model
)
ACTIONS = sa.Table(
    "actions",
    TABLES,
    _game(),
    sa.Column("version", sa.Integer, primary_key=True),  # from 1; one action gets each number
    sa.Column("seat", sa.Integer),
    sa.Column("tapped", sa.Boolean, nullable=False),  # by a person, who might want it back
    sa.Column("action", sa.JSON, nullable=False),
)
MEMBERS = sa.Table(
    "members",
    TABLES,
    _game(),
    sa.Column("device", sa.String(64), primary_key=True, index=True),
)
JOBS = sa.Table(
    "jobs",
    TABLES,
    _game(),
    sa.Column("name", sa.String(64), primary_key=True),
    sa.Column("due", sa.Double, nullable=False),
    sa.Column("ticket", sa.String(32), nullable=False),  # changes whenever it is asked for again
    sa.Column("failures", sa.Integer, nullable=False, server_default="0"),  # since then
)
ROOMS = sa.Table(
    "rooms",
    TABLES,
    sa.Column("code", sa.String(8), primary_key=True),
    sa.Column("game", sa.String(32), index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("launched", sa.Double),  # when `companion play --lan` opened it, if that did
    sa.Column("host_seen", sa.Double),
)
DRAFTS = sa.Table(
    "drafts",
    TABLES,
    sa.Column("name", sa.String(200), primary_key=True),  # "<game id>:..." goes with its game
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("version", sa.Integer, nullable=False, server_default="1"),
)
PROFILES = sa.Table(
    "profiles",
    TABLES,
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
)
RECORDS = sa.Table(
    "records",
    TABLES,
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("records", sa.JSON, nullable=False),  # the devices that it stands for, latest first
)
TRANSFERS = sa.Table(
    "transfers",
    TABLES,
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("code", sa.String(64), nullable=False),  # its hash
    sa.Column("made", sa.Double, nullable=False),
)
DECKS = sa.Table(
    "decks",
    TABLES,
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("game", sa.String(32), primary_key=True),  # its name in the registry
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("added", sa.Double, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
)
# Free text is kept as JSON, since PostgreSQL's own text cannot hold every character.
NARRATIONS = sa.Table(
    "narrations",
    TABLES,
    _game(),
    sa.Column("kind", sa.String(16), primary_key=True),  # scene or recap
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("so_far", sa.JSON, nullable=False),
    sa.Column("told", sa.JSON, nullable=False),  # JSON's null until it is finished
)
PREVIEWS = sa.Table(
    "previews",
    TABLES,
    _game(),
    sa.Column("asked", sa.JSON, nullable=False),
    sa.Column("read", sa.JSON, nullable=False),
    sa.Column("result", sa.JSON, nullable=False),
)
SUMMARIES = sa.Table("summaries", TABLES, _game(), sa.Column("content", sa.JSON, nullable=False))
TOKEN_USE = sa.Table(
    "token_use",
    TABLES,
    sa.Column("day", sa.String(10), primary_key=True),  # in UTC
    sa.Column("tokens", sa.BigInteger, nullable=False),  # by every game, deleted ones included
)
OF_A_GAME = (ACTIONS, MEMBERS, JOBS, NARRATIONS, PREVIEWS, SUMMARIES)
