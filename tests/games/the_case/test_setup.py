import json
from typing import get_args

import pytest

from companion.game import Refused
from companion.games.the_case.rules import deal
from companion.games.the_case.rules.cards import DECKS, Effect
from companion.games.the_case.rules.rules import THE_CASE as RULES
from tests.games.the_case.support import NAMES, deck, hand


def test_four_decks_have_a_colour_bar_and_positions_1_to_13():
    assert list(DECKS) == ["white", "red", "yellow", "black"]
    for colour, cards in DECKS.items():
        assert [(c.colour, c.position) for c in cards] == [(colour, n) for n in range(1, 14)]
        assert not any("{" in card.text for card in cards)


def test_the_decks_hold_the_same_points_and_between_them_every_effect():
    assert len({tuple((c.points, c.planted) for c in cards) for cards in DECKS.values()}) == 1
    effects = {card.effect for cards in DECKS.values() for card in cards}
    assert effects == {None, *get_args(Effect)}


@pytest.mark.parametrize("names", [NAMES[:1], [*NAMES, "Eve"]])
def test_it_takes_two_to_four_players(names):
    with pytest.raises(Refused, match="2 to 4 players"):
        RULES.set_up(names, 0)


def test_each_player_shuffles_a_deck_and_draws_five():
    setup = RULES.set_up(NAMES, 1)
    assert setup == RULES.set_up(NAMES, 1) != RULES.set_up(NAMES, 2)
    state = RULES.start(setup)
    for seat, cards in enumerate(setup["decks"]):
        order = [card["position"] for card in cards]
        assert order != sorted(order)
        assert (hand(state, seat), deck(state, seat)) == (sorted(order[:5]), order[5:])


def test_the_table_chooses_who_goes_first():
    assert RULES.waiting_for(RULES.start(RULES.set_up(NAMES, 0))) == (0,)
    assert RULES.waiting_for(RULES.start(RULES.set_up(NAMES, 0, {"first": 2}))) == (2,)


def test_a_picked_deck_is_kept_and_the_others_are_dealt():
    setup = RULES.set_up(NAMES, 0, {"picks": [None, "white", None, "red"]})
    colours = [cards[0]["colour"] for cards in setup["decks"]]
    assert colours[1::2] == ["white", "red"]
    assert sorted(colours) == sorted(DECKS)


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"picks": ["red", "red"]}, "same_deck"),
        ({"picks": ["green", None]}, "bad_deck"),
        ({"picks": ["red"]}, "bad_deck"),
        ({"first": 2}, "bad_first"),
        ({"first": "Ann"}, "bad_first"),
    ],
)
def test_bad_options_are_refused(options, name):
    with pytest.raises(Refused) as caught:
        RULES.set_up(NAMES[:2], 0, options)
    assert caught.value.name == name


def test_a_stored_game_keeps_its_own_cards(monkeypatch):
    setup = RULES.set_up(NAMES, 3)
    state = RULES.start(setup)
    monkeypatch.setattr(deal, "DECKS", {})
    assert RULES.start(json.loads(json.dumps(setup))) == state
    setup["decks"][0][5]["text"] = "An older wording."
    assert RULES.start(setup).detectives[0].deck[0].card.text == "An older wording."


def card(setup, position):
    return next(each for each in setup["decks"][0] if each["position"] == position)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda s: s.pop("decks"), "decks"),
        (lambda s: s.update(players=["Ann", "ann"]), "same name"),
        (lambda s: s.update(first=-1), "first player"),
        (lambda s: s["decks"].pop(), "one deck for each player"),
        (lambda s: s["decks"][0].pop(), "each position"),
        (lambda s: s.update(decks=[s["decks"][0]] * 2), "same colour"),
        (lambda s: card(s, 1).update(position=2), "each position"),
        (lambda s: card(s, 1).update(colour="red"), "more than one colour"),
        (lambda s: card(s, 1).update(title=" "), "white card 1 needs a title"),
        (lambda s: card(s, 1).update(points=-1), "outside 0 to 20"),
        (lambda s: card(s, 1).update(points="many"), "points"),
        (lambda s: card(s, 1).update(effect="call"), "either evidence"),
        (lambda s: card(s, 9).update(effect="win"), "effect"),
        (lambda s: card(s, 12).update(amount=0), "at least one card"),
    ],
)
def test_a_damaged_setup_is_refused_with_its_cause(damage, cause):
    setup = RULES.set_up(NAMES[:2], 0, {"picks": ["white", "black"]})
    damage(setup)
    with pytest.raises((ValueError, Refused), match=cause):
        RULES.start(setup)
