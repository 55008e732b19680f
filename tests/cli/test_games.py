"""`companion simulate` and `companion recap`."""

import json
import re

import pytest

from companion.cli import main
from companion.games.crimebox.casefile import read_case
from companion.games.crimebox.entry import ENTRY
from companion.recap.document import VOICES
from companion.registry import GAMES
from companion.rooms.exports import read_export
from tests.support import CASE_FILE

PLAYED = [
    *(["crimebox", "--mode", rules.name] for rules in ENTRY.modes),
    ["the-case"],
    ["case-closed"],
]


def run(capsys, *arguments):
    status = main([str(argument) for argument in arguments])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("game", PLAYED, ids=lambda game: game[-1])
def test_simulated_games_repeat_and_their_exports_have_recaps(game, tmp_path, capsys):
    games = 1 if game[0] == "crimebox" else 2  # a story takes long to read
    command = ["simulate", *game, "--games", games, "--seed", 5, "--json", "--reader", "words"]
    status, printed, _ = run(capsys, *command, "--out", tmp_path / "new")
    assert (status, printed) == run(capsys, *command)[:2]
    results, files = map(json.loads, printed.splitlines()), sorted((tmp_path / "new").iterdir())
    for result, file in zip(results, files, strict=True):
        export = read_export(file.read_bytes(), GAMES)
        assert result["winners"] == list(export.rules.outcome(export.steps()[-1].after).winners)
    status, markdown, _ = run(capsys, "recap", file, "--voice", "newspaper")
    assert (status, markdown[:2]) == (0, "# ")
    assert all(result["players"][seat] in markdown for seat in result["winners"])
    for voice in VOICES:
        short = run(capsys, "recap", file, "--short", "--voice", voice)[1]
        assert 20 < len(re.findall(r"\S*\w\S*", short)) <= 120
        assert all(result["players"][seat] in short for seat in result["winners"])
        assert ("board code" in short) == (game[0] == "crimebox")
    page = run(capsys, "recap", file, "--html")[1]
    assert page.startswith("<!doctype html>")
    assert ('class="board"' in page) == (game[0] == "crimebox")
    assert not re.search(r"<script|<link|<img|src=|url\((?!data:)", page)


def test_a_players_markup_stays_text_in_the_html_case_file(tmp_path, capsys):
    run(capsys, "simulate", "crimebox", "--seed", 1, "--reader", "words", "--out", tmp_path)
    [file] = tmp_path.glob("*.json")
    file.write_text(file.read_text("utf-8").replace('"Ash"', '"<img src=x>"'), "utf-8")
    page = run(capsys, "recap", file, "--html")[1]
    assert ("<img" in page, "&lt;img src=x&gt;" in page) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "the-case", "--mode", "trial"], "--mode is for crimebox"),
        (["simulate", "the-case", "--players", "5"], "takes 2 to 4 players"),
        (["simulate", "the-case", "--out", CASE_FILE], "cannot be written to"),
        (["recap", CASE_FILE], "a case file, not a game"),
        (["recap", "no-such-file.json"], "no-such-file.json: cannot be read"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arguments, cause, capsys):
    status, printed, complaint = run(capsys, *arguments)
    assert (status, printed, cause in complaint) == (2, "", True)


def test_a_case_with_namesakes_opens_but_is_not_ruled_on(tmp_path, capsys):
    case = json.loads(CASE_FILE.read_text("utf-8"))
    case["cards"][2]["name"] = case["cards"][1]["name"].upper()
    (file := tmp_path / "twins.json").write_text(json.dumps(case), "utf-8")
    assert len(read_case(file.read_bytes()).board) == len(case["cards"])
    status, printed, complaint = run(capsys, "check", file, "--reader", "words")
    assert (status, printed, "case 1: two people are called" in complaint) == (2, "", True)
