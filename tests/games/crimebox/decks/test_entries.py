import re
import shutil
from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest

from companion.games.crimebox.computer.storyteller import compose, lore
from companion.games.crimebox.decks import entries
from companion.games.crimebox.decks.codes import board_of, code_of
from companion.games.crimebox.decks.deck import STANDARD, Deck, deal
from companion.games.crimebox.decks.entries import ENTRIES, Entries, entry_of, likeness
from companion.games.crimebox.pages.pictures import picture
from companion.games.crimebox.recap.wording import Wording
from companion.games.crimebox.rules.cards import Board, Card
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.recap.writer import RecapWriter
from companion.registry import GAMES
from companion.ui.pictures import symbol
from tests.games.crimebox.computer.support import simulate

LIGHTHOUSE = """
[lighthouse]
text = "A lighthouse on the point"
formerly = ["An old lighthouse"]
picture = "church"
[lighthouse.story]
place = "the lighthouse on the point"
at = "in the lighthouse on the point"
there = "the lamp room"
way_in = "the iron door"
guard = "keeper"
dust = "lamp oil"
cover = "behind the great lens"
nook = "under the stairs"
water = "a rock pool"
floor = "the flagstones"
blunt = "a fog bell"
mood = ["The beam swept the sea"]
[lighthouse.narration]
where = "at the top of a lighthouse"
noir.asides = ["It had been warning people off for years."]
"""


@pytest.fixture
def add_entry(tmp_path, monkeypatch):
    """Writes at the end of a copy of one of the standard deck's files, and gives the new deck."""

    def add(kind, entry):
        folder = shutil.copytree(
            files("companion.games.crimebox.decks") / "standard", tmp_path / kind
        )
        with (folder / f"{kind}.toml").open("a", encoding="utf-8") as file:
            file.write(entry)
        monkeypatch.setattr(entries, "ENTRIES", Entries(folder))
        return Deck(entries.ENTRIES.cards())

    return add


def game_with(key, deck):
    seed = next(n for n in range(99) if key in [entry_of(c).key for c in deal(n, 29, deck)])
    steps = simulate(CLOSED_FOLDER, 1, seed, deck=deck.to_json())
    return (
        steps[-1].after.board,
        steps[0].action.story,
        GAMES.recap(CLOSED_FOLDER, steps, "noir").plain(),
    )


def test_a_card_added_in_one_entry_is_dealt_pictured_told_and_recapped(add_entry):
    deck = add_entry("place", LIGHTHOUSE)
    board, story, told = game_with("lighthouse", deck)
    assert picture(board["place"]) == symbol("church")
    assert "the lighthouse on the point" in story
    assert "at the top of a lighthouse" in told
    assert "It had been warning people off for years." in told
    assert board_of(code_of(board, deck), deck)["place"] == board["place"]
    assert entry_of(Card("place", "place", "An old lighthouse")).key == "lighthouse"


def test_an_entry_needs_no_more_than_its_text(add_entry):
    board, _, told = game_with("hammer", add_entry("evidence", '[hammer]\ntext = "A claw hammer"'))
    assert symbol("claw-hammer") in map(picture, board)
    assert "claw hammer" in compose(board, "suspect1", Random(0)).story
    assert "claw hammer" in told
    hammer = next(card for card in board if card.text == "A claw hammer")
    words = Wording(RecapWriter("companion.games.crimebox.recap", "noir", ""), board)
    assert "“A claw hammer”" in words.values(hammer)["thing"]


def test_every_standard_card_has_its_own_writing_and_wording():
    for entry in ENTRIES:
        if entry.card.kind != "lab":
            assert entry.story
            assert entry_of(entry.card) is entry


def test_a_standard_card_is_known_however_it_is_typed():
    board = deal(3, 29)
    typed = Board(tuple(replace(c, text=c.text and f"{c.text}.") for c in board))
    assert compose(typed, "suspect2", Random(1)) == compose(board, "suspect2", Random(1))
    assert (
        entry_of(Card("", "observation", " the victim\u2019s CLOTHES are  soaking wet")).key
        == "wet"
    )


@pytest.mark.parametrize(
    ("kind", "text", "icon", "key"),
    [
        ("autopsy", "Shot twice in the chest", "bullet-impacts", "gunshot"),
        ("autopsy", "Shot with a crossbow", "bullet-impacts", None),
        ("autopsy", "Electrocuted", "chalk-outline-murder", None),
        ("evidence", "A hunting knife", "bowie-knife", "knife"),
        ("evidence", "A feather pillow", "cardboard-box", None),
        ("relation", "Total strangers", "sewing-string", "strangers"),
        ("relation", "{a} is the parent of {b}", "family-tree", None),
    ],
)
def test_a_typed_card_gets_a_picture_and_a_likeness_by_its_words(kind, text, icon, key):
    card = Card("", kind, text)
    assert picture(card) == symbol(icon)
    assert (likeness(card) and likeness(card).key) == key


def test_a_typed_weapon_does_the_killing_that_it_suits():
    own = {"autopsy": "Shot in the back", "e1": "An old service pistol"}
    board = Board(tuple(replace(c, text=own.get(c.id, c.text)) for c in deal(1, 17)))
    method = compose(board, "suspect1", Random(0)).passage("method")
    assert re.search("with the old service pistol.*“Shot in the back”", method)
    assert lore.writing(STANDARD.pile("evidence")[0])["kills"] == ["gunshot"]
