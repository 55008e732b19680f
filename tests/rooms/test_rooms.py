import time

import pytest

from companion.game import Refused
from companion.games.crimebox.rules.actions import (
    Accuse,
    Close,
    Decide,
    Draw,
    Pass,
    Play,
    Rest,
    Submit,
    Tell,
    Vote,
)
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.registry import GAMES
from companion.rooms import rooms
from companion.rooms.room import Room
from companion.rooms.tables import ROOMS, TABLES
from companion.rooms.visitor import Visitor, new_token
from tests.rooms.party import Party, eventually, stranger


def refused(doing, *arguments, **details):
    with pytest.raises(Refused) as caught:
        doing(*arguments, **details)
    return caught.value.name


def test_a_code_is_forgiving_of_case_and_spaces(app):
    party = Party(app, start=False)
    typed = f" {party.code[:2].lower()}-{party.code[2:]}\0 "
    assert app.rooms.enter(stranger(), typed) == party.room


def test_joining_needs_a_new_name_a_free_seat_and_a_lobby(app):
    party = Party(app, "trial", players=7, start=False)
    assert refused(party.change, Room.joined_by, stranger(), name=" ANN") == "same_name"
    assert refused(party.change, Room.joined_by, party.guests[0], name="Twin") == "seated"
    party.change(Room.joined_by, party.host, name="Zed")
    assert refused(party.change, Room.joined_by, stranger(), name="Ivy") == "room_full"
    app.rooms.start(party.host, party.room)
    assert refused(party.change, Room.joined_by, stranger(), name="Ivy") == "started"


def test_only_the_host_starts_and_a_doubled_tap_deals_once(app):
    party = Party(app, start=False)
    lobby = party.room
    assert refused(app.rooms.start, party.guests[0], lobby) == "not_host"
    started = app.rooms.start(party.host, lobby)
    assert refused(app.rooms.start, party.host, lobby) == "stale"
    assert app.past_games(party.host, GAMES.table_games) == [started.game]


def test_nobody_acts_for_another_seat_or_sees_its_cards(app):
    party = Party(app)
    for other in (party.host, party.guests[1], stranger()):
        assert refused(party.at(other).act, 0, Draw("report")) == "not_your_seat"
    party.play((0, Draw("report")))
    for other in (party.host, party.guests[1], stranger()):
        assert (party.at(other).view(0).spread.hand, party.at(other).legal_actions(0)) == ((), [])
    assert len(party.at(0).view(0).spread.hand) == 2


def test_the_hosts_tools_are_the_hosts_alone(app):
    party = Party(app)
    party.play((0, Draw("report")))
    guest, access = party.guests[1], party.at(1)
    assert {
        refused(access.skip, 0),
        refused(access.take_back),
        refused(party.change, Room.without, guest, name="Ann"),
        refused(party.change, Room.left_to_computer, guest, name="Ann"),
        refused(party.change, Room.in_the_lobby, guest),
        refused(app.delete, guest, party.game.id),
    } == {"not_host"}
    assert refused(party.change, Room.hosted_by, guest) == "has_host"


def test_the_tables_decisions_are_not_for_the_teller_or_a_spectator(app):
    party = Party(app, "closed-folder")
    party.play((0, Submit("It was the butler, because he was bored.")))
    decide = party.at(1).legal_actions(None)[1]
    assert refused(party.at(0).act, None, decide) == "not_your_seat"
    assert refused(party.at(stranger()).act, None, decide) == "not_your_seat"
    party.at(1).act(None, decide)
    assert Close() in party.at(party.host).legal_actions(None)


def test_the_host_can_skip_a_player_and_take_that_back(app):
    party = Party(app)
    assert refused(party.at(party.host).skip, 1) == "not_waiting"
    party.at(party.host).skip(0)
    assert party.game.waiting_for == (1,)
    party.at(party.host).take_back()
    assert party.game.waiting_for == (0,)


def test_a_removed_player_is_skipped_from_then_on_but_the_last_one_stays(app):
    party = Party(app, players=2)
    old_page = party.at(0)
    party.change(Room.without, party.host, name="Ann")
    assert refused(old_page.act, 0, Draw("report")) == "not_your_seat"
    party.play((1, Draw("report")), (1, Play(0, "victim")))
    assert party.game.waiting_for == (1,)
    assert refused(party.change, Room.without, party.host, name="Bo") == "last_player"


