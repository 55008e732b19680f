from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from companion.games.the_case.computer import choose
from companion.games.the_case.rules.actions import Call, File, LetGo, Pass, Place, Play
from companion.games.the_case.rules.rules import THE_CASE as RULES
from tests.games.the_case.support import ARRANGE, CALL, at_random, do, final, table


def trusting(view, seat, actions, random):
    return LetGo(view.turn) if view.stage == "accuse" else choose(view, seat, actions, random)


def forgetful(view, seat, actions, random):
    recall = replace(view.recall, deck=(None,) * len(view.recall.deck))
    return choose(replace(view, recall=recall), seat, actions, random)


def wins(rival, games):
    """The computer's outright wins, with the seats alternated."""
    seatings = [(choose, rival), (rival, choose)]
    return sum(final(n, seatings[n % 2]).outcome.winners == (n % 2,) for n in range(games))


def test_it_wins_at_least_seven_games_in_ten_against_random_moves():
    won = wins(at_random, 500)
    print(f"Against random moves: {won} of 500")
    assert won >= 350


@pytest.mark.parametrize("rival", [trusting, forgetful])
def test_it_pays_to_accuse_and_to_remember(rival):
    won = wins(rival, 200)
    print(f"Against a {rival.__name__} copy: {won} of 200")
    assert won >= 120


@pytest.mark.parametrize("count", [2, 3, 4])
def test_computers_finish_their_games_with_bluffs_and_accusations(count):
    ends = [final(seed, [choose] * count) for seed in range(30)]
    kinds = Counter(each.kind for state in ends for each in state.happenings)
    assert min(kinds["caught"], kinds["cleared"], kinds["called_right"]) > 5
    assert any(held.planted for end in ends for score in end.scores for held in score.filed)


def test_it_finishes_a_game_against_an_absent_player():
    assert all(final(seed, [choose, None]).outcome for seed in range(10))


def test_it_remembers_its_top_card():
    def choice(state):
        return choose(RULES.view(state, 0), 0, RULES.legal_actions(state, 0), Random(0))

    def with_the_five_on_top(card):
        state = do(table([1, 2, 3, card, ARRANGE, 9, 8]), Pass(), Play(ARRANGE), Place(9), Pass())
        return do(state, Pass(), Pass(), Pass(), Pass())

    assert choice(with_the_five_on_top(4)) == File()
    assert choice(do(with_the_five_on_top(CALL), Pass(), Play(CALL))) == Call(5)
