"""Words that players have typed: saving them, and finding those that never reached the game."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from companion.game import TEXT_LIMIT, Refused, Seat
from companion.rooms.facts import Drafts, GameFacts
from companion.text.merging import merged
from companion.text.sentences import whole_spans

DRAFT_LIMIT = 5 * TEXT_LIMIT  # a story that is too long is kept, so that it can be cut
_NAME = re.compile(r"(?P<game>\w+):\w+:(?P<seat>\d+|None):.+")  # as `Screen.draft` makes them


def keep_words(
    store: Drafts, draft: str, text: str, base: str, known: Collection[str] = ()
) -> tuple[str, int]:
    """Saves `text`, which is an edit of `base`, and gives what is then stored, with its version.

    What another tab has saved meanwhile is merged in. `known` are this tab's own earlier texts.
    """
    if len(text) > DRAFT_LIMIT:
        message = f"That is too much text to keep. The limit is {DRAFT_LIMIT:,} characters."
        raise Refused("too_large", message)
    while True:
        stored, version = store.versioned_draft(draft)
        is_own = not isinstance(stored, str) or stored in known
        wanted = text if is_own else merged(base, stored, text)
        if wanted == stored:
            return wanted, version
        if store.replace_draft(draft, wanted, version):
            return wanted, version + 1


@dataclass(frozen=True)
class Unsent:
    draft: str
    seat: Seat
    stored: str
    words: str  # those of its sentences that are in none of the seat's moves


def is_draft_of(name: str, game: GameFacts, seats: Collection[Seat]) -> bool:
    match = _NAME.fullmatch(name)
    return match is not None and match["game"] == game.id and _seat(name) in seats


def unsent(store: Drafts, game: GameFacts, seats: Collection[Seat]) -> Iterator[Unsent]:
    """The log says what was sent, so a move that is taken back gives its words back too."""
    for name, stored in sorted(store.drafts_of(game.id).items()) if seats else ():
        if isinstance(stored, str) and is_draft_of(name, game, seats):
            left = game.unsaid(seat := _seat(name), _sentences(stored))
            if left:
                yield Unsent(name, seat, stored, "".join(left).strip())


@lru_cache(512)
def _sentences(text: str) -> tuple[str, ...]:
    """A game's drafts are looked through at every redraw."""
    return tuple(text[start:end] for start, end in whole_spans(text))


def _seat(name: str) -> Seat:
    seat = name.split(":")[2]
    return None if seat == "None" else int(seat)