def test_a_removed_juror_does_not_hold_up_the_verdict(app):
    party = Party(app, "trial", players=4)
    party.change(Room.without, party.host, name="Di")
    party.play((0, Accuse("suspect1")), (0, Tell("She did it.")), (1, Tell("She did not.")))
    party.play((0, Rest()), (1, Rest()), (2, Vote(True)))
    assert eventually(lambda: party.game.outcome).reason == "guilty"


def test_a_seat_is_handed_back_only_by_the_host_and_the_old_device_loses_it(app):
    party, new_phone = Party(app), stranger()
    old_page = party.at(0)
    [claim] = party.change(Room.claimed, new_phone, name="Ann").claims
    assert party.at(new_phone).seats == ()
    assert refused(party.change, Room.settled, new_phone, claim=claim, granted=True) == "not_host"
    party.change(Room.settled, party.host, claim=claim, granted=True)
    assert refused(old_page.act, 0, Draw("report")) == "not_your_seat"
    party.at(new_phone).act(0, Draw("report"))
    assert app.past_games(new_phone, GAMES.table_games) == [party.game.id]


def test_a_rematch_keeps_the_players_and_the_next_one_begins(app):
    party = Party(app)
    first, old_page = party.game, party.at(0)
    party.change(Room.without, party.host, name="Cy")
    app.rooms.start(party.host, party.room)
    assert (party.game.players, party.at(0).seats) == (("Bo", "Ann"), (1,))
    assert refused(old_page.act, 0, Draw("report")) == "stale"
    assert set(app.past_games(party.guests[0], GAMES.table_games)) == {first.id, party.game.id}


def test_a_code_opens_neither_a_one_screen_room_nor_one_long_quiet(app, monkeypatch):
    closed, party = app.rooms.open(stranger(), phones=False), Party(app)
    assert refused(app.rooms.enter, stranger(), closed.code) == "no_such_room"
    monkeypatch.setattr(rooms, "OPEN_FOR", 0)
    time.sleep(0.01)
    assert refused(app.rooms.enter, stranger(), party.code) == "no_such_room"
    assert app.rooms.enter(party.guests[0], party.code).code == party.code


def test_guessing_codes_meets_a_limit_that_a_new_token_does_not_lift(app):
    party = Party(app)
    guesses = [refused(app.rooms.enter, stranger(), "AAAAA") for _ in range(11)]
    assert guesses == ["no_such_room"] * 10 + ["too_many"]
    assert refused(app.rooms.enter, stranger(), party.code) == "too_many"
    assert app.rooms.enter(party.guests[0], party.code) == party.room
    assert app.rooms.enter(stranger("elsewhere"), party.code) == party.room


def test_flooding_with_rooms_or_games_meets_a_limit(app):
    for _ in range(60):
        app.rooms.open(stranger(), phones=True)
    assert refused(app.rooms.open, stranger(), phones=True) == "too_many"
    assert refused(app.begin_alone, stranger(), DISPUTE, DISPUTE.set_up([], 1)) == "too_many"


def test_flooding_with_rulings_meets_a_limit(app):
    party = Party(app, "closed-folder")
    access = party.at(0)
    assert {refused(access.act, 0, Submit("")) for _ in range(60)} == {"empty_story"}
    assert refused(access.act, 0, Submit("So.")) == "too_many"


def test_past_games_are_for_those_who_played_them(app):
    game_id, other = Party(app).game.id, stranger()
    assert app.past_games(other, GAMES.table_games) == []
    for doing in (app.past_game, app.export, app.delete):
        assert refused(doing, other, game_id) == "no_such_game"


def test_the_owner_finds_one_screen_games_from_any_browser(app):
    first, second = (Visitor.bearing(new_token(), is_owner=True) for _ in range(2))
    alone, open_room = (app.rooms.open(first, phones=phones) for phones in (False, True))
    assert app.rooms.enter(second, alone.code).is_hosted_by(second)
    assert not app.rooms.enter(second, open_room.code).is_hosted_by(second)


def everything(app):
    with app.store.database.reading() as connection:
        return str([connection.execute(table.select()).all() for table in TABLES.sorted_tables])


