"""Games with their actions, members and jobs; rooms; drafts."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _game() -> sa.Column[str]:
    return sa.Column("game", sa.String(32), sa.ForeignKey("games.id"), primary_key=True)


def _needed(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        *_needed(rules=sa.String(32), setup=sa.JSON, version=sa.Integer),
        *_needed(created=sa.Double, updated=sa.Double, tokens=sa.Integer),
    )
    op.create_table(
        "actions",
        _game(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        *_needed(tapped=sa.Boolean, action=sa.JSON),
    )
    op.create_table(
        "members", _game(), sa.Column("device", sa.String(64), primary_key=True, index=True)
    )
    op.create_table(
        "jobs",
        _game(),
        sa.Column("name", sa.String(64), primary_key=True),
        *_needed(due=sa.Double, ticket=sa.String(32)),
    )
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("game", sa.String(32), index=True),
        *_needed(version=sa.Integer, updated=sa.Double, content=sa.JSON),
    )
    op.create_table(
        "drafts", sa.Column("name", sa.String(200), primary_key=True), *_needed(content=sa.JSON)
    )
