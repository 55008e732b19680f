"""Games put straight into the store, so that a test can begin where it gets interesting."""

from companion.games.crimebox.rules.slots import PILES
from companion.rooms.room import Place, Room
from companion.rooms.rooms import Rooms
from companion.rooms.visitor import OWNER, Guard, Visitor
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