def test_deleting_a_game_leaves_nothing_of_it_and_its_room_goes_back_to_the_lobby(app):
    party = Party(app, "closed-folder")
    party.play((0, Submit("A MARKER in the story.")))
    game, old_page = party.game, party.at(1)
    app.store.save_draft(f"{game.id}:story", "A MARKER in a draft.")
    app.delete(party.host, game.id)
    assert party.room.game is None
    assert not [trace for trace in ("MARKER", game.id) if trace in everything(app)]
    assert refused(old_page.act, 1, Submit("Late."))


def test_the_database_holds_no_token(app):
    token = new_token()
    app.rooms.open(Visitor.bearing(token), phones=True)
    assert token not in everything(app)


def test_a_player_takes_over_only_from_a_host_who_has_stopped_looking(app):
    party = Party(app)

    def ten_minutes_pass():
        with app.store.database.transaction() as connection:
            connection.execute(ROOMS.update().values(host_seen=time.time() - 600))

    ten_minutes_pass()
    app.rooms.versions(party.room, party.host)
    assert refused(app.rooms.take_over, party.guests[0], party.code) == "has_host"
    ten_minutes_pass()
    app.rooms.versions(party.room, party.guests[1])
    assert refused(app.rooms.take_over, stranger(), party.code) == "not_seated"
    assert app.rooms.take_over(party.guests[0], party.code).is_hosted_by(party.guests[0])


def test_a_restarted_game_night_keeps_its_room_only_while_its_game_is_unfinished(app):
    host, night = stranger(), app.rooms.for_the_night()
    seated = app.rooms.change(
        night.code,
        lambda room: room.hosted_by(host).playing(host, "closed-folder", {}).joined_by(host, "Ann"),
    )
    started = app.rooms.start(host, seated)
    assert app.rooms.for_the_night() == started
    app.sit(host, started).act(0, Pass())
    assert app.rooms.for_the_night().code != night.code


def test_one_ipv6_network_counts_as_one_address_and_its_slips_spare_those_who_are_in(app):
    party, watcher = Party(app), stranger("2001:db8::ffff")
    for n in range(10):
        refused(app.rooms.enter, stranger(f"2001:db8::{n}"), "AAAAA")
    assert refused(app.rooms.enter, watcher, party.code) == "too_many"
    assert app.rooms.enter(watcher, party.code, known=True) == party.room


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        *((blank, "bad_name") for blank in ("\u200b", "\u3164", "\u2800 \ufe0f", "\u0301", "\x07")),
        *((twin, "same_name") for twin in ("Zoe\u0308", "Z\u200boë", "\uff3aoë", "zoë\u2060 ")),
    ],
    ids=ascii,
)
def test_a_name_must_be_seen_and_told_from_the_others(name, refusal):
    room = Room("BCDFG", "host", True).joined_by(stranger(), "Zoë")
    assert refused(room.joined_by, stranger(), name) == refusal


@pytest.mark.parametrize("name", ["👩\u200d🔬", "❤\ufe0f", "می\u200cخواهم", "Zoe"], ids=ascii)
def test_joined_emoji_and_scripts_are_seated_as_typed(name):
    room = Room("BCDFG", "host", True).joined_by(stranger(), "Zoë").joined_by(stranger(), name)
    assert room.places[1].name == name


def test_two_players_decide_different_objections_at_once_but_not_the_same_one(app):
    party = Party(app, "closed-folder")
    party.play((0, Submit("It was the butler, because he was bored.")))
    bo, cy, host = party.at(1), party.at(2), party.at(party.host)
    bo.act(None, Decide(0, "overruled"))
    cy.act(None, Decide(1, "sustained"))
    assert refused(host.act, None, Decide(0, "sustained")) == "stale"
    decisions = [c.decision for c in party.game.view(None).hearing.challenges[:3]]
    assert decisions == ["overruled", "sustained", None]


def test_a_page_is_given_only_its_own_moves_and_a_past_game_holds_no_seat(app):
    party = Party(app, "closed-folder")
    party.play((0, Submit("It was the butler.")), (1, Submit("It waits unseen.")))
    assert [entry.action for entry in party.at(0).moves()] == [Submit("It was the butler.")]
    past = app.past_game(party.guests[0], party.game.id)
    assert (party.at(party.host).moves(), past.moves(), past.legal_actions(None)) == ([], [], [])
    assert refused(past.act, 2, Pass()) == "not_your_seat"
    assert (refused(past.take_back), refused(past.finished)) == ("not_host", "not_over")
    assert refused(app.sit_alone, party.guests[0], past.game.rules, past.game.id) == "no_such_game"
