from dataclasses import replace

import pytest

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.arbiter.values import clock_times, watch_times, wound_counts
from companion.games.crimebox.rules.cards import Board
from companion.text.sentences import is_english, plain_words, split
from tests.support import BOARD, CASE


def sentences(story):
    return [story[slice(*sentence.span)] for sentence in split(story)]


def named(story, **names):
    board = Board(tuple(replace(card, **names.get(card.id, {})) for card in BOARD))
    words = (word for sentence in Cast(board).read(story) for word in sentence.words)
    return [(story[slice(*word.span)], word.person) for word in words if word.person]


def test_sentences_keep_their_place_in_the_text_as_typed():
    story = "  Dr. Weiß left at 11.40 p.m. on foot.\r\nHe said “ﬁne!” Then… what?!\n- one\n- two"
    assert sentences(story) == [
        "Dr. Weiß left at 11.40 p.m. on foot.",
        "He said “ﬁne!”",
        "Then… what?!",
        "- one",
        "- two",
    ]


def test_a_wrapped_line_is_not_a_new_sentence_but_a_paragraph_is():
    assert sentences("he ran\naway\n\nshe stayed") == ["he ran\naway", "she stayed"]


def test_dictation_is_cut_into_pieces_with_no_word_lost():
    story = CASE.story.replace(".", "").replace(",", "")
    pieces = sentences(story)
    assert " ".join(pieces) == story
    assert max(len(piece.split()) for piece in pieces) <= 45


@pytest.mark.parametrize(
    ("words", "person"),
    [
        ("Marcus Delaney", "suspect1"),
        ("DELANEY's", "suspect1"),
        ("marcuss", "suspect1"),
        ("Markus", "suspect1"),
        ("irsi", "suspect3"),
        ("Kowalsky", "suspect3"),
        ("Dr. Baptiste", "suspect2"),
        ("Grétà", "victim"),
    ],
)
def test_people_are_found_however_they_are_written(words, person):
    assert named(f"So {words} came.") == [(words, person)]


def test_ordinary_words_are_not_taken_for_misspelt_names():
    assert named("A great, huge Irish dance marks the spot.") == []


def test_a_name_that_is_also_a_word_is_told_by_its_neighbours():
    names = {"suspect1": {"name": "Will Rose"}}
    assert named("She changed her will and it will be read. A rose fell.", **names) == []
    assert named("Then will ran.", **names) == [("will", "suspect1")]


def test_a_shared_surname_goes_by_first_name_title_or_the_latest_mention():
    names = {"suspect1": {"name": "Ray Doyle"}, "suspect3": {"name": "Heather Doyle"}}
    story = "Ray Doyle met Mrs Doyle. Doyle laughed. Mr. Doyle left. The Doyles split."
    people = [person for _, person in named(story, **names)]
    assert people == ["suspect1", "suspect3", "suspect3", "suspect1"]
    report = "Police charged Ray Doyle with robbing Heather. Doyle was bankrupt."
    assert named(report, **names)[-1] == ("Doyle", "suspect1")


def test_the_accused_is_whoever_was_introduced_so():
    story = "The accused, Iris Kowalski, knew Hugo. The accused's debts were large."
    assert named(story)[-1] == ("The accused's", "suspect3")
    assert named("Iris knew Hugo. The accused ran.") == [("Iris", "suspect3"), ("Hugo", "suspect2")]


def test_occupations_and_pronouns_refer_to_people():
    cast = Cast(BOARD)
    mentions = cast.mentions(cast.read("The boxing coach met the actress. He hit her and a coach."))
    assert [[*found.values()] for found in mentions] == [["suspect1", "suspect3"]] * 2


@pytest.mark.parametrize(
    ("story", "english"),
    [
        (CASE.story, True),
        ("marcus", True),
        ("revolver, rope, whisky, greenhouse, siblings, informant", True),
        ("C'est Marcus qui a tué Greta dans la serre parce qu'elle voulait le dénoncer.", False),
        ("Marcus hat Greta im Gewächshaus erwürgt, weil sie ihn verraten wollte.", False),
        ("Marcus mató a Greta en el invernadero porque ella iba a delatarlo.", False),
        ("Маркус задушил Грету в оранжерее.", False),
        ("马库斯在温室里勒死了格蕾塔。", False),
    ],
    ids=range(8),
)
def test_other_languages_are_noticed(story, english):
    assert is_english(Cast(BOARD).read(story)) is english


@pytest.mark.parametrize(
    "words",
    ["11:40 p.m.", "23.40", "eleven forty", "eleven-forty", "twenty to midnight", "2340 hours"],
)
def test_a_time_is_the_same_however_it_is_told(words):
    assert clock_times(plain_words(f"it stopped at {words} that night")) == {11 * 60 + 40}


@pytest.mark.parametrize(
    ("words", "minutes"),
    [("a quarter past nine", {555}), ("ten twenty-five", {625}), ("for forty years", set())],
)
def test_other_times(words, minutes):
    assert clock_times(plain_words(words)) == minutes


@pytest.mark.parametrize(
    ("words", "count"),
    [("a single stab wound", {1}), ("stabbed her eleven times", {11}), ("shot him twice", {2})],
)
def test_wounds_are_counted(words, count):
    assert wound_counts(plain_words(words)) == count
    named = ["" if word in ("her", "him") else word for word in plain_words(words)]
    assert wound_counts(named) == count


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("she had begged him twice, and stabbed him in the heart", set()),
        ("stabbed him once in the neck and once in the chest", {1, 2}),
        ("stabbed him " + "1" * 5000 + " times", set()),
    ],
    ids=["other things", "in parts", "endless"],
)
def test_only_wounds_are_counted(words, count):
    assert wound_counts(plain_words(words)) == count


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("his watch stopped at eleven oh eight PM", {668}),
        ("smashing her watch at ten past nine, then at 11:40 he left", {550}),
        ("they met at 9 pm, and her watch broke", set()),
        ("he left at 9 pm", set()),
    ],
)
def test_only_the_watchs_time_is_taken(words, minutes):
    assert watch_times(plain_words(words)) == minutes
