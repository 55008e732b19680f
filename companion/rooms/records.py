"""Whose record a browser keeps: its own, the computer's, or one carried from another browser."""

import hashlib
import re
import secrets
import time
from dataclasses import replace

import sqlalchemy as sa

from companion.game import Refused
from companion.rooms.database import Database, put
from companion.rooms.room import CODE_LETTERS
from companion.rooms.tables import DECKS, DRAFTS, PROFILES, RECORDS, TRANSFERS
from companion.rooms.visitor import OWNER, Guard, Visitor

TRANSFER_LASTS = 600  # seconds
_HALF = 5  # letters of a code


class Records:
    """A record is everything that is stored under one device: games, seats, decks and a name."""

    def __init__(self, database: Database, guard: Guard) -> None:
        self._database, self._guard = database, guard

    def recognise(self, visitor: Visitor) -> Visitor:
        """The visitor, with the records that their browser has been given."""
        query = sa.select(RECORDS.c.records).where(RECORDS.c.device == visitor.device)
        with self._database.reading() as connection:
            return _holding(visitor, connection.scalar(query) or [])

    def make_owner(self, visitor: Visitor) -> Visitor:
        """For one who has proved that they run the app."""
        visitor = self.recognise(visitor)
        with self._database.transaction() as connection:
            return _add(connection, visitor, [OWNER])

    def transfer_code(self, visitor: Visitor) -> str:
        """Lets one other browser in on the visitor's record. It replaces their last code."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(2 * _HALF))
        row = {"device": visitor.device, "code": _hashed(code), "made": time.time()}
        with self._database.transaction() as connection:
            connection.execute(TRANSFERS.delete().where(~_is_fresh()))
            put(connection, TRANSFERS, row)
        return f"{code[:_HALF]}-{code[_HALF:]}"

    def carry(self, visitor: Visitor, code: str) -> Visitor:
        """Both browsers then keep one record, but for the games that this one has played."""
        self._guard.check(visitor, "wrong record codes")
        visitor, meant = self.recognise(visitor), (TRANSFERS.c.code == _hashed(code)) & _is_fresh()
        with self._database.transaction() as connection:
            giver = connection.scalar(TRANSFERS.delete().where(meant).returning(TRANSFERS.c.device))
            if giver == visitor.device:
                raise Refused("own_code", "That is this browser's code. Type it in the other one.")
            if giver:
                theirs = sa.select(RECORDS.c.records).where(RECORDS.c.device == giver)
                return _add(connection, visitor, [*(connection.scalar(theirs) or []), giver])
        self._guard.spend(visitor, "wrong record codes")
        raise Refused("no_such_code", "That code is mistyped, used or too old. Make a new one.")


def _hashed(code: str) -> str:
    return hashlib.sha256(re.sub("[^A-Z]", "", code.upper()).encode()).hexdigest()


def _is_fresh() -> sa.ColumnElement[bool]:
    return TRANSFERS.c.made > time.time() - TRANSFER_LASTS


def _holding(visitor: Visitor, records: list[str]) -> Visitor:
    return replace(visitor, is_owner=OWNER in records, records=tuple(records))


def _add(connection: sa.Connection, visitor: Visitor, gained: list[str]) -> Visitor:
    """Games stay under the records that have them. The rest is found only under the keeper."""
    records = list(dict.fromkeys([*gained, *visitor.records]))
    put(connection, RECORDS, {"device": visitor.device, "records": records})
    joined = _holding(visitor, records)
    for keeper in {visitor.keeper, _holding(visitor, gained).keeper} - {joined.keeper}:
        _copy_belongings(connection, keeper, joined.keeper)
    return joined


def _copy_belongings(connection: sa.Connection, source: str, target: str) -> None:
    """Nothing of the target's is overwritten."""

    def copy(table: sa.Table, row: sa.RowMapping, **changes: str) -> None:
        moved = {**row, **changes}
        there = table.select().where(*(key == moved[key.name] for key in table.primary_key))
        if connection.execute(there).first() is None:
            put(connection, table, moved)

    for table in (PROFILES, DECKS):
        theirs = table.select().where(table.c.device == source)
        for row in connection.execute(theirs).mappings().all():
            copy(table, row, device=target)
    drafts = DRAFTS.select().where(DRAFTS.c.name.startswith(f"{source}:"))
    for row in connection.execute(drafts).mappings().all():
        copy(DRAFTS, row, name=target + row["name"].removeprefix(source))
