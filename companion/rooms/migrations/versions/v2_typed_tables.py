"""Decks, names, narrations, previews and summaries leave `drafts`, whose rows gain versions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_DRAFTS = sa.table("drafts", sa.column("name"), sa.column("content", sa.JSON))
_ROOMS = sa.table("rooms", sa.column("code"), sa.column("updated"), sa.column("launched"))
_JOBS = sa.table("jobs", sa.column("name"))


def _game() -> sa.Column[str]:
    return sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True)


def _key(name: str, length: int) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), primary_key=True)


def _needed(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def upgrade() -> None:
    op.add_column("drafts", sa.Column("version", sa.Integer, nullable=False, server_default="1"))
    op.add_column("jobs", sa.Column("failures", sa.Integer, nullable=False, server_default="0"))
    op.add_column("rooms", sa.Column("launched", sa.Double))
    op.add_column("rooms", sa.Column("host_seen", sa.Double))
    op.execute("UPDATE rooms SET host_seen = updated")
    op.create_table("token_use", _key("day", 10), *_needed(tokens=sa.BigInteger))
    op.create_table("records", _key("device", 64), *_needed(records=sa.JSON))
    op.create_table("transfers", _key("device", 64), *_needed(code=sa.String(64), made=sa.Double))
    tables = [
        op.create_table("profiles", _key("device", 64), *_needed(name=sa.Text)),
        op.create_table(
            "decks",
            *(_key("device", 64), _key("game", 32), _key("id", 32)),
            *_needed(added=sa.Double, content=sa.JSON),
        ),
        op.create_table(
            "narrations",
            *(_game(), _key("kind", 16), _key("key", 32)),
            *_needed(so_far=sa.JSON, told=sa.JSON),
        ),
        op.create_table("previews", _game(), *_needed(asked=sa.JSON, read=sa.JSON, result=sa.JSON)),
        op.create_table("summaries", _game(), *_needed(content=sa.JSON)),
    ]
    _move_drafts({table.name: table for table in tables})
    op.execute(_JOBS.update().where(_JOBS.c.name == "lights").values(name="preview"))


def _move_drafts(tables: dict[str, sa.Table]) -> None:
    connection = op.get_bind()
    games = set(connection.scalars(sa.select(sa.table("games", sa.column("id")).c.id)))
    for name in connection.scalars(sa.select(_DRAFTS.c.name)).all():
        this = _DRAFTS.c.name == name
        owner, _, what = name.partition(":")
        if not (what.partition(":")[0] in _MOVED and (owner in games or what in _OF_A_DEVICE)):
            continue
        try:
            content = connection.scalar(sa.select(_DRAFTS.c.content).where(this))
            rows = _rows(owner, what, content)
        except (AttributeError, LookupError, TypeError, ValueError):  # damaged, so it stays
            continue
        for table, row in rows:
            connection.execute(tables[table].insert(), row)
        if what == "lan-room":
            launch = _ROOMS.update().where(_ROOMS.c.code == content)
            connection.execute(launch.values(launched=_ROOMS.c.updated))
        connection.execute(_DRAFTS.delete().where(this))


_OF_A_DEVICE = ("name", "decks", "lan-room", "case-of-the-day")
_MOVED = (*_OF_A_DEVICE, "recap", "scene", "lights", "attempt")


def _rows(owner: str, what: str, content: Any) -> list[tuple[str, dict[str, Any]]]:
    """The case of the day needs no row, since its game holds its day."""
    kind, _, key = what.partition(":")
    if kind == "name":
        return [("profiles", {"device": owner, "name": content})]
    if kind == "decks":
        shelf = {"device": owner, "game": "case-closed"}
        decks = enumerate(content.items())
        return [("decks", {**shelf, "id": i, "added": n, "content": d}) for n, (i, d) in decks]
    if kind in ("recap", "scene") and content:
        words = {"so_far": content.get("so_far", ""), "told": content.get("told")}
        return [("narrations", {"game": owner, "kind": kind, "key": key, **words})]
    if kind == "lights":
        texts = {"asked": content["story"], "read": content["story"]}
        return [("previews", {"game": owner, **texts, "result": content["ruling"]})]
    if kind == "attempt":
        return [("summaries", {"game": owner, "content": content})]
    return []
