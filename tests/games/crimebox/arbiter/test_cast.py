"""Who is who, and what is not part of the story."""

from dataclasses import replace

import pytest

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.rules.cards import Board
from tests.support import BOARD

EVERYONE = " Greta, Hugo and Iris were there."


def read(story, name="Margaret Olsen", outsiders=(), **fields):
    cards = (
        replace(c, name=name, pronoun="she", **fields) if c.id == "suspect1" else c for c in BOARD
    )
    return Cast(Board(tuple(cards)), outsiders).read(story)


def meaning_her(story, *args, **fields):
    words = [word for s in read(story + EVERYONE, *args, **fields) for word in s.words]
    return [story[slice(*w.span)] for w in words if w.person == "suspect1" and not w.unplaced]


def unplaced(story, **fields):
    words = (word for s in read(story + EVERYONE, **fields) for word in s.words)
    return [(story[slice(*word.span)], word.person) for word in words if word.unplaced]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Margaret Olsen", "Peggy"),
        ("Margaret Olsen", "maggie olsen"),
        ("Margaret Olsen", "M"),
        ("Margaret Olsen", "M.O"),
        ("Margaret Olsen", "Mrs O"),
        ("Susan Oduya", "suzy"),
        ("Susan Oduya", "sue"),
        ("Olivia Marsh", "Liv"),
        ("Sharon Marsh", "shazza"),
        ("Caroline Marsh", "caz"),
        ("Priyanka Desai", "Priya"),
        ("Katarzyna Nowak", "Kasia"),
        ("Fiona McAllister", "Mac"),
        ("Celia van der Meer", "van der Meer"),
    ],
)
def test_a_short_form_is_that_person(name, typed):
    assert meaning_her(f"So {typed} took the rope.", name) == [typed]


@pytest.mark.parametrize(
    ("name", "story"),
    [
        ("Susan Oduya", "They were going to sue him."),
        ("Penelope Shaw", "He never saw a penny of it."),
        ("Alma Reyes", "He left a note. A used car stood outside."),
        ("Celia van der Meer", "He drove off in his white van."),
        ("Celia She", "She ran, and she fell."),
        ("Margaret Olsen", "A fisherman, Peter Olsen, found the body."),
        ("Margaret Olsen", "Mr Olsen found the body."),
    ],
)
def test_a_word_or_a_namesake_is_not(name, story):
    assert meaning_her(story, name) == []


@pytest.mark.parametrize(
    "story",
    ["Margaret, aka Bunny, lied. Then Bunny ran.", "Bunny (Margaret) lied. Then Bunny ran."],
)
def test_an_alias_that_the_story_explains_is_used(story):
    assert meaning_her(story)[-1] == "Bunny"


def test_a_name_on_the_card_is_used():
    assert meaning_her("Then the Duchess ran.", aka=("the duchess",)) == ["the Duchess"]


def test_the_i_of_a_confession_is_whoever_is_left():
    assert meaning_her("I did it. I took my rope and I used it.") == ["I"]
    assert meaning_her("I think so. I reckon I know, I mean it.") == []


def test_somebody_who_acts_unintroduced_is_unplaced_until_the_table_says_otherwise():
    assert unplaced("Then Dave took the rope.") == [("Dave", "suspect1")]
    assert unplaced("zib took the rope. tbh took ages.") == [("zib", "suspect1")]
    assert unplaced("Margaret saw that Dave took the rope.") == [("Dave", "")]
    assert unplaced("A barman called Dave took the rope. Dave ran.") == []
    assert unplaced("Then Dave took the rope.", outsiders=["Dave"]) == []


@pytest.mark.parametrize(
    "story",
    [
        "Margaret's ticket to Lisbon was lying there.",
        "Margaret's Nikon had caught it all.",
        "Margaret drank a bottle of Bell's passing the time.",
        "Margaret said that on Saturday was the premiere.",
        "Margaret said her sis did the rest.",
    ],
)
def test_a_place_a_brand_a_day_or_a_relative_is_not_asked_about(story):
    assert unplaced(story) == []


@pytest.mark.parametrize("name", ["sparky", "shorty", "chief"])
def test_a_nickname_in_small_letters_is_asked_about_if_somebody_has_no_part(name):
    story = f"{name} did it, and {name} took the rope."
    assert unplaced(story) == [(name, "suspect1")] * 2
    assert unplaced(f"Margaret saw it. {story}") == []
    assert unplaced(f"{story} The {name} was there.") == []


@pytest.mark.parametrize(
    "stamp",
    [
        "3/14/25, 8:21 PM - Priya: ",
        "[14.03.25, 20:21:07] Priya Shah: ",
        "[20:21] Margaret: ",
        "Priya (8:21 pm): ",
        "Priya — Today at 8:21 PM\n",
        "Priya: ",
        "<priya> ",
    ],
)
def test_a_chats_stamps_and_senders_are_no_part_of_the_story(stamp):
    sentences = read(f"{stamp}it rained\r\n{stamp}the bus was late")
    assert [sentence.text for sentence in sentences] == ["it rained", "the bus was late"]


def test_the_headings_and_times_of_notes_are():
    sentences = read("WHY: money\n11:40 - Hugo: leaves\nHOW: a rope, ~~a gun~~")
    assert [s.text for s in sentences] == ["why : money", "11:40 -  : leaves", "how : a rope ,"]


def test_a_word_broken_across_lines_is_whole_and_a_compound_is_not():
    [sentence] = read("he was poi-\nsoned by a half-\nempty _bottle_")
    assert sentence.text == "he was poisoned by a half - empty bottle"


@pytest.mark.parametrize("word", ["favour", "neighbour", "defence", "centre", "organisation"])
def test_a_british_spelling_is_no_strangers_name(word):
    assert unplaced(f"It was a {word} to Margaret, so {word} went ahead, and {word} won.") == []


def test_initials_with_stops_do_not_end_a_sentence():
    assert (
        len(read("He broke the bottle M.D. had been holding. It was a plan B. Then he ran.")) == 3
    )


def test_a_clipped_occupation_names_the_one_who_is_never_named():
    assert (
        meaning_her("Then Locks took the rope, and Locks ran.", text="Locksmith") == ["Locks"] * 2
    )
