"""Shared cases, scripted rulings and a real server."""

import os
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from companion.games.crimebox.casefile import read_case
from companion.games.crimebox.rules.ruling import CardFinding, Objection, Ruling
from evaluation.serving import free_port, server

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
CASE_FILE = FIXTURES / "case-format-1.json"
# Greta is strangled by Marcus. Hugo and Iris are the other suspects. The story is valid.
CASE = read_case(CASE_FILE.read_bytes())
BOARD = CASE.board

# The same board, told in the cards' own words.
PLAIN_STORY = """The culprit is Marcus. Marcus works as a police informant, and he killed Greta \
because she was about to expose him. Greta had been receiving anonymous threats for weeks. \
Marcus sent them from a prepaid mobile phone, which he later hid in Iris's flat. Iris rents a \
flat from Hugo. Marcus and Hugo are siblings, so the spare key was easy to borrow. Greta was so \
frightened that she bought a revolver. Greta drank from a bottle of whisky while visiting Hugo. \
Later she put on formal evening clothes for a gala. Marcus lured her to a greenhouse in the \
botanical garden. He offered her a bottle of sleeping pills, which she refused. Then Marcus \
strangled her with a coil of rope."""


def retold(old, new, story=PLAIN_STORY):
    assert old in story
    return replace(CASE, story=story.replace(old, new))


def ruling(*abouts, board=BOARD):
    """A scripted ruling that doubts these cards or topics."""
    cards = {c.id: CardFinding("doubtful" if c.id in abouts else "explained") for c in board}
    objections = tuple(Objection(about, f"What about {about}?") for about in abouts)
    return Ruling("words", "open" if abouts else "valid", "suspect1", (), cards, objections)


def asking_who(name, board=BOARD):
    """A scripted ruling that cannot place the name with which the story begins."""
    question = Objection("suspect1", f"Who is {name}?", spans=((0, len(name)),), name=name)
    return replace(ruling("suspect1", board=board), objections=(question,))


def findings(result):
    """All that must stay the same when a story is only spelt or saved differently."""
    statuses = {card: finding.status for card, finding in result.cards.items()}
    return result.verdict, result.culprit, statuses, [o.about for o in result.objections]


def skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@contextmanager
def serving(port=None, flags=(), cwd=None, **environment):
    """Runs `companion play` and yields its address."""
    with server(port := port or free_port(), flags, cwd, **environment):
        yield f"http://127.0.0.1:{port}"
