import pytest

from companion.games.crimebox.rules.actions import Elaborate, Tell, Withdraw
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.weave import MURDER
from tests.games.crimebox.practice.support import KILLING, RECITAL, card, moved, told
from tests.support import PLAIN_STORY

THREATS, REVOLVER, RENT = card("threats"), card("revolver"), card("rents")


@pytest.mark.parametrize(
    "words",
    [
        "Greta has a revolver.",
        "Greta has a revolver, which is irrelevant.",
        "Greta hid a revolver from Hugo. Who cares.",
        "theres a revolver at gretas so yeah",
        "Greta has a revolver because the card says so.",
        "Greta, a tall and gloomy woman, keeps a handsome old revolver in her bedroom.",
        "Greta has a revolver because she likes antiques.",
        "Iris rents a flat from Hugo, and so Greta has a revolver.",
        "The police found a revolver at Greta's house.",
        "Greta has a revolver and Iris rents a flat from Hugo and Marcus is a police informant",
    ],
)
def test_a_card_that_is_only_stated_is_recited(words):
    assert REVOLVER in told(f"{KILLING} {words}").weave.recited


@pytest.mark.parametrize(
    ("words", "job"),
    [
        ("Greta had a revolver, so Marcus came at her from behind.", "cause"),
        ("marcus wore a vest cos greta had a revolver", "cause"),
        ("Greta was so frightened that she bought a revolver.", "result"),
        ("Marcus planted a revolver at Greta's to frame Hugo.", "misleads"),
        ("Hugo lent Greta a revolver and she waved it at Marcus.", "action"),
        ("There was a revolver. Iris stole the revolver and threatened Hugo with it.", "action"),
    ],
)
def test_a_card_that_is_tied_to_something_works(words, job):
    assert told(f"{KILLING} {words}").weave.working[REVOLVER].job == job


def test_the_map_runs_from_cause_to_effect_whichever_is_told_first():
    threats = "Greta had been receiving anonymous threats"
    for words in (
        f"{threats}, so she bought a revolver.",
        f"Greta bought a revolver because {threats}.",
    ):
        assert (THREATS, REVOLVER) in told(f"{KILLING} {words}").weave.links


def test_a_card_that_the_killing_follows_from_is_the_motive():
    weave = told("Marcus strangled Greta because he works as a police informant.").weave
    assert weave.working[card("informant")].job == "motive"
    assert (card("informant"), MURDER) in weave.links


def test_case_accents_and_quotes_change_nothing():
    plain = told(PLAIN_STORY).weave
    for story in (PLAIN_STORY.upper(), PLAIN_STORY.replace("'", "\u2019")):
        assert told(story).weave == plain


@pytest.mark.parametrize(
    ("answer", "works"),
    [
        ("Marcus knew about it and crept up on her from behind.", True),
        ("asdf qwer", False),
        ("It is very important to the plot.", False),
        ("Greta has it, but that has nothing to do with the murder.", False),
    ],
)
def test_an_answer_to_so_what_has_to_bring_something(answer, works):
    state = moved(told(RECITAL), Elaborate(REVOLVER, answer))
    assert (REVOLVER in state.weave.working, state.hearing.story.endswith(answer)) == (works, True)


def test_an_answer_serves_one_card_and_outlasts_an_edit():
    answer = "Marcus knew about it and crept up on her from behind."
    state = moved(moved(told(RECITAL), Elaborate(REVOLVER, answer)), Elaborate(RENT, answer))
    assert (REVOLVER in state.weave.working, RENT in state.weave.working) == (True, False)
    edited = moved(PRACTICE.apply(state, 0, Withdraw()), Tell(f"Listen. {state.hearing.story}"))
    assert REVOLVER in edited.weave.working


def test_the_longest_story_is_read():
    story = f"{KILLING} " + "Greta had a revolver so Iris rents a flat from Hugo because " * 320
    assert REVOLVER in told(story).weave.working
