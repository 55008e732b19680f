from random import Random

import pytest

from companion.computer import simulation
from companion.computer.simulation import StalledError, play_out
from companion.games.crimebox.computer import choose
from companion.games.crimebox.rules.actions import Announce, Withdraw
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.elite import ELITE
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.trial import TRIAL
from evaluation import trials
from tests.games.crimebox.computer.support import reader, set_up, simulate

GAMES = [
    pytest.param(rules, players, id=f"{rules.name}-{players}")
    for rules in (INVESTIGATION, TEAM, ELITE, CLOSED_FOLDER, TRIAL)
    for players in range(rules.fewest, rules.most + 1)
]


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_computers_finish_a_game(rules, players):
    steps = simulate(rules, players, seed=players, cases=2)
    assert rules.outcome(steps[-1].after).winners


def test_a_seed_gives_the_same_game():
    one, other = ([(s.seat, s.action) for s in simulate(TRIAL, 4, seed=1)] for _ in range(2))
    assert one == other


def test_a_game_that_nobody_moves_in_says_whom_it_waits_for():
    with pytest.raises(StalledError, match="after 0 actions, waiting for seat 0"):
        play_out(TEAM, set_up(TEAM, 2, 0), lambda *_: None, Random(0))
    with pytest.raises(StalledError, match="waiting for the table"):
        play_out(TEAM, set_up(TEAM, 2, 0), choose, Random(0), read=reader(TEAM))


def test_a_game_that_goes_round_in_circles_is_stopped(monkeypatch):
    def dither(view, seat, legal, random):
        return next((a for a in (Withdraw(), Announce()) if a in legal), legal[0])

    monkeypatch.setattr(simulation, "MOST_ACTIONS", 100)
    with pytest.raises(StalledError, match="not over after 100 actions"):
        play_out(INVESTIGATION, set_up(INVESTIGATION, 2, 0), dither, Random(0))


def test_the_trials_command_counts_every_trial(capsys):
    trials.main(["--reader", "words", "--trials", "2"])
    sound, raised, missed = (
        int(line.split(" of ")[1].split()[0]) for line in capsys.readouterr().out.splitlines()[1:]
    )
    assert sound == raised + missed == 2
