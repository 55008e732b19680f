"""What a box remembers, and what is dealt from it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import streamlit as st

from companion.game import Refused
from companion.games.crimebox.casefile import read_case
from companion.games.crimebox.decks.deck import STANDARD, Deck
from companion.games.crimebox.decks.spreadsheet import example_file, read_deck
from companion.games.crimebox.pages.box import laying
from companion.games.crimebox.pages.box.invitations import invite
from companion.games.crimebox.pages.box.picker import Choice, typed_card
from companion.games.crimebox.pages.box.shelf import own_deck, own_shelf
from companion.games.crimebox.pages.box.table import Table
from companion.games.crimebox.rules.cards import PEOPLE
from companion.games.crimebox.rules.slots import Slot
from companion.ui.identity import visitor
from companion.ui.room.lobby import Lobby
from companion.ui.services import drafts
from tests.games.crimebox.pages.tab import Tab
from tests.rooms.party import Party
from tests.support import CASE_FILE, FIXTURES

PLACE = Slot("scene", "place")


@pytest.fixture
def table(app):
    return Table(visitor().keeper)


def remembered(table):
    return [card.text for card in table.shelf.usual().deck.cards]


def test_a_slip_that_is_mended_leaves_the_box_but_an_earlier_boards_card_stays(table):
    table.pin(PLACE, typed_card("place", "In the frest"))
    table.pin("place", typed_card("place", "In the forest"))
    assert remembered(table) == ["In the forest"]
    table.settle()
    table.pin("place", typed_card("place", "In the fortress"))
    assert remembered(table) == ["In the forest", "In the fortress"]


def test_undo_takes_back_from_the_box_only_what_its_step_added(table):
    victim, known = Slot("victim", "identity"), typed_card("identity", "Tom, baker")
    table.shelf.remember([known])
    for words in ("Knife", "Tom, baker", "Tom, vet"):
        table.pin(victim, typed_card("identity", words))
        table.undo(table.version())
        assert table.shelf.usual().deck.cards == (known,)
    table.pin(PLACE, typed_card("place", "A shed"))
    table.settle()
    table.undo(table.version())
    assert "A shed" in remembered(table)


def test_a_slip_that_is_taken_off_leaves_the_box_once_its_card_is_pinned(table):
    for words in ("A shed", "fo", "In the forest"):
        table.pin(PLACE, typed_card("place", words))
        table.change(lambda now: now.without("place"))
    assert remembered(table) == ["A shed", "In the forest"]


@pytest.mark.parametrize("typed", ["", "A red torch"])
def test_a_sheet_that_was_opened_on_a_card_spares_the_one_that_took_its_id(table, typed):
    table.pin(Slot("suspect1", "evidence"), typed_card("evidence", "Torch"))
    _, places = laying._places(table.read()[0])
    [opened] = [key for key, place in places.items() if place.words == "Torch"]
    laying._choose(table, Choice(opened, None))  # on another phone
    table.pin(Slot("suspect2", "evidence"), typed_card("evidence", "Knife"))
    with pytest.raises(Refused, match="changed or taken off"):
        laying._choose(table, Choice(opened, typed_card("evidence", typed) if typed else None))
    assert [(card.id, card.text) for card in table.read()[0].cards] == [("e1", "Knife")]
    assert not typed or typed in remembered(table)


def test_a_card_that_is_only_like_another_is_no_slip(table):
    slot = Slot("suspect1", "relation", "victim")
    for role in ("father", "mother"):
        table.pin(slot, typed_card("relation", f"{{a}} is the {role} of {{b}}"))
        table.change(lambda now: now.without(now.cards[0].id))
    assert len(remembered(table)) == 2


def test_a_stored_card_form_becomes_the_board_once(table):
    """The fixture is what the last release with a form stored for that case file."""
    form = json.loads((FIXTURES / "card-form-1.json").read_text())
    drafts().save_draft(f"{table.keeper}:card-form", form)
    case = read_case(CASE_FILE.read_bytes())
    moved = table.read()[0].case()
    assert moved.story == case.story
    assert sorted(map(moved.board.describe, moved.board)) == sorted(
        map(case.board.describe, case.board)
    )
    table.clear()
    assert (table.read()[0].cards, case.board["place"].text in remembered(table)) == ((), True)


def test_a_card_that_comes_second_to_a_slot_is_kept_in_the_box(table):
    table.pin(PLACE, typed_card("place", "A shed"))
    with pytest.raises(Refused, match="“A pier” is kept in the box"):
        table.pin(PLACE, typed_card("place", "A pier"))
    assert ([c.text for c in table.read()[0].cards], remembered(table)) == (
        ["A shed"],
        ["A shed", "A pier"],
    )


def test_phones_that_pin_at_once_lose_nothing_and_undo_only_what_they_saw(table):
    table.pin(PLACE, typed_card("place", "A shed"))
    seen = table.version()
    with ThreadPoolExecutor(4) as phones:
        list(phones.map(lambda p: table.pin(Slot(p, "report"), typed_card("report", p)), PEOPLE))
    with pytest.raises(Refused, match="nothing was undone"):
        table.undo(seen)
    assert (len(table.read()[0].cards), len(remembered(table))) == (5, 5)


def test_a_box_is_named_edited_and_told_what_it_lacks(app):
    shelf = own_shelf()
    first, second = shelf.add("Ours", Deck()), shelf.add("ours", read_deck(example_file()))
    assert [box.name for box in shelf.boxes().values()] == ["Ours", "ours 2"]
    with pytest.raises(Refused, match="Another box"):
        shelf.rename(second, " OURS ")
    shelf.swap(first, None, ann := typed_card("identity", "Ann"))
    shelf.swap(first, ann, typed_card("identity", "Ann, vet"))
    with pytest.raises(Refused, match="of that name already"):
        shelf.swap(first, None, ann)
    with pytest.raises(Refused, match="Add 3 identity cards, 1 place card"):
        shelf.deal_from(first)
    shelf.deal_from(second)
    assert own_deck() == read_deck(example_file())
    for card in own_deck().pile("place"):
        shelf.swap(second, card, None)
    with pytest.raises(Refused, match=r"“ours 2” is too small for a board\. Add 1 place card"):
        own_deck()
    shelf.delete(second)
    assert own_deck() == STANDARD


def test_a_lobby_deals_from_its_hosts_box(app):
    party, deck = Party(app, "closed-folder", start=False), read_deck(example_file())
    app.decks(party.host, "crimebox").save("ours", {"name": "Ours", **deck.to_json()})
    st.session_state["visitor"] = party.host
    Tab(lambda: Lobby(party.room).show()).tap("Ours").tap("Start the game")
    assert {card.text for card in party.game.view(None).board} <= {
        "",
        *(c.text for c in deck.cards),
    }


@pytest.mark.usefixtures("app")
def test_a_code_is_given_again_for_the_same_page_and_subject_only():
    code = invite("decks", {"box": "first"})
    assert invite("dispute", {"box": "first"}) != code
    assert invite("decks", {"box": "first"}) == code
    assert invite("decks", {"box": "second"}) != code
