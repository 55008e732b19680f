"""Laying a board out, with no page and no store."""

import pytest

from companion.game import Refused
from companion.games.crimebox.decks.deck import deal, printed
from companion.games.crimebox.pages.board import face
from companion.games.crimebox.pages.box.form_migration import migrate_form
from companion.games.crimebox.pages.box.layout import Layout
from companion.games.crimebox.pages.box.picker import typed_card
from companion.games.crimebox.pages.box.ties import readings
from companion.games.crimebox.rules.cards import Card
from companion.games.crimebox.rules.slots import Slot, slot_of
from tests.support import BOARD

WHOLE = Layout(BOARD.cards, "A story.")


def test_any_dealt_board_can_be_laid_out_slot_by_slot():
    board, layout = deal(3, 29), Layout()
    for card in board:
        slot = slot_of(board, card)
        layout = layout.pinned(slot, printed(card), reverse=card.between[:1] == (slot.link,))
    assert (layout.case().board, layout.free_slots()) == (board, [])
    assert Layout.from_json(layout.to_json()) == layout


@pytest.mark.parametrize(
    "step",
    [
        Layout.cleared,
        lambda layout: layout.without("victim"),
        lambda layout: layout.changed("place", Card("", "place", "A shed")),
        lambda layout: layout.replaced(deal(1), "Another story."),
    ],
)
def test_whatever_takes_a_card_away_can_be_undone(step):
    assert step(WHOLE).cards != WHOLE.cards
    assert step(WHOLE).undone() == WHOLE


def test_evidence_takes_its_lab_result_along_and_no_id_comes_twice():
    lab = BOARD.of_kind("lab")[0]
    left = WHOLE.without(lab.on)
    assert lab not in left.cards
    again = left.pinned(slot_of(BOARD, BOARD[lab.on]), Card("", "evidence", "An axe"))
    assert len(again.case().board) == len(BOARD) - 1


def test_a_person_keeps_their_other_names_and_takes_nobody_elses():
    layout = Layout(BOARD.with_alias("suspect1", "the coach").cards)
    renamed = layout.changed("suspect1", typed_card("identity", "Zoë Li"))
    assert renamed.case().board["suspect1"].aka == ("the coach",)
    with pytest.raises(Refused, match="Suspect 1 is called Zoë Li already"):
        renamed.changed("suspect3", typed_card("identity", "zoe  LI, nurse"))


def test_nicknames_last_as_long_as_their_story():
    layout = Layout(BOARD.with_alias("suspect1", "Peggy").cards, "Peggy did it.")
    slot, person = Slot("suspect1", "identity"), printed(BOARD["suspect1"])
    off = layout.without("suspect1")
    assert off.pinned(slot, person).case() == layout.case()
    assert off.pinned(slot, typed_card("identity", "Zoë Li")).board["suspect1"].aka == ()
    assert layout.handed_on().case() == Layout(BOARD.cards).case()


def test_a_step_is_named_as_the_board_reads():
    for card in BOARD.of_kind("lab", "relation"):
        assert face(BOARD, card)[:20] in WHOLE.without(card.id).history[-1].label


def test_a_board_needs_its_people_and_a_slot_takes_one_card():
    with pytest.raises(Refused, match="Suspect 2 needs a name"):
        WHOLE.without("suspect2").case()
    with pytest.raises(Refused, match="no longer free"):
        WHOLE.pinned(Slot("scene", "place"), Card("", "place", "A shed"))


@pytest.mark.parametrize(
    ("typed", "person"),
    [
        ("Tom Hale", ("Tom Hale", "", "")),
        ("tom o'hale", ("Tom O'Hale", "", "")),
        ("Tom Hale,He", ("Tom Hale", "", "he")),
        ("Tom Hale (baker)", ("Tom Hale", "baker", "")),
        ("Tom Hale (baker, he)", ("Tom Hale", "baker", "he")),
        ("Ann Lee-Fox - vet (retired) - she", ("Ann Lee-Fox", "vet (retired)", "she")),
        ("Margaret (Peg) He", ("Margaret (Peg) He", "", "")),
        ("Al Rey, Jr., cook, retired, they/them", ("Al Rey, Jr.", "cook, retired", "they")),
    ],
)
def test_a_person_is_typed_on_one_line(typed, person):
    card = typed_card("identity", typed)
    assert (card.name, card.text, card.pronoun) == person


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Cousins", ["Cousins"]),
        ("Engaged", ["Engaged"]),
        ("Hate each other", ["Hate each other"]),
        ("Father and son", ["Father and son"]),
        ("Blackmails", ["{a} blackmails {b}"]),
        ("BLACKMAILS.", ["{a} blackmails {b}"]),
        ("Father of", ["{a} is the father of {b}"]),
        ("Landlord", ["{a} is the landlord of {b}"]),
        ("Jealous of", ["{a} is jealous of {b}"]),
        ("Secretly in love with", ["{a} is secretly in love with {b}"]),
        ("Is suing", ["{a} is suing {b}"]),
        ("owes money to", ["{a} owes money to {b}"]),
        ("{a} is {b}'s boss", ["{a} is {b}'s boss"]),
        ("Owes money", ["{a} owes money to {b}"]),
        ("Brother", ["{a} is the brother of {b}"]),
        ("Old grudge", ["Old grudge"]),
        ("Haunts", ["Haunts", "{a} haunts {b}"]),
    ],
)
def test_a_typed_relation_is_one_way_or_mutual_or_asked_about(typed, read):
    assert readings(typed) == read


def test_a_form_that_an_earlier_release_kept_is_not_lost():
    form = {"victim.name": "Tom", "victim.pronoun": None, "suspect1.name": " ", "story": "Once."}
    form |= {"e1.text": "An axe", "e1.at": "scene", "e2.text": "A rope", "e2.at": None}
    form |= {"l1.on": "e1", "l1.sample": "dna", "l1.of": "victim", "l2.sample": "dna"}
    form |= {"c1.text": "is suing", "c1.a": "victim", "c1.b": "suspect1"}
    layout, typed = migrate_form(form)
    assert [layout.board.describe(card) for card in layout.cards] == [
        "Tom",
        "An axe, found at the scene",
        "Tom's DNA on the axe",
        "Tom is suing Suspect 1",
    ]
    assert (layout.story, "A rope" in {card.text for card in typed}) == ("Once.", True)
