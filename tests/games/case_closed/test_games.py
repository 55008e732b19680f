"""Whole games. COMPANION_TEST_GAMES sets how many are played at each player count."""

import json
import os
from collections import Counter
from copy import deepcopy
from dataclasses import is_dataclass
from random import Random

import pytest

from companion.game import to_json
from companion.games.case_closed.rules.cards import DECK_OF, DECKS
from companion.games.case_closed.rules.decks import LIMITS, Deck
from companion.games.case_closed.rules.legal import might_act
from companion.games.case_closed.rules.pool import POOL
from companion.games.case_closed.rules.state import Pile, Planted
from tests.games.case_closed.support import NAMES, RULES, clue, new_game, refused, steps

GAMES = int(os.environ.get("COMPANION_TEST_GAMES", "12"))
BLANK = clue(cost=20)


def built_deck(seed):
    random, counts = Random(seed), []
    for deck in DECKS:
        cards = [card.id for card in POOL.values() if DECK_OF[card.kind] == deck]
        counts.append(Counter(random.sample(cards * LIMITS[deck].copies, LIMITS[deck].fewest)))
    return Deck("Built at random", *counts).to_json()


def hidden_cards(player):
    return [*player.hand, *player.row, *(planted.piece for planted in player.planted)]


def census(state):
    pieces = []
    for player in state.players:
        pieces += [*hidden_cards(player), *player.headquarters, *player.solved]
        pieces += [p for pile in player.piles.values() for p in pile.cards + pile.discards]
    for site in state.sites.values():
        pieces += [site.case, *site.detectives, *site.face_up]
    return sorted((part.id, part.card.id) for piece in pieces for part in piece.parts)


def blanked(state, viewer):
    """The same table, with a blank in the place of every card that the viewer may not know."""
    state = state.copy()
    for seat, player in enumerate(state.players):
        piles = player.piles.items()
        player.piles = {k: Pile((BLANK,) * len(p.cards), p.discards, ()) for k, p in piles}
        if seat != viewer:
            player.hand, player.row = (BLANK,) * len(player.hand), (BLANK,) * len(player.row)
            player.planted = tuple(Planted(planted.case, BLANK) for planted in player.planted)
    return state


def check_limits(state):
    for seat, player in enumerate(state.players):
        assert min(player.job, player.crime) >= 0
        assert len(player.row) <= 4
        assert all(len(d.clues) <= d.talents.intelligence for d in player.headquarters)
        at = [site.id for site in state.sites.values() for owner in site.face_down if owner == seat]
        assert sorted(at) == sorted(planted.case for planted in player.planted)
    for site in state.sites.values():
        owners = [*site.face_down, *(piece.owner for piece in site.face_up)]
        assert all(owners.count(owner) <= 2 for owner in owners)
        assert sum(piece.card.kind == "criminal" for piece in site.face_up) <= 1


@pytest.mark.parametrize("seats", range(2, 7))
def test_seeded_games_end_lose_no_card_and_show_no_secret(seats):
    """Odd seeds use decks built at random. Half of the games seat two computers among the random
    players. After every action one view is checked, the seats and the table taking turns."""
    viewers = [None, *range(seats)]
    for seed in range(GAMES):
        picks = [built_deck(seed * 6 + seat) for seat in range(seats)] if seed % 2 else None
        state = start = new_game(seats, seed, picks)
        cards, turn = census(start), 1
        game = steps(start, seed, {0, 1} if seed % 4 > 1 else (), interrupting=True)
        for number, (_, _, state) in enumerate(game):
            assert number < 10_000
            viewer = viewers[number % len(viewers)]
            assert RULES.view(state, viewer) == RULES.view(blanked(state, viewer), viewer)
            if state.turn != turn or state.outcome:
                turn = state.turn
                assert census(state) == cards
                check_limits(state)
        assert RULES.outcome(state)


def ids_in(value):
    if is_dataclass(value):
        own = [value.id] if hasattr(value, "owner") else []
        return own + ids_in([getattr(value, name) for name in value.__dataclass_fields__])
    if isinstance(value, dict):
        return ids_in(list(value.values()))
    return [i for item in value for i in ids_in(item)] if isinstance(value, list | tuple) else []


def test_no_view_names_a_hidden_card_and_no_wait_depends_on_one():
    start = new_game(3, 1, [built_deck(seat) for seat in range(3)])
    for _, _, state in steps(start, 1, {0, 1}):
        decks = [p for pl in state.players for pile in pl.piles.values() for p in pile.cards]
        for viewer in (None, 0, 1, 2):
            others = [player for seat, player in enumerate(state.players) if seat != viewer]
            secret = {p.id for p in decks + [p for pl in others for p in hidden_cards(pl)]}
            assert not secret & set(ids_in(RULES.view(state, viewer)))
        for seat in range(3) if not state.outcome else ():
            assert might_act(state, seat) == might_act(blanked(state, None), seat)


def test_an_id_tells_neither_the_card_nor_its_place_in_the_deck():
    games = [new_game(2, seed).players[0] for seed in range(20)]
    assert len({player.hand[0].id for player in games}) > 8
    lowest = (min(player.hand + player.piles["draw"].cards, key=lambda p: p.id) for player in games)
    assert len({piece.card.id for piece in lowest}) > 5


@pytest.mark.parametrize("seats", [2, 4])
def test_a_stored_log_replays_to_the_same_states(seats):
    setup = RULES.set_up(NAMES[:seats], 7, {"picks": [built_deck(s) for s in range(seats)]})
    played = list(steps(RULES.start(setup), 7, {0}, interrupting=True))
    stored = json.loads(json.dumps([setup, [(s, RULES.encode(a)) for s, a, _ in played]]))
    replayed = RULES.replay(stored[0], [(seat, RULES.decode(data)) for seat, data in stored[1]])
    assert [(step.seat, step.action, step.after) for step in replayed] == played
    assert json.loads(json.dumps(to_json(RULES.view(played[-1][2], 0))))["outcome"]["reason"]


def test_an_action_leaves_the_earlier_state_as_it_was():
    before = new_game(2, 3)
    copy = deepcopy(before)
    for _, _, state in steps(before, 3, {0, 1}):
        assert before == copy
        before, copy = state, deepcopy(state)


def test_any_action_that_is_not_listed_is_refused():
    random, names = Random(0), set()
    for _, _, state in steps(new_game(2, 2, [built_deck(0), built_deck(1)]), 2, {0, 1}):
        seat = random.choice(state.waiting or (0,))
        seen, legal = ids_in(RULES.view(state, seat)), RULES.legal_actions(state, seat)
        for kind in list(RULES.action_types) * 3:
            fields = {name: random.choice(seen) for name in ("card", "holder", "case", "target")}
            action = RULES.decode({"type": kind, "turn": 1, "step": state.step, **fields})
            if action not in legal:
                names.add(refused(state, seat, action))
    assert {"wrong_step", "not_yours", "no_such_card", "not_allowed"} <= names
