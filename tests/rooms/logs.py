"""Setups and logs, as arguments for Store.create, that reach a point of interest."""

from companion.games.crimebox.rules.actions import Accuse, Announce, Rest, Rule, Tell
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.trial import TRIAL
from tests.games.crimebox.rules.playing import NAMES
from tests.support import ruling


def until_a_call(rules, state):
    """The cards that have to be played before anyone may call."""
    log = []
    while Announce() not in rules.legal_actions(state, 0):
        seat = rules.waiting_for(state)[0]
        log.append((seat, rules.legal_actions(state, seat)[0]))
        state = rules.apply(state, *log[-1])
    return log


def called(rules, members):
    setup = rules.set_up(NAMES[:3], 1)
    return setup, members, [*until_a_call(rules, rules.start(setup)), (0, Announce())]


def jury_out(players, members):
    setup = TRIAL.set_up(NAMES[:players], 1)
    read = (None, Rule(ruling(board=Board.from_json(setup["board"]))))
    speeches = [(0, Tell("She did it.")), read, (1, Tell("She did not.")), read]
    return setup, members, [(0, Accuse("suspect1")), *speeches, (0, Rest()), (1, Rest())]
