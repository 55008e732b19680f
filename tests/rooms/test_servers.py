"""The real app, over real Streamlit connections."""

import multiprocessing
import os
import re
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from companion.cli import main
from companion.games.crimebox.decks import deck
from companion.games.crimebox.rules.slots import PILES
from companion.registry import GAMES
from companion.rooms.database import Database, configured_url
from companion.rooms.rooms import Rooms
from companion.rooms.store import Store
from companion.rooms.visitor import Guard, Visitor, new_token
from evaluation.screen import Screen
from evaluation.seating import seated
from evaluation.serving import fetch, free_port, server
from tests.rooms.party import eventually

STORY = "It was the butler, because he was bored."
CARD_TAPS = ('class="deck ', 'class="card ', 'class="slot ')
HOLDING = r'class="card \w+" aria-pressed="false"'


def screens(rooms, ports, game, players):
    """The room, its shared screen and its phones, dealt out over the servers."""
    room, tokens = seated(rooms, game, players)
    query = f"room={room.code}"
    return room, [
        Screen(ports[n % len(ports)], token, "play", query, keep=True)
        for n, token in enumerate(tokens)
    ]


def serve(port, url):
    os.environ.update(COMPANION_DATABASE_URL=url, COMPANION_READER="words", COMPANION_MODEL="")
    main(["play", "--no-browser", "--port", str(port)])


def is_up(port):
    with suppress(OSError):
        return fetch(f"http://127.0.0.1:{port}/_stcore/health")


def one_move(screen):
    """Makes whatever move the page offers, and returns once the page has shown it."""
    moves = 'class="slot |class="deck |"Pass"|Open the next case'
    screen.wait(lambda: screen.buttons(f"{moves}|{HOLDING}"))
    if not screen.buttons(moves):
        screen.tap(HOLDING)
    screen.tap(moves)
    assert 'role="alert"' not in screen.html


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_killing_the_server_at_fifty_random_moments_loses_no_acknowledged_action():
    forks = multiprocessing.get_context("forkserver")  # so that a start takes no time to import
    forks.set_forkserver_preload([__name__, "tests.rooms.preloaded"])
    url, random, token = configured_url(), Random(4), new_token()
    rooms, host = Rooms(Store(Database(url), GAMES), Guard()), Visitor.bearing(token)
    code = rooms.open(host, phones=False).code
    rooms.change(code, lambda room: room.playing(host, "elite", {"cases": 10}))
    room = rooms.change(code, lambda room: room.joined_by(host, "Ann").joined_by(host, "Bo"))
    game_id, log = rooms.start(host, room).game, ()
    for _ in range(50):
        app, acknowledged = forks.Process(target=serve, args=(port := free_port(), url)), len(log)
        app.start()
        try:
            eventually(lambda: is_up(port))
            screen, moves = Screen(port, token, "play", f"room={code}"), random.randint(1, 3)
            with suppress(ConnectionError):
                while True:
                    one_move(screen)
                    acknowledged += 1
                    if acknowledged == len(log) + moves:
                        threading.Timer(random.uniform(0, 0.1), app.kill).start()
        finally:
            app.kill()
            app.join()
        stored = Store(Database(url), GAMES).load(game_id).entries
        assert stored[: len(log)] == log
        assert len(log) < acknowledged <= len(stored) <= acknowledged + 1
        log = stored


def test_two_app_processes_on_one_postgres_finish_one_game_together(postgres):
    ports, settings = (free_port(), free_port()), {"COMPANION_READER": "words"}
    with (
        server(ports[0], COMPANION_DATABASE_URL=postgres, **settings),
        server(ports[1], COMPANION_DATABASE_URL=postgres, **settings),
    ):
        store = Store(Database(postgres), GAMES)
        room, everyone = screens(Rooms(store, Guard()), ports, "trial", 4)
        _, prosecutor, defence, *jurors = everyone
        for phone in everyone[1:]:
            for tap in CARD_TAPS:
                phone.tap(tap)
        prosecutor.tap(">Accuse ")
        prosecutor.tap("Go to trial")
        prosecutor.submit("The indictment", STORY)
        defence.submit("The pleading", "That is not what happened at all.")
        defence.tap("Put this question")
        prosecutor.submit("Your answer", "It was a dark night.")
        for counsel in (prosecutor, defence):
            counsel.wait(lambda: "It was a dark night" in counsel.html)  # noqa: B023
            counsel.tap("No further questions")
        for juror in jurors:
            juror.tap('"Guilty"')
        for screen in everyone:
            screen.wait(lambda: "is guilty" in screen.html)  # noqa: B023
    game = store.load(room.game)
    assert game.outcome.winners == (0, 2, 3)
    assert [type(entry.action).__name__ for entry in game.entries].count("Rule") == 3


