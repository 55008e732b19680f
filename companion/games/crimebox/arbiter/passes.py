"""Plans the network's passes over a story, so that no case takes long or needs much memory.

Sizes are in tokens. A pass is some of the story's lines and some probes.
"""

from itertools import pairwise

import numpy as np

from companion.games.crimebox.arbiter.claims import TooMuchToRead

ONE_READING = 900  # a longer story is skimmed in windows, and what matters is then read as a whole
WINDOW = 560
PROBES_AT_ONCE = 600
SKIMMING_PROBE = 14  # a probe is cut to this for skimming
LONGEST_LINE = 280
BUDGET = 15_000  # in all the passes of one reading


def windows(lengths: list[int]) -> list[slice]:
    """Runs of lines that cover them all. Each repeats the line before it, for the pronouns."""
    total = sum(lengths)
    count = -(-total // WINDOW)
    ends = np.searchsorted(np.cumsum(lengths), np.linspace(0, total, count + 1)[1:-1]) + 1
    cuts = sorted({0, *ends.tolist(), len(lengths)})
    return [slice(max(start - 1, 0), end) for start, end in pairwise(cuts)]


def batches(lengths: list[int]) -> list[slice]:
    """Runs of questions that fit one pass. A question is the probes that must be asked together."""
    cuts, size = [0], 0
    for i, length in enumerate(lengths):
        if size and size + length > PROBES_AT_ONCE:
            cuts.append(i)
            size = 0
        size += length
    return [slice(*pair) for pair in pairwise([*cuts, len(lengths)])]


def check_cost(lines: list[int], probes: list[int], skimming_probes: list[int]) -> None:
    """Raises TooMuchToRead, before any work is done."""
    if max(probes) > PROBES_AT_ONCE or max(lines) > LONGEST_LINE:
        what = "card" if max(probes) > PROBES_AT_ONCE else "sentence"
        raise TooMuchToRead(f"one {what} is too long for the reading model")
    cost = min(sum(lines), ONE_READING) * len(batches(probes)) + sum(probes)
    if sum(lines) > ONE_READING:
        cost += sum(lines) * len(batches(skimming_probes))
        cost += sum(skimming_probes) * len(windows(lines))
    if cost > BUDGET:
        raise TooMuchToRead(
            f"the story and the cards together are {cost / BUDGET:.1f} times as much as the "
            "reading model takes on"
        )


def digest(lengths: list[int], worth: list[float]) -> list[int]:
    """The lines that are worth most and fit one reading, in the story's order."""
    chosen, room = [], ONE_READING
    for i in sorted(range(len(lengths)), key=lambda i: -worth[i]):
        if lengths[i] <= room:
            chosen.append(i)
            room -= lengths[i]
    return sorted(chosen)
