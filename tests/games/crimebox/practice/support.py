"""Practice cases played with the `words` reader."""

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.referee import CrimeboxReferee
from companion.games.crimebox.rules.actions import Decide, Tell
from companion.games.crimebox.rules.practice import PRACTICE
from tests.games.crimebox.rules.playing import begin
from tests.support import BOARD

REFEREE = CrimeboxReferee(Arbiter("words"))
KILLING = "Marcus strangled Greta in a greenhouse in the botanical garden, because he hated her."
FACTS = (
    "Greta is wearing formal evening clothes",
    "Marcus works as a police informant",
    "Greta has been receiving anonymous threats",
    "Iris has a prepaid mobile phone",
    "Iris rents a flat from Hugo",
    "Marcus and Hugo are siblings",
    "Greta has a revolver",
    "Hugo has a half-empty bottle of whisky",
    "There is a bottle of sleeping pills",
    "There is a coil of rope",
)
RECITAL = " ".join([KILLING, *(f"{fact}." for fact in FACTS)])


def card(words):
    return next(card.id for card in BOARD if words in card.text)


def moved(state, action):
    """With the referee's answer, and every objection overruled."""
    state = PRACTICE.apply(state, 0, action)
    state = PRACTICE.apply(state, None, REFEREE.answer(PRACTICE, state, seed="seed"))
    for n, challenge in enumerate(state.hearing.challenges):
        if challenge.is_open:
            state = PRACTICE.apply(state, None, Decide(n, "overruled"))
    return state


def start(**terms):
    return begin(PRACTICE, 1, board=BOARD.to_json(), **terms)


def told(story, **terms):
    return moved(start(**terms), Tell(story))
