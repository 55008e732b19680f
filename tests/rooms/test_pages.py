"""The lobby, the host's tools and the lists of games."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from functools import partial
from random import Random

import pytest
import sqlalchemy as sa

from companion.cli import main
from companion.game import Refused
from companion.games.crimebox.rules.actions import Finish, Pass, Submit, Tell
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.the_case.rules import actions as the_case
from companion.rooms.database import configured_url
from companion.rooms.room import Room
from companion.rooms.tables import GAMES, ROOMS
from companion.ui import saved
from tests.games.crimebox.recap.games import Game
from tests.rooms.devices import Device
from tests.rooms.party import Party, open_app, stranger


@pytest.fixture
def url():
    return configured_url()


@pytest.fixture
def device(app, monkeypatch):
    return partial(Device, monkeypatch, app)


def test_a_lobby_whose_host_is_lost_is_taken_over_however_busy_it_is(app, device):
    party = Party(app, players=2, start=False)
    ann = device(party.guests[0]).play(party.code).tap("Host gone?")
    with pytest.raises(Refused, match="a moment ago"):
        ann.tap("Host from here")
    with app.store.database.transaction() as connection:
        connection.execute(ROOMS.update().values(host_seen=ROOMS.c.host_seen - 600))
    party.change(Room.joined_by, stranger(), name="Cy")
    ann.play(party.code).tap("Host from here")
    with pytest.raises(Refused, match="a moment ago"):
        app.rooms.take_over(party.guests[1], party.code)
    assert "You are Ann" in ann.tap("Start the game").text


@pytest.mark.parametrize("start", [False, True], ids=["lobby", "game"])
def test_a_new_phone_asks_for_its_seat_and_the_host_hands_it_back(app, device, start):
    party = Party(app, players=2, start=start)
    phone = device(stranger()).play(party.code).tap("One of these is my seat").tap("Bo")
    [request] = party.room.claims
    host = device(party.host).play(party.code)
    assert request.number in phone.text
    assert request.number in host.text
    host.tap("Hand the seat back")
    assert party.room.seats_of(phone.visitor) == (1,)
    assert "Host from here" not in phone.play(party.code).text


def test_tapping_the_chosen_game_keeps_its_options(app, device):
    party = Party(app, start=False)
    host = device(party.host).play(party.code).tap("Elite").tap("5").tap("Elite")
    assert party.room.options == {"cases": 5}
    host.tap("Trial")
    assert party.room.options == {}


def test_a_host_on_their_own_phone_sees_their_hand_while_they_wait(app, device):
    party = Party(app, "the-case", players=1, start=False)
    party.change(Room.joined_by, party.host, name="Host")
    app.rooms.start(party.host, party.room)
    hand = [f'data-card="{card.colour} {card.position}"' for card in party.game.view(1).hand]
    phone = device(replace(party.host, on_phone=True)).play(party.code)
    laptop = device(party.host).play(party.code)
    assert [(card in phone.html, card in laptop.html) for card in hand] == [(True, False)] * len(
        hand
    )
    assert hand


def test_skip_and_remove_ask_first_and_a_skipped_writer_keeps_their_box(app, device):
    party = Party(app, "closed-folder", players=2)
    host = device(party.host).play(party.code).tap("Host's tools")
    assert "Remove Ann?" in host.button("Remove")
    assert "Ann's seat to the computer?" in host.button("Let the computer play")
    assert "without waiting for Ann?" in host.button("Skip")
    assert "gave up" not in host.tap("Skip").text
    assert (party.game.waiting_for, Submit() in party.at(0).legal_actions(0)) == ((1,), True)
    party.play((0, Submit("It was the butler.")), (1, Pass()))
    assert (party.game.outcome, party.game.view(None).hearing.teller) == (None, 0)


def caught(app):
    """A game of The Case in which Bo has just accused Ann, and everybody has seen her stack."""
    party = Party(app, "the-case", players=2)
    party.play((0, the_case.Pass()), (0, the_case.Pass()))
    party.play((0, party.at(0).legal_actions(0)[0]), (0, the_case.Declare()))
    party.play((1, party.at(1).legal_actions(1)[0]))
    return party


def test_every_screen_is_told_of_a_take_back_until_it_says_that_it_knows(app, device):
    party = caught(app)
    party.at(party.host).take_back()
    party.play((1, party.at(1).legal_actions(1)[-1]))
    ann, bo = (device(guest).play(party.code) for guest in party.guests)
    assert "The host took back a move “Bo accuses Ann" in ann.text
    assert "took back" not in ann.tap("Got it").text
    assert "took back" in bo.play(party.code).text


def test_a_game_of_memory_is_replayed_only_once_it_is_no_longer_played(app, device):
    party = caught(app)
    bo, game_id = device(party.guests[1]), party.game.id
    assert "Move 0 of" not in bo.past_games(game=game_id).text
    party.change(Room.in_the_lobby, party.host)
    assert "Move 0 of 5" in bo.past_games(game=game_id).text


def test_a_tab_that_is_behind_does_not_end_a_game_that_it_has_not_seen(app, device):
    party = Party(app)
    behind = device(party.host).play(party.code).tap("Host's tools").tap("End this game")
    later = app.rooms.start(party.host, party.room).game
    with pytest.raises(Refused, match="another game"):
        behind.tap("Go back to the lobby")
    assert party.room.game == later
    behind.play(party.code).tap("Host's tools").tap("End this game").tap("Go back to the lobby")
    assert party.room.game is None


def test_lists_are_in_the_visitors_time(app, device, monkeypatch):
    me, ended = stranger(), datetime(2026, 3, 1, 20, 30, tzinfo=UTC).timestamp()
    app.store.create(PRACTICE, PRACTICE.set_up(["Ann"], 1), [me.device], dates=(ended, ended))
    monkeypatch.setattr(saved, "zone", lambda: timezone(timedelta(hours=9)))
    assert "02 Mar 2026, 05:30" in device(me).past_games().text


def store_setup(app, game_id, text):
    with app.store.database.transaction() as connection:
        change = GAMES.update().where(GAMES.c.id == game_id)
        connection.execute(change.values(setup=sa.literal(text, sa.Text)))


def test_a_damaged_game_hides_no_other_is_named_by_doctor_and_can_be_deleted(
    app, url, monkeypatch, capsys
):
    me, setup = stranger(), CLOSED_FOLDER.set_up(["Ann"], 1)
    bad, good = (app.store.create(CLOSED_FOLDER, setup, [me.device]).id for _ in range(2))
    app.close()
    store_setup(app, bad, json.dumps(setup).replace("{", "[", 1))
    (restarted := open_app(url)).close()
    page = Device(monkeypatch, restarted, me).past_games()
    assert ("cannot be opened" in page.text, "Who killed" in page.text) == (True, True)
    monkeypatch.setenv("COMPANION_READER", "words")
    assert main(["doctor"]) == 1
    assert (bad in (said := capsys.readouterr().out), good in said) == (True, False)
    with pytest.raises(Refused):
        restarted.delete(stranger(), bad)
    restarted.delete(me, bad)
    assert main(["doctor"]) == 0


def test_no_changed_byte_of_a_setup_breaks_the_list_of_games(app, device):
    app.close()
    checked = {"cards": [{"id": "place", "kind": "place", "text": "A barn"}], "words": "In a barn."}
    for rules in app.games.rules.values():
        if rules.name == "drill":  # it is dealt from a testimony
            continue
        me, luck = stranger(), Random(rules.name)
        options = checked if rules.name == "check" else None
        setup = rules.set_up(["Ann", "Bo", "Cy", "Di"][: rules.fewest], 1, options)
        game, text = app.store.create(rules, setup, [me.device]), json.dumps(setup)
        for place in luck.sample(range(min(len(text), 900)), 12):
            store_setup(app, game.id, f"{text[:place]}{luck.choice('x9')}{text[place + 1 :]}")
            app.store._replayed.clear()
            listed = device(me).past_games().text
            assert rules.title in listed or "cannot be opened" in listed


def test_two_players_cannot_tick_one_colour_in_the_case(app, device):
    party = Party(app, "the-case", players=2, start=False)
    ann, bo = (device(guest).play(party.code) for guest in party.guests)
    ann.tap("Red")
    with pytest.raises(Refused, match="Ann has that one"):
        bo.tap("Red")
    with pytest.raises(AssertionError, match="not on offer"):
        bo.play(party.code).button("Red")
    bo.tap("Any deck")
    assert [place.pick for place in party.room.places] == ["red", None]


@pytest.mark.parametrize("rules", [PRACTICE, DISPUTE], ids=lambda rules: rules.name)
def test_a_case_played_alone_has_its_board_story_and_recap_in_past_games(app, device, rules):
    me, story = stranger(), "The <b>butler</b> is never the one who did it."
    seat = 0 if rules.most else None
    game = Game(rules, setup=rules.set_up(["Ann"][: rules.most], 1)).do(seat, Tell(story)).rule()
    if rules is PRACTICE:
        game.do(seat, Finish())
    stored = app.store.create(rules, game.setup, [me.keeper], game.log)
    page = device(me).past_games(game=stored.id)
    assert 'class="board"' in page.html
    assert f"“{story}”" in page.text.partition("The recap")[2].partition("Board code")[0]
    assert page.text.count(story) == 2
    assert "<b>butler" not in page.html
    if rules is PRACTICE:
        assert page.tap("Read the full recap").text.count(story) == 3
