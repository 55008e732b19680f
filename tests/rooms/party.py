import time
from functools import partial

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.referee import CrimeboxReferee
from companion.registry import GAMES
from companion.rooms.app import App
from companion.rooms.database import Database
from companion.rooms.room import Room
from companion.rooms.visitor import Visitor, new_token
from tests.games.crimebox.rules.playing import NAMES


def open_app(url, chat=None):
    """An app that needs no reading model."""
    arbiter = Arbiter("chat" if chat else "words", chat, beside_chat="words")
    return App(Database(url), GAMES, chat, {"crimebox": CrimeboxReferee(arbiter)})


def stranger(address="here"):
    return Visitor.bearing(new_token(), address)


def eventually(look):
    """What `look` gives, once the background has made it true."""
    for _ in range(3000):
        if found := look():
            return found
        time.sleep(0.02)
    raise AssertionError("it never happened")


class Party:
    """A host's screen and some phones, in a room."""

    def __init__(self, app, game="investigation", players=3, computers=0, *, start=True):
        self.app, self.host = app, stranger()
        self.guests = [stranger() for _ in range(players)]
        self.code = app.rooms.open(self.host, phones=True).code
        self.change(Room.playing, self.host, rules=game, options={})
        for guest, name in zip(self.guests, NAMES, strict=False):
            self.change(Room.joined_by, guest, name=name)
        for _ in range(computers):
            self.change(Room.with_computer, self.host)
        if start:
            app.rooms.start(self.host, self.room)

    @property
    def room(self):
        return self.app.rooms.enter(self.host, self.code)

    @property
    def game(self):
        return self.app.store.load(self.room.game)

    def change(self, change, visitor, **details):
        return self.app.rooms.change(self.code, partial(change, visitor=visitor, **details))

    def at(self, who):
        """The access of a visitor, or of the guest with this number."""
        return self.app.sit(self.guests[who] if isinstance(who, int) else who, self.room)

    def play(self, *steps):
        for seat, action in steps:
            eventually(self._is_idle)
            self.at(self.host if seat is None else seat).act(seat, action)
        eventually(self._is_idle)

    def _is_idle(self):
        return not self.app.store.jobs.pending()
