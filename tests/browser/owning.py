"""Staged games belong to the computer, so a test's browser is its owner."""

from companion.rooms.database import Database
from companion.rooms.records import Records
from companion.rooms.visitor import Guard, Visitor, new_token
from companion.ui.identity import COOKIE


def own_the_computer(context):
    """As if it had opened the printed link. Clearing its cookies makes it a stranger."""
    if not context.cookies():
        token, database = new_token(), Database.open()
        Records(database, Guard()).make_owner(Visitor.bearing(token))
        database.engine.dispose()
        context.add_cookies([{"name": COOKIE, "value": token, "url": "http://127.0.0.1"}])
