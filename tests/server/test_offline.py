"""The `attempts` fixture fails each of these if anything tries the network."""

import json
import subprocess
import sys

from companion.games.crimebox.rules.dispute import DISPUTE
from companion.rooms.visitor import Visitor, new_token
from evaluation.screen import Screen
from evaluation.serving import COMPANION, free_port, server
from tests.support import BOARD, CASE, CASE_FILE

PAGES = ("", "practice", "drill", "play", "dispute", "past-games", "decks", "how-to-play")


def test_an_attempt_would_be_stopped_and_noticed(attempts):
    announce = "import sys; sys.audit('socket.getaddrinfo', 'outside.invalid', 80, 0, 0, 0)"
    assert subprocess.run([sys.executable, "-c", announce], check=False).returncode
    assert attempts.read_text() == "socket.getaddrinfo outside.invalid\n"
    attempts.write_text("")


def test_the_app_shows_every_page_and_rules_with_no_network(store, local, monkeypatch):
    monkeypatch.setenv("COMPANION_READER", "")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    token, setup = new_token(), DISPUTE.set_up([], 0, {"board": BOARD.to_json()})
    game = store.create(DISPUTE, setup, [Visitor.bearing(token).device])
    with server(port := free_port()):
        for page in PAGES:
            Screen(port, token, page, "").close()
        screen = Screen(port, token, "dispute", f"case={game.id}")
        screen.submit("The story", CASE.story)
        screen.wait(lambda: 'class="verdict' in screen.html)
    assert store.load(game.id).state.ruling.reader == "local"


def test_the_command_rules_with_no_network(local, monkeypatch):
    monkeypatch.setenv("COMPANION_READER", "")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    done = subprocess.run(
        [*COMPANION, "check", CASE_FILE, "--json"], capture_output=True, check=False
    )
    assert json.loads(done.stdout)["reader"] == "local"
