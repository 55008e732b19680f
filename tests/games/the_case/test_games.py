"""Whole games: they end, lose no card, keep their secrets and replay."""

import json
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from companion.game import to_json
from companion.games.the_case.rules.actions import TYPES, Accuse, LetGo, Pass, Pick, Play, PutDown
from companion.games.the_case.rules.rules import THE_CASE as RULES
from tests.games.the_case.support import (
    FAST_TRACK,
    NAMES,
    at_random,
    declare,
    do,
    final,
    game,
    table,
)


def owned(state, seat):
    each = state.detectives[seat]
    piles = each.deck + each.filed + (state.scores[seat].tie_break if state.scores else ())
    piles += state.looking + state.placed if seat == state.actor else ()
    cards = [*each.hand, *(held.card for held in piles)]
    if seat == state.active:
        cards += [*state.stack, *filter(None, [state.played])]
    return sorted((card.colour, card.position) for card in cards)


def scrambled(state, viewer, random, *, forgetting):
    """The same game, with other cards in every place that the viewer cannot see.

    Without `forgetting`, the viewer's own cards stay where it has seen them go.
    """

    def hide(cards):
        return tuple(random.choice(state.detectives[0].cards) for _ in cards)

    def hide_pile(pile, own=False):
        return tuple(
            held
            if own and held.seen and not forgetting
            else replace(held, card=card, planted=random.random() < 0.5)
            for held, card in zip(pile, hide(pile), strict=True)
        )

    detectives = []
    for seat, each in enumerate(state.detectives):
        own = seat == viewer
        tapped = int(state.stage == "wiretap" and (viewer, seat) == (state.active, state.other))
        deck = each.deck[:tapped] + hide_pile(each.deck[tapped:], own)
        hand = each.hand if own else hide(each.hand)
        detectives.append(replace(each, hand=hand, deck=deck, filed=hide_pile(each.filed, own)))
    state = replace(state, detectives=tuple(detectives))
    if viewer != state.active and state.stage != "search":
        state = replace(state, stack=hide(state.stack))
    if viewer != state.actor:
        state = replace(state, looking=hide_pile(state.looking), placed=hide_pile(state.placed))
    return state


def check_secrets(state, viewer, random):
    view = RULES.view(state, viewer)
    assert RULES.view(scrambled(state, viewer, random, forgetting=False), viewer) == view
    forgotten = RULES.view(scrambled(state, viewer, random, forgetting=True), viewer)
    assert replace(forgotten, recall=view.recall) == view
    assert not view.scores
    face_up = {"played", "called_right", "called_wrong", "cleared", "caught"}
    assert {each.kind for each in view.happenings if each.cards} <= face_up


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_thousand_random_games_end_lose_no_card_and_keep_their_secrets(count):
    random, kinds = Random(count), set()
    for seed in range(1000):
        steps = list(game(seed, [at_random] * count))
        kinds |= {type(action) for _, action, _ in steps}
        end = steps[-1][2]
        assert end.outcome.winners
        assert [len(each.filed) for each in end.detectives] == [5] * count
        sample = [state for _, _, state in random.sample(steps[:-1], 2)]
        for state, seat in product([*sample, end], range(count)):
            colour = state.detectives[seat].cards[0].colour
            assert owned(state, seat) == [(colour, n) for n in range(1, 14)]
        for state in sample:
            check_secrets(state, random.choice([None, *range(count)]), random)
    assert kinds == set(TYPES.values())


def test_no_view_holds_a_secret_at_any_step():
    random = Random(0)
    for seed in range(10):
        for _, _, state in list(game(seed, [at_random] * 3))[:-1]:
            for viewer in (None, 0, 1, 2):
                check_secrets(state, viewer, random)


def test_recall_holds_only_what_the_seat_has_been_shown():
    remembered = 0
    for seed in range(60):
        shown = set(RULES.start(RULES.set_up(NAMES[:2], seed)).detectives[0].hand)
        for _, _, state in game(seed, [at_random] * 2):
            view = RULES.view(state, 0)
            shown.update(view.hand, view.looking, *(each.cards for each in view.happenings))
            recall = {held.card for held in view.recall.deck + view.recall.filed if held}
            assert recall <= shown
            remembered += len(recall)
    assert remembered


def test_a_card_turned_face_up_is_named_to_a_seat_only_until_its_next_action():
    def named(state):
        views = [RULES.view(state, seat) for seat in (0, 1, None)]
        return [any(each.cards for each in view.happenings) for view in views]

    state = do(declare(table(), 1, 2), Accuse(1))
    assert named(state) == [True, True, True]
    state = do(state, Pick(8), Pass())
    assert named(state) == [False, True, False]
    assert named(do(state, Pass())) == [False, False, False]


def test_a_played_effect_stays_face_up_to_the_others_until_the_stack_is_judged():
    def named(state):
        views = [RULES.view(state, seat) for seat in (0, 1, 2, None)]
        return [any(each.cards for each in view.happenings) for view in views]

    state = declare(do(table([FAST_TRACK], players=3), Pass(), Play(FAST_TRACK)), 1)
    assert named(do(state, LetGo(1))) == [False, True, True, True]
    state = do(state, LetGo(1), LetGo(1))
    assert named(state) == named(declare(state, 1)) == [False] * 4


def test_rivals_learn_nothing_of_a_stack_until_it_is_declared():
    state = do(table(), Pass(), Pass())
    assert RULES.view(do(state, PutDown(1)), 1) == RULES.view(state, 1)
    assert RULES.view(declare(state, 1, 2), 1).declared == 2


def test_the_end_reveals_the_filed_cards_to_everybody():
    state = final(0, [at_random] * 3)
    view = RULES.view(state, None)
    assert [score.filed for score in view.scores] == [each.filed for each in state.detectives]
    assert json.loads(json.dumps(to_json(view)))["outcome"]["winners"] == [*view.outcome.winners]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_an_encoded_log_replays_to_the_same_states(count):
    for seed in range(20):
        steps = list(game(seed, [at_random] * count))
        log = [(seat, RULES.encode(action)) for seat, action, _ in steps]
        setup, log = json.loads(json.dumps([RULES.set_up(NAMES[:count], seed), log]))
        replayed = RULES.replay(setup, [(seat, RULES.decode(data)) for seat, data in log])
        assert [step.after for step in replayed] == [state for _, _, state in steps]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_game_ends_whichever_seats_are_always_skipped(count):
    for seed, players in enumerate(product([None, at_random], repeat=count)):
        assert final(seed, players).outcome
