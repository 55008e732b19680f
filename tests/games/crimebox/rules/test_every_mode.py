import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.game import Refused
from companion.games.crimebox.decks.deck import STANDARD
from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.slots import PILES
from tests.games.crimebox.rules.playing import NAMES, random_log

modes = pytest.mark.parametrize("rules", ENTRY.modes, ids=lambda rules: rules.name)


def census(cards):
    return Counter((card.kind, card.text, card.sample, card.of) for card in cards)


def spread_of(state):
    return state.cases[-1].spread if hasattr(state, "cases") else state.spread


@modes
@settings(deadline=None, max_examples=20)
@given(st.data(), st.integers(), st.integers())
def test_random_games_end_keep_every_card_and_secret_and_replay_alike(rules, data, seed, choices):
    players = data.draw(st.integers(rules.fewest, rules.most))
    setup = rules.set_up(NAMES[:players], seed, {"cases": 2})
    log = random_log(rules, setup, Random(choices))
    steps = list(rules.replay(setup, log))
    for step in steps if rules is not CLOSED_FOLDER else ():
        spread = spread_of(step.after)
        in_decks = [card for pile in spread.piles.values() for card in pile]
        cards = census([*spread.board.of_kind(*PILES), *spread.hand, *in_decks])
        assert cards == census(card for kind in PILES for card in STANDARD.pile(kind))
    for step in steps[:: 7 if rules is not CLOSED_FOLDER else len(steps)]:
        assert "Card(id=''" not in repr(rules.view(step.after, None))  # none that is not pinned
    stored = json.loads(json.dumps([setup, [(seat, rules.encode(action)) for seat, action in log]]))
    replayed = rules.replay(stored[0], ((seat, rules.decode(data)) for seat, data in stored[1]))
    assert list(replayed) == steps


@modes
def test_the_number_of_players_is_checked(rules):
    for count in (rules.fewest - 1, rules.most + 1):
        with pytest.raises(Refused, match=f"takes {rules.fewest} to {rules.most} players"):
            rules.set_up([*NAMES, "Ivy"][:count], 1)


@modes
@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "bad_name"), ("x" * 31, "bad_name"), ("ann ", "same_name")]
)
def test_names_are_checked(rules, name, cause):
    with pytest.raises(Refused) as caught:
        rules.set_up([*NAMES[:3], name], 1)
    assert caught.value.name == cause
