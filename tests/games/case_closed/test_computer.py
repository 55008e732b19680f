"""The seeds start at 100,000; the cards were balanced on seeds below 1,000.

COMPANION_TEST_GAMES sets the number of games, and `pytest -s` prints the figures.
"""

import os
from collections import deque
from random import Random
from statistics import mean

from companion.games.case_closed.computer import choose
from companion.games.case_closed.rules.actions import Reveal
from companion.games.case_closed.rules.decks import READY_MADE
from tests.games.case_closed.support import RULES, case, criminal, detective, new_game, steps, table


def seeds(usual):
    return range(100_000, 100_000 + max(usual, int(os.environ.get("COMPANION_TEST_GAMES", "0"))))


def ending(seed, picks, computers):
    return deque(steps(new_game(2, seed, picks), seed, computers), 1)[0][2]


def test_the_computer_beats_random_moves():
    decks, won = list(READY_MADE), []
    for seed in seeds(40):
        seat, picks = seed % 2, decks if seed % 4 < 2 else decks[::-1]
        won.append(ending(seed, picks, {seat}).outcome.winners == (seat,))
    print(f"the computer won {sum(won)} of {len(won)}")
    assert mean(won) >= 0.7


def test_the_ready_made_decks_are_even_and_the_game_does_not_drag():
    decks, wins, turns = list(READY_MADE), dict.fromkeys(READY_MADE, 0), []
    for seed in seeds(200):
        picks = decks[::-1] if seed % 2 else decks
        state = ending(seed, picks, {0, 1})
        turns.append(state.turn)
        for seat in state.outcome.winners:
            wins[picks[seat]] += 1
    usual = sum(6 <= turn <= 10 for turn in turns)
    print(f"{wins} of {len(turns)}; mean turns {mean(turns):.1f}; 6 to 10 turns in {usual}")
    assert max(wins.values()) <= 0.6 * len(turns)
    assert usual >= 0.8 * len(turns)


def test_it_keeps_a_criminal_hidden_while_the_lead_is_assigning():
    thief = criminal()
    state = table(
        "assignment", cases=[case()], crime=3, headquarters=[detective()], face_down=[thief]
    )
    assert RULES.legal_actions(state, 1) == [Reveal(thief.id)]
    assert choose(RULES.view(state, 1), 1, [Reveal(thief.id)], Random(0)) is None
