"""The storyteller and the narrator, on boards that people typed in."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.crimebox.computer.storyteller import compose, compose_flawed, linking_question
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.recap.clues import Clues, scene, tell_opening
from companion.games.crimebox.recap.wording import Wording
from companion.games.crimebox.rules.cards import PEOPLE, SUSPECTS, Board, Card
from companion.games.crimebox.rules.slots import PILES
from companion.recap.writer import RecapWriter

NOTATION = ["{k}", "{#0}", "{a}", "{b}", "{x", "$it", "$", "<a|b>", "[tied] ", "@kill ", ". ", "? "]
WORDS = ["Shot ", "knife", "strangers ", "in ", "A ", "é", "\\", "(", ",", "."]
texts = st.lists(st.sampled_from(NOTATION + WORDS), min_size=1, max_size=5).map("".join)


@st.composite
def boards(draw):
    """A dealt board with some cards retyped, lost or doubled, as a case file may have them."""
    cards = []
    for card in deal(draw(st.integers(0, 999)), draw(st.integers(7, 20))):
        fate = draw(st.sampled_from(["kept", "retyped", "retyped", "lost", "doubled"]))
        if card.kind == "identity" and fate != "kept":
            pronoun, job = draw(st.sampled_from(["", "they", "he"])), draw(texts | st.just(""))
            cards.append(replace(card, name=draw(texts), pronoun=pronoun, text=job))
        elif fate == "retyped" and card.text:
            cards.append(replace(card, text=draw(texts)))
        elif fate == "doubled":
            cards += [card, replace(card, id=f"another {{{card.id}}}")]
        elif fate != "lost" or card.kind == "evidence":
            cards.append(card)
    return Board(tuple(cards))


@settings(deadline=None, max_examples=60)
@given(boards(), st.sampled_from(SUSPECTS), st.integers())
def test_any_board_is_told_and_narrated(board, culprit, seed):
    solution = compose(board, culprit, Random(seed))
    assert all(solution.passage(card.id) for card in board)
    assert all(link.cause in board and link.effect in board for link in solution.account.links)
    flaw = compose_flawed(board, culprit, Random(seed)).flaw
    assert flaw is None or flaw.card in board
    assert "?" in linking_question(board, board.cards[-1].id, [], Random(seed))[1]
    words = Wording(RecapWriter("companion.games.crimebox.recap", "noir", ""), board)
    tell_opening(words)
    Clues(words, ["Asha"], {card.id for card in board.of_kind(*PILES)}).tell_folder()
    assert words.full_name("victim") in scene(board, "court")


def test_a_typists_words_are_never_taken_for_notation():
    own = {"r1": "Owes $it to <a|b> {k}", "place": "A $cover {#0} shed"}
    board = Board(tuple(replace(c, text=own.get(c.id, c.text)) for c in deal(1, 29)))
    story = compose(board, "suspect1", Random(0)).story
    assert " owed $it to \u2039a|b\u203a (k), " in story
    assert "the $cover (#0) shed" in story


def test_people_with_no_pronoun_are_never_given_a_gender():
    for seed in range(12):
        dealt = deal(seed, 17)
        people = [replace(dealt[person], pronoun="") for person in PEOPLE]
        board = Board((*people, *dealt.of_kind("place", "observation", "autopsy", "relation")))
        story = compose(board, "suspect1", Random(seed)).story
        assert not re.search(r"\b(s?he|him|his|her|wife|husband|they was)\b", story, re.I), story


def test_four_people_alone_make_a_story_with_no_flaw_to_plant():
    board = Board(tuple(Card(p, "identity", name=n) for p, n in zip(PEOPLE, "WXYZ", strict=True)))
    solution = compose_flawed(board, "suspect1", Random(0))
    assert solution.flaw is None
    assert "by surprise and killed" in solution.story


def retyped(**texts):
    return Board(tuple(replace(c, text=texts.get(c.id, c.text)) for c in deal(1, 29)))


@pytest.mark.parametrize(
    ("card", "text", "told"),
    [
        ("r1", "Has a limp", "{0} had a limp, "),
        ("r1", "recently changed his will.", "{0} recently changed his will, "),
        ("r1", "Can\u2019t read", "{0} could not read, "),
        ("r1", "Ex-con", "{0} was an ex-con, "),
        ("r1", "Links to the mafia", "“Links to the mafia”"),
        ("c1", "Old schoolmates", " were old schoolmates"),
        ("c1", "Share secrets", "“Share secrets”"),
        ("autopsy", "Fell from a height", "to h.. death, just as the autopsy found"),
        ("place", "On a yacht", " on the yacht"),
    ],
)
def test_a_typed_card_is_told_in_plain_words_where_they_are_safe(card, text, told):
    board = retyped(**{card: text})
    name = board.name(board["r1"].about)
    for seed in range(4):
        assert re.search(told.format(name), compose(board, "suspect1", Random(seed)).passage(card))


def test_a_typed_alibi_does_not_keep_the_killer_away():
    board = retyped(r1="Was in Paris that night")
    board = Board(tuple(replace(c, about="suspect1") if c.id == "r1" else c for c in board))
    assert "in Paris that night, but" in compose(board, "suspect1", Random(0)).story


def test_a_second_tie_between_killer_and_victim_has_a_job():
    tie = Card("c1", "relation", "{a} is blackmailing {b}", between=("victim", "suspect1"))
    board = Board((*deal(1, 7), tie, replace(tie, id="c2", text="{a} and {b} are siblings")))
    solution = compose(board, "suspect1", Random(0))
    assert "blackmail" in solution.passage("c1")
    assert re.search("brother|sister", solution.passage("c2"))
