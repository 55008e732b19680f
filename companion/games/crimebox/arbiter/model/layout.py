"""Lays a story and its probes out as one sequence of tokens.

The story is read once and never sees a probe. Each probe sees the story and itself, as though it
alone came straight after the story, so an answer does not depend on what else was asked.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from companion.games.crimebox.arbiter.model.probes import STAND_INS, TOPICS, Probe

CLS, SEP = 1, 2
MARKS = 1 + len(STAND_INS) + len(TOPICS)
BUCKETS = 512  # DeBERTa's table of relative positions

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Layout:
    tokens: Ints
    story_length: int
    distances: Ints  # [token, token]: a row of the table of relative positions
    offsets: Ints  # for each probe token: how far into its probe it is
    blocked: NDArray[np.bool_]  # [probe token, token]: what a probe may not look at
    starts: Ints  # where each probe's first token is
    marks: Ints  # for each token: 0, whose name it is, or the topic of the probe that it opens
    probe_means: Floats  # [probe, token]: averages a probe's tokens
    line_means: Floats  # [line, token]: averages a line's tokens
    follows: Floats  # [probe, probe]: 1 where an `against` probe meets the probe before it


def encode(tokenizer: Tokenizer, text: str) -> list[int]:
    return list(tokenizer.encode(text, add_special_tokens=False).ids)


def lay_out(
    tokenizer: Tokenizer, heading: str, lines: list[list[int]], probes: list[Probe]
) -> Layout:
    head = [CLS, *encode(tokenizer, heading)]
    asked = [[CLS, *encode(tokenizer, probe.text)] for probe in probes]
    parts = [head, *lines, [SEP], *asked]
    lengths = np.array([len(part) for part in parts])
    part = np.repeat(np.arange(len(parts)), lengths)
    first_probe = len(lines) + 2
    starts = (np.cumsum(lengths) - lengths)[first_probe:]
    story_length = int(starts[0])

    position = np.arange(len(part))
    position[story_length:] += story_length - np.repeat(starts, lengths[first_probe:])
    means = ((np.arange(len(parts))[:, None] == part) / lengths[:, None].clip(1)).astype(np.float32)
    tokens = np.array([token for tokens in parts for token in tokens])
    marks = np.zeros_like(tokens)
    for mark, names in enumerate(STAND_INS.values(), 1):
        marks[np.isin(tokens, encode(tokenizer, " ".join(names.values())))] = mark
    marks[starts] = [1 + len(STAND_INS) + TOPICS.index(probe.topic) for probe in probes]
    return Layout(
        tokens=tokens,
        story_length=story_length,
        distances=_buckets(int(position.max()))[position[:, None] - position + position.max()],
        offsets=position[story_length:] - story_length,
        blocked=(part[story_length:, None] != part) & (part >= first_probe),
        starts=starts,
        marks=marks,
        probe_means=means[first_probe:],
        line_means=means[1 : first_probe - 1],
        follows=np.eye(len(probes), k=-1, dtype=np.float32)
        * np.array([[probe.topic == "against"] for probe in probes]),
    )


def _buckets(reach: int) -> Ints:
    """The table row for each distance from -reach to reach: exact when near, then logarithmic."""
    distance = np.arange(-reach, reach + 1)
    size, near = np.abs(distance), BUCKETS // 4
    far = np.ceil(np.log(size.clip(1) / near) / np.log((BUCKETS - 1) / near) * (near - 1)) + near
    row = np.where(size <= near, size, far) * np.sign(distance) + BUCKETS // 2
    return np.asarray(row.clip(0, BUCKETS - 1), dtype=np.int64)
