from random import Random

from companion.computer.simulation import play_out
from companion.games.crimebox.arbiter.judge import rule_on
from companion.games.crimebox.arbiter.words import WordsReader
from companion.games.crimebox.computer import choose, decide
from companion.games.crimebox.rules.actions import Rule


def reader(rules):
    def read(state):
        ruling_request = rules.ruling_request(state)
        return Rule(rule_on(ruling_request, WordsReader())) if ruling_request else None

    return read


def set_up(rules, players, seed, **options):
    return rules.set_up([f"Player {n}" for n in range(players)], seed, options)


def simulate(rules, players, seed, **options):
    setup = set_up(rules, players, seed, **options)
    log = play_out(rules, setup, choose, Random(seed), table=decide, read=reader(rules))
    return list(rules.replay(setup, log))


def ask(rules, state, seat):
    return choose(rules.view(state, seat), seat, rules.legal_actions(state, seat), Random(0))


def let_play(rules, state, *seats):
    """The state once these computer seats have nothing more to do, and what they did."""
    done = []
    while True:
        if ruling := reader(rules)(state):
            state = rules.apply(state, None, ruling)
        ready = (seat for seat in seats if rules.legal_actions(state, seat))
        move = next(((seat, a) for seat in ready if (a := ask(rules, state, seat))), None)
        if move is None:
            return state, done
        state = rules.apply(state, *move)
        done.append(move[1])
