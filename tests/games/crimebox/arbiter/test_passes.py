"""The bound on what one reading may cost."""

from dataclasses import replace

import pytest

from companion.games.crimebox.arbiter import passes
from companion.games.crimebox.arbiter.claims import TooMuchToRead
from companion.games.crimebox.rules.cards import Board
from tests.support import BOARD, CASE


@pytest.mark.parametrize("lengths", [[30] * 5, [30] * 150, [280] * 5, [1] * 700, [5, 280, 280]])
def test_windows_cover_every_line(lengths):
    lines = range(len(lengths))
    assert {n for window in passes.windows(lengths) for n in lines[window]} == set(lines)


def test_batches_hold_every_probe_once_and_none_is_too_large():
    lengths = [12] * 100 + [500, 9]
    parts = [lengths[batch] for batch in passes.batches(lengths)]
    assert [length for part in parts for length in part] == lengths
    assert max(map(sum, parts)) <= passes.PROBES_AT_ONCE


def test_a_digest_keeps_what_is_worth_most_in_order():
    assert passes.digest([400, 400, 400, 50], [0.5, 0.1, 0.9, 0.2]) == [0, 2, 3]


def test_the_longest_usual_story_on_a_full_board_is_taken_on():
    assert passes.check_cost([20] * 250, [12] * 45, [12] * 36) is None
    with pytest.raises(TooMuchToRead, match="times as much"):
        passes.check_cost([20] * 250, [230] * 80, [14] * 70)


def test_a_case_past_the_bound_is_refused_and_says_why(local):
    board = Board(tuple(replace(c, text="qzx " * 249) if c.id == "r1" else c for c in BOARD))
    ruling = local.rule(replace(CASE, board=board))
    assert (ruling.verdict, ruling.claims, len(ruling.objections)) == ("open", (), 1)
    assert "one card is too long" in ruling.notice
