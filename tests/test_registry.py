import re

from companion.cli import main
from companion.entry import Registry
from companion.registry import GAMES
from companion.rooms.app import App
from companion.rooms.database import Database
from companion.ui import markup
from tests.rooms.devices import Device
from tests.rooms.party import eventually, stranger
from tests.support import ROOT


def test_a_game_from_one_folder_and_one_line_is_played_told_and_simulated(monkeypatch, capsys):
    for name, value in vars(Registry(*GAMES.packages, "tests.toy")).items():
        monkeypatch.setattr(GAMES, name, value)
    monkeypatch.setattr(markup, "_templates", markup._templates.__wrapped__)
    monkeypatch.setenv("COMPANION_READER", "words")
    monkeypatch.setenv("COMPANION_PACE", "0")
    app, me = App(Database.open(), GAMES), stranger()
    code = app.rooms.open(me, phones=False).code
    app.rooms.change(code, lambda room: room.joined_by(me, "Ann"))

    screen = Device(monkeypatch, app, me).play(code).tap("Matches").tap("Add a computer player")
    assert "4 matches are left" in screen.tap("Start the game").text
    screen.tap("Take 1")
    eventually(lambda: "1 matches are left" in screen.play(code).text)
    assert "Ann took the last match" in screen.tap("Take 1").text

    game_id = app.rooms.enter(me, code).game
    assert "A heap of 0 Matches · Ann, Ash · won by Ann" in screen.past_games().text
    assert "Move 0 of 3" in screen.past_games(game=game_id).text
    assert app.take_in(stranger(), app.export(me, game_id).dump().encode()).outcome.winners == (0,)
    app.close()
    assert main(["simulate", "matches", "--seed", "1"]) == 0
    assert "won by Birch (last match) in 2 moves" in capsys.readouterr().out


def test_no_page_reaches_round_the_app_to_its_store():
    package = ROOT / "companion"
    pages = [*package.glob("ui/**/*.py"), *package.glob("games/*/pages/**/*.py")]
    reaching = re.compile(r"\._?(?:store|database|game\.state)\b(?! import)")
    assert len(pages) > 50
    assert [page.name for page in pages if reaching.search(page.read_text("utf-8"))] == []
