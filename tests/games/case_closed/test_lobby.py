"""Choosing a deck, in a lobby and against the computer."""

from dataclasses import replace
from functools import partial

import pytest

from companion.game import Refused
from companion.games.case_closed.pages.shelf import Shelf
from companion.games.case_closed.rules.decks import READY_MADE
from companion.games.case_closed.rules.rules import CASE_CLOSED
from companion.rooms.database import configured_url
from companion.ui import routes
from companion.ui.presentation import pages_of
from companion.ui.room import opening
from tests.rooms.conftest import app  # noqa: F401
from tests.rooms.devices import Device
from tests.rooms.party import Party, stranger

# ruff: noqa: F811
MINE = replace(READY_MADE["night-shift"], name="Owls")


@pytest.fixture
def url():
    return configured_url()


@pytest.fixture
def device(app, monkeypatch):
    return partial(Device, monkeypatch, app)


@pytest.fixture
def picked(app, device):
    """A lobby in which the first guest has picked a deck of their own."""
    party = Party(app, CASE_CLOSED.name, players=2, start=False)
    shelf = Shelf(app.decks(party.guests[0], CASE_CLOSED.name))
    deck_id = shelf.add(MINE)
    device(party.guests[0]).play(party.code).tap("Owls")
    return party, shelf, deck_id


def test_a_deck_edited_after_it_was_picked_is_shown_and_dealt_as_it_is_now(picked, device):
    party, shelf, deck_id = picked
    card = next(iter(MINE.case))
    shelf.rename(deck_id, "Larks")
    shelf.add_copies(deck_id, "case", card, -1)
    assert 'aria-pressed="true"' in device(party.guests[0]).play(party.code).button("Larks")
    host = device(party.host).play(party.code)
    assert "Larks" in host.text
    host.tap("Start the game")
    assert party.game.view(None).agencies[0].deck_name == "Larks"
    assert card not in str(party.game.setup["seats"][0])


def test_a_deck_deleted_or_spoilt_after_it_was_picked_is_not_dealt(picked, device):
    party, shelf, deck_id = picked
    shelf.add_copies(deck_id, "problem", next(iter(MINE.problem)), -1)
    host = device(party.host).play(party.code)
    assert "Owls, which breaks a limit" in host.text
    with pytest.raises(Refused, match="needs exactly 20"):
        host.tap("Start the game")
    shelf.delete(deck_id)
    assert "has been deleted" in host.play(party.code).text
    with pytest.raises(Refused, match="Ann's deck has been deleted"):
        host.tap("Start the game")


def test_solo_play_offers_a_choice_of_deck(app, device, monkeypatch):
    me, went = stranger(), {}
    monkeypatch.setattr(opening, "go", lambda _, **query: went.update(query))
    Shelf(app.decks(me, CASE_CLOSED.name)).add(MINE)
    device(me).play("").tap("Case Closed").tap("Owls")
    game = app.store.load(app.rooms.enter(me, went["room"]).game)
    assert game.view(None).agencies[0].deck_name == "Owls"


def test_the_builder_is_in_the_menu():
    assert pages_of(CASE_CLOSED.name).decks
    assert routes._SHARED["decks"].place is not None
