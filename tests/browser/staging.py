"""Games put straight into the store, so that a test can begin where it gets interesting."""

from contextlib import suppress
from random import Random

from companion.game import Refused
from companion.games.crimebox.rules.slots import PILES
from companion.rooms.room import COMPUTER, Place, Room
from companion.rooms.rooms import Rooms
from companion.rooms.visitor import OWNER, Guard, Visitor, new_token
from companion.ui.identity import COOKIE
from tests.support import BOARD

PLAYED = BOARD.of_kind(*PILES)


def stacked(setup):
    """Puts the decks in an order that lets the players build the known board."""
    setup["board"] = BOARD.to_json()[:7]
    for kind, pile in setup["piles"].items():
        fields = ("kind", "text", "sample", "of")
        wanted = [
            {k: v for k, v in c.to_json().items() if k in fields} for c in BOARD.of_kind(kind)
        ]
        for card in wanted:
            pile.remove(card)
        for n, card in enumerate(wanted):
            pile.insert(2 * n, card)
    return setup


def on_one_screen(store, rules, setup, log=()):
    """The game, and the path of its page."""
    game, rooms = store.create(rules, setup, [OWNER], log), Rooms(store, Guard())
    code = rooms.open(Visitor(OWNER), phones=False).code
    places = tuple(Place(name, OWNER) for name in game.players)
    rooms.change(code, lambda _: Room(code, OWNER, False, rules.name, places=places, game=game.id))
    return game, f"/play?room={code}"


def on_phones(store, visit, address, rules, setup, log=(), computers=()):
    """The game, and a phone for each seat but the computers'."""
    tokens = {name: new_token() for name in setup["players"] if name not in computers}
    devices = {name: Visitor.bearing(token).device for name, token in tokens.items()}
    game, rooms = store.create(rules, setup, devices.values(), log), Rooms(store, Guard())
    host = Visitor.bearing(new_token())
    code = rooms.open(host, phones=True).code
    places = tuple(Place(name, devices.get(name, COMPUTER)) for name in game.players)
    room = Room(code, host.device, True, rules.name, places=places, game=game.id)
    rooms.change(code, lambda _: room)
    phones = [visit(phone=True) for _ in tokens]
    for phone, token in zip(phones, tokens.values(), strict=True):
        phone.context.add_cookies([{"name": COOKIE, "value": token, "url": address}])
        phone.goto(f"{address}/play?room={code}", wait_until="commit")
    return game, phones


def latest(store, page):
    code = page.url.partition("room=")[2]
    with_owner = Visitor("", is_owner=True)
    return store.load(Rooms(store, Guard()).enter(with_owner, code).game)


def play_on(store, game, until):
    """Plays the first legal card again and again."""
    while not until(game):
        seat = game.waiting_for[0]
        game = store.act(game, seat, game.legal_actions(seat)[0])
    return game


def hurried(store, game, until=lambda game: False):
    """Plays every seat as the computer would. The app hears late of another process's moves."""
    choose, random = store.games.entry(game.rules).computer, Random(0)
    while not ((game := store.load(game.id)).outcome or until(game)):
        seat = game.waiting_for[-1]
        with suppress(Refused):  # the app's own computer was quicker
            store.act(game, seat, choose(game.view(seat), seat, game.legal_actions(seat), random))
    return game
