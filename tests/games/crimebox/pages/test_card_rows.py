import pytest

from companion.games.crimebox.casefile import CaseError
from companion.games.crimebox.decks.deck import STANDARD, deal
from companion.games.crimebox.pages.card_rows import from_case, readings, row_ids, to_case
from companion.games.crimebox.pages.pictures import icon, picture
from companion.games.crimebox.rules.cards import KINDS, Case
from tests.support import CASE


@pytest.mark.parametrize("case", [CASE, Case(deal(3, 29), "A story.")])
def test_a_case_goes_into_the_form_and_comes_back_whole(case):
    back = to_case(from_case(case))
    assert (set(back.board), back.story) == (set(case.board), case.story)


def test_there_is_always_one_empty_row():
    assert row_ids({}, "report") == ["r1"]
    assert row_ids({"r1.text": "", "r2.text": "Snores"}, "report") == ["r1", "r2", "r3"]


@pytest.mark.parametrize(
    ("typed", "likeliest"),
    [
        ("Cousins", "Cousins"),
        ("Engaged", "Engaged"),
        ("Hate each other", "Hate each other"),
        ("Is suing", "{a} is suing {b}"),
        ("owes money to", "{a} owes money to {b}"),
        ("{a} is {b}'s boss", "{a} is {b}'s boss"),
    ],
)
def test_a_typed_relation_gets_its_likeliest_reading_first(typed, likeliest):
    assert readings(typed)[0] == likeliest


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"suspect2.name": " "}, "Suspect 2 needs a name"),
        ({"e1.at": None}, "Evidence 1 needs the place"),
        ({"c1.b": "suspect1"}, "Relation 1 needs two different people"),
        ({"suspect1.name": "Zoë Li", "suspect3.name": "zoe  LI"}, 'two people are called "Zoë Li"'),
    ],
)
def test_an_unfinished_form_names_the_row(change, message):
    with pytest.raises(CaseError, match=message):
        to_case(from_case(CASE) | change)


def test_every_deck_card_has_a_picture_of_its_own():
    for kind in KINDS:
        cards = STANDARD.pile(kind)
        pictures = {card.name or card.text or card.sample: picture(card) for card in cards}
        assert len({*pictures.values(), icon(kind)}) == len(pictures) + 1
