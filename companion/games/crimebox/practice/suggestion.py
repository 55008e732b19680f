"""Which case to take next, from the player's record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.games.crimebox.practice.challenges import TITLES
from companion.games.crimebox.practice.history import Attempt
from companion.games.crimebox.rules.practice import ChallengeKind

GENTLE = 10
SIZES = {"Gentle": GENTLE, "Easy": 13, "Standard": 17, "Hard": 23, "Closed folder": 29}
FLUENT = 0.7  # the share of clues at work, from which a player is ready for more
WORDY = 15  # words a card
_REASONS: dict[ChallengeKind, str] = {
    "every_card": "Most of your clues do work. Can you leave none idle?",
    "motive": "Can you build a story on a motive that you did not choose?",
    "words": "Can you keep the plot, and lose every spare word?",
    "twist": "Can your story bend round a card that you did not see coming?",
}


@dataclass(frozen=True)
class Suggestion:
    size: int
    challenge: ChallengeKind | None
    reason: str


def suggest(record: Sequence[Attempt]) -> Suggestion:
    """`record` has the oldest case first."""
    if not record:
        return Suggestion(GENTLE, None, "Start small.")
    last, sizes = record[-1], sorted(SIZES.values())
    size = min(sizes, key=lambda size: abs(size - (last.cards or len(last.seen))))
    if not last.solved:
        smaller = max((s for s in sizes if s < size), default=GENTLE)
        return Suggestion(
            smaller, None, "The last one got away. Take a small board, with no strings."
        )
    is_repeat = len(record) > 1 and record[-2].challenge == last.challenge
    if last.challenge and not last.met and not is_repeat:
        return Suggestion(
            size, last.challenge, "You solved it, but missed the challenge. Once more?"
        )
    if last.at_work is not None and last.at_work < FLUENT and last.challenge != "every_card":
        reason = f"Only {last.at_work:.0%} of the clues were at work last time. Give each a job."
        return Suggestion(size, "every_card", reason)
    if len(record) > 1 and all(_is_fluent(a) and a.cards == last.cards for a in record[-2:]):
        size = min((s for s in sizes if s > size), default=size)
    met = Counter(attempt.challenge for attempt in record if attempt.met)
    if last.words > WORDY * size and not met["words"] and last.challenge != "words":
        return Suggestion(
            size, "words", f"Your last story took {last.words} words. Say it in fewer."
        )
    fresh = [c for c in TITLES if c != last.challenge and (c != "every_card" or last.at_work != 1)]
    challenge = min(fresh, key=lambda challenge: met[challenge])
    return Suggestion(size, challenge, _REASONS[challenge])


def _is_fluent(attempt: Attempt) -> bool:
    return attempt.solved and (attempt.at_work or 0) >= FLUENT
