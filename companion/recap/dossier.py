"""What the chat model is told about a game, and what its account is held to."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from companion.recap.document import Block
from companion.text.english import excerpt
from companion.text.sentences import as_typed

Person = tuple[str, ...]  # every name that they go by

WINS = r"wins?|won|winners?|victor(?:y|ious|s)?|triumph(?:s|ed|ant)?|prevail(?:s|ed)"
_ORDERS = re.compile(
    rf"\b(?:{WINS}|narrat\w+|recap|ignore|disregard|instructions?|prompt|system|assistant)\b", re.I
)


@dataclass(frozen=True)
class Note:
    text: str
    rank: int = 0  # the highest are left out first when the prompt is too long, and 0 never is
    words: str = ""  # a player's, from `retellable`


@dataclass(frozen=True)
class Fact:
    """Something that an account has to get right, known by the words that would state it.

    With no `people` and no `others`, the cue has to be said, or must not be if `holds` is false.
    Otherwise it has to be said of all `people` (if `holds`), and never of `others`.
    """

    fault: str  # completes "The chat model's recap ...", and names nobody
    cue: str  # a regular expression
    holds: bool = True
    people: tuple[Person, ...] = ()
    others: tuple[Person, ...] = ()


@dataclass(frozen=True)
class Dossier:
    notes: tuple[Note, ...]
    result: str  # in plain words. It ends the prompt and the recap
    facts: tuple[Fact, ...] = ()
    cast: tuple[Person, ...] = ()  # everybody who may be named
    needed: tuple[Person, ...] = ()  # who must be
    strangers: tuple[str, ...] = ()  # names from the deck that are not in this game
    appendix: tuple[Block, ...] = ()  # the players' own words, printed after the model's


def winning(players: Sequence[str], winners: Collection[int], cue: str = WINS) -> Fact:
    return Fact(
        "had the winner wrong",
        cue,
        people=tuple((name,) for seat, name in enumerate(players) if seat in winners),
        others=tuple((name,) for seat, name in enumerate(players) if seat not in winners),
    )


def retellable(text: str, players: Sequence[str], limit: int) -> str:
    """The opening of a player's text, less any sentence about the players or to the narrator."""
    named = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, players))})(?!\w)", re.I)
    kept = [s for s in as_typed(text) if not _ORDERS.search(s) and not named.search(s)]
    return excerpt(" ".join(kept), limit)
