"""The server around the pages: its start and end, its cookie, and whom it lets in."""

import json
import os
import re
import shutil
import signal
import sys
from http.client import HTTPConnection
from http.cookies import SimpleCookie

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from companion.games.crimebox.rules.actions import Tell
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.registry import GAMES
from companion.rooms.database import Database, sqlite_url
from companion.rooms.store import Store
from companion.rooms.visitor import OWNER, is_token, new_token
from companion.ui.identity import COOKIE
from evaluation.screen import Screen
from evaluation.serving import answering, free_port, server
from tests.rooms.party import eventually
from tests.support import BOARD, PLAIN_STORY, ROOT

SETUP = DISPUTE.set_up([], 0, {"board": BOARD.to_json()})


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return SimpleCookie(response.getheader("set-cookie", "")).get(COOKIE), response.read()


def is_admitted(port, origin, path="_stcore/stream"):
    try:
        connect(f"ws://127.0.0.1:{port}/{path}", origin=origin, proxy=None, legacy=True).close()
    except InvalidStatus:
        return False
    return True


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_streamlit_run_does_jobs_with_no_visitor_and_ctrl_c_leaves_one_whole_file(
    store, home, tmp_path
):
    game, port = store.create(DISPUTE, SETUP, [OWNER], [(None, Tell(PLAIN_STORY))]), free_port()
    flags = [f"--server.port={port}", "--server.headless=true"]
    command = [sys.executable, "-m", "streamlit", "run", str(ROOT / "streamlit_app.py"), *flags]
    with answering(command, port, cwd=tmp_path) as process:
        eventually(lambda: store.version(game.id) == 2)
        watching = Screen(port, new_token(), "", "")  # whose sockets must not hold the server up
        assert "board" in watching.html
        process.send_signal(signal.SIGINT)
        process.wait(60)
    copy = shutil.copy(home / "companion.sqlite3", tmp_path / "copy")
    assert Store(Database(sqlite_url(copy)), GAMES).load(game.id).state.ruling


def test_a_hosted_app_sets_the_cookie_and_admits_only_its_own_pages(capfd):
    with server(port := free_port(), COMPANION_URL="https://Crimebox.example.org:443/"):
        new, config = get(port, "/_stcore/host-config")
        assert is_token(new.value)
        assert (new["httponly"], new["secure"], new["samesite"]) == (True, "", "strict")
        assert json.loads(config)["blockErrorDialogs"]

        old = {"Cookie": f"{COOKIE}={new.value}", "Referer": "https://crimebox.example.org/"}
        renewed, _ = get(port, "/_stcore/host-config", **old)
        assert (renewed.value, renewed["secure"]) == (new.value, True)
        assert is_token(get(port, "/_stcore/host-config", Cookie=f"{COOKIE}=junk")[0].value)
        # A link on another site brings no cookie, and must not cost the browser its own.
        assert get(port, "/play")[0] is None

        assert is_admitted(port, f"http://127.0.0.1:{port}")
        assert is_admitted(port, "https://crimebox.example.org")
        for foreign in ("https://elsewhere.invalid", f"http://127.0.0.1:{port + 1}", "null"):
            assert not is_admitted(port, foreign)
            assert not is_admitted(port, foreign, "live")
    assert "owner=" not in capfd.readouterr().out


def test_only_the_printed_link_makes_a_browser_the_owner(store, capfd):
    game, token = store.create(DISPUTE, SETUP, [OWNER]), new_token()

    def sees_the_game(token, query=""):
        return "no such game" not in Screen(port, token, "dispute", f"case={game.id}&{query}").html

    with server(port := free_port()):
        [key] = re.findall(r"\?(owner=\S+)", capfd.readouterr().out)
        assert not sees_the_game(token)  # on loopback, with no header of a proxy's
        assert not sees_the_game(token, "owner=")
        assert not sees_the_game(token, "owner=g%C3%BCess")
        assert sees_the_game(token, key)
        assert sees_the_game(token)
        assert not sees_the_game(new_token())


@pytest.mark.skipif(sys.platform != "linux", reason="only there has a thread its own priority")
def test_pages_go_before_the_background(home):
    with server(free_port()) as process:
        threads = psutil.Process(process.pid).threads()
        niceness = {each.id: os.getpriority(os.PRIO_PROCESS, each.id) for each in threads}
    assert niceness[process.pid] == os.nice(0) < max(niceness.values())
