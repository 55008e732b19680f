import json
from random import Random

import pytest

from companion.game import Refused
from companion.games.crimebox.casefile import dump
from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.rules.actions import Deliberate, Vote
from companion.games.crimebox.rules.trial import TRIAL
from companion.registry import GAMES
from companion.rooms.exports import Export, read_export
from companion.text.json_files import FileError
from tests.games.crimebox.rules.playing import NAMES, random_log
from tests.rooms.logs import jury_out
from tests.rooms.party import stranger
from tests.support import CASE

SETUP, _, OPENING = jury_out(4, ())
LOG = [*OPENING, (2, Deliberate("MARKER")), (2, Vote(True)), (3, Vote(False))]
FILE = Export(TRIAL, SETUP, LOG).dump()


@pytest.mark.parametrize("rules", ENTRY.modes, ids=lambda rules: rules.name)
def test_an_exported_game_is_imported_whole(app, rules):
    me, other, setup = stranger(), stranger(), rules.set_up(NAMES[:4], 3)
    game = app.store.create(rules, setup, [me.device], random_log(rules, setup, Random(1)))
    exported = app.export(me, game.id).dump()
    copy = app.take_in(other, exported.encode("utf-16"))
    assert (copy.view(None), copy.outcome) == (game.view(None), game.outcome)
    assert app.export(other, copy.id).dump() == exported


def test_the_deliberation_is_never_exported():
    assert "MARKER" not in FILE
    assert TRIAL.outcome(read_export(FILE.encode(), GAMES).steps()[-1].after).reason == "acquitted"


def test_a_game_in_play_can_only_be_saved_as_a_case_file_which_holds_no_secret(app):
    game = app.store.create(TRIAL, SETUP, [(me := stranger()).device], LOG[:-1])
    with pytest.raises(Refused, match="once it is over"):
        app.export(me, game.id)
    saved = json.loads(dump(TRIAL.case(game.state)))
    assert saved == {"format": 1, "cards": SETUP["board"], "story": "She did it."}


def changed(change):
    data = json.loads(FILE)
    change(data)
    return json.dumps(data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        (FILE[:500], "not valid JSON"),
        ("[" * 5000, "nested deeper"),
        (" " * 10_000_001, "limit of 10 MB"),
        ("[]", "not a game export"),
        (dump(CASE), "a case file, not a game"),
        (changed(lambda d: d.update(format=2)), "in format 2"),
        (changed(lambda d: d.update(game="chess")), "no game called 'chess'"),
        (changed(lambda d: d.pop("log")), "'log' is a required property"),
        (changed(lambda d: d["setup"].pop("piles")), "the setup: 'piles' is missing"),
        (
            changed(lambda d: d["setup"]["board"].pop(0)),
            "the setup: .* no identity card for victim",
        ),
        (changed(lambda d: d["setup"].update(board=7)), "the setup: "),
        (changed(lambda d: d["setup"]["roles"].pop()), "the setup: Nobody is lawyer 3"),
        (changed(lambda d: d["log"][0].update(seat=7)), "move 1: That can't be done now"),
        (changed(lambda d: d["log"][0].update(seat=-1)), "log/0/seat"),
        (changed(lambda d: d["log"][1]["action"].update(story=[])), "move 2: story: "),
        (changed(lambda d: d["log"][1]["action"].update(type="x")), "move 2: .* no action called"),
        (changed(lambda d: d["log"][2]["action"]["ruling"].update(cards={})), "move 3: The ruling"),
        (changed(lambda d: d["log"].pop()), "never ends"),
        (
            changed(lambda d: d.update(log=d["log"][:1] * 20_001)),
            "^this game has 20,001 .* 20,000$",
        ),
        (changed(lambda d: d.update(ended="yesterday")), "ended: not a time"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_export_is_refused_with_its_place_and_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        read_export(text.encode(), GAMES)


def test_a_seat_that_was_saved_as_a_decimal_is_still_a_seat():
    assert read_export(FILE.replace('"seat": 2', '"seat": 2.0').encode(), GAMES).steps()


def test_a_game_keeps_its_dates_through_export_deletion_and_import(app):
    me, dates = stranger(), (1_700_000_000.0, 1_700_000_600.0)
    game = app.store.create(TRIAL, SETUP, [me.device], LOG, dates)
    exported = app.export(me, game.id).dump()
    assert json.loads(exported)["ended"] == "2023-11-14T22:23:20+00:00"
    app.delete(me, game.id)
    copy = app.store.load(app.take_in(me, exported.encode()).id)
    assert (copy.created, copy.updated) == dates


def test_a_game_that_is_imported_again_counts_once_and_another_on_its_deal_is_kept(app):
    me = stranger()
    played = app.store.create(TRIAL, SETUP, [me.device], LOG)
    assert {app.take_in(me, FILE.encode()).id for _ in range(2)} == {played.id}
    other = app.take_in(me, FILE.replace("She did it.", "She did.").encode())
    assert set(app.past_games(me, [TRIAL])) == {played.id, other.id}
    assert len(app.past_games(me, [TRIAL])) == 2