def test_a_message_that_comes_again_counts_once_and_a_late_one_is_explained():
    store, port = Store(Database.open(), GAMES), free_port()
    with server(port, COMPANION_READER="words"):
        room, [_, phone] = screens(Rooms(store, Guard()), [port], "closed-folder", 1)
        [(_, give_up)] = phone.buttons("Give up")
        words = {"draft": f"{room.game}:story:0:0", "base": "", "text": STORY, "submit": "main"}

        def post(message):
            runs = phone.runs
            phone.post(message)
            phone.wait(lambda: phone.runs > runs and "Add to the story" in phone.html)

        for _ in range(2):
            post({**words, "id": "first"})
            assert 'role="alert"' not in phone.html
        post({"tap": give_up})
        phone.wait(lambda: "moved on before your tap" in phone.html)
        post({**words, "base": STORY, "text": f"{STORY} And late."})
        phone.wait(lambda: "were not added" in phone.html and "And late." in phone.html)
        post({**words, "draft": (rivals := f"{room.game}:story:1:0")})
    assert (store.version(room.game), store.draft(rivals)) == (2, None)


def test_a_marker_planted_in_each_secret_reaches_no_other_seats_page(monkeypatch):
    marked = [
        replace(card, text=f"MARKER{card.kind}{n}X") if card.kind in PILES[:2] else card
        for n, card in enumerate(deck.STANDARD.cards)
    ]
    monkeypatch.setattr(deck, "STANDARD", deck.Deck.of(marked))
    store, port = Store(Database.open(), GAMES), free_port()
    with server(port, COMPANION_READER="words"):
        room, everyone = screens(Rooms(store, Guard()), [port], "trial", 4)
        everyone.append(Screen(port, new_token(), "play", f"room={room.code}", keep=True))
        _, prosecutor, defence, first, second, _ = everyone
        prosecutor.tap('class="deck evidence')
        hand = {card.text for card in store.load(room.game).state.spread.hand}
        prosecutor.tap(">Accuse ")
        prosecutor.tap("Go to trial")
        prosecutor.wait(lambda: "The indictment" in prosecutor.html)
        [draft] = [key for key, data in prosecutor.shown.items() if '"draft"' in data]
        prosecutor.send(draft, "submit", {"text": STORY})
        defence.submit("The pleading", "That is not what happened at all.")
        prosecutor.tap("No further questions")
        defence.tap("No further questions")
        first.submit("To the other jurors", "MARKERjuryX")
        for screen in everyone:
            screen.wait(lambda: "0 of 2 have voted" in screen.html)  # noqa: B023
        second.wait(lambda: "MARKERjuryX" in second.html)
        before = [screen.html for screen in everyone]
        first.tap('"Guilty"')
        for screen in everyone:
            screen.wait(lambda: "1 of 2 have voted" in screen.html)  # noqa: B023
        seen = [set(re.findall(r"MARKER\w+?X", s.received.decode("latin-1"))) for s in everyone]
        assert seen == [set(), hand, set(), {"MARKERjuryX"}, {"MARKERjuryX"}, set()]
        briefed = [b"Your brief from the arbiter" in screen.received for screen in everyone]
        assert briefed == [screen is defence for screen in everyone]
        unchanged = [
            s.html.replace("1 of 2", "0 of 2") == old
            for s, old in zip(everyone, before, strict=True)
        ]
        assert unchanged == [screen is not first for screen in everyone]
        hashes = [
            place.device.encode() for place in Rooms(store, Guard()).of_game(room.game).places
        ]
        assert not [device for device in hashes for s in everyone if device in s.received]
