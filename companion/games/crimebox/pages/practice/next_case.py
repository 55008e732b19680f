"""The case that a player's record suggests, and the choice of challenges."""

from collections.abc import Sequence
from functools import partial

from companion.games.crimebox.pages.practice import starting
from companion.games.crimebox.practice.challenges import TITLES
from companion.games.crimebox.practice.history import Attempt
from companion.games.crimebox.practice.suggestion import suggest
from companion.ui.surface import Button, Taps, prompt


def show_suggestion(record: Sequence[Attempt], taps: Taps) -> None:
    idea = suggest(record)
    title, task = TITLES[idea.challenge] if idea.challenge else ("A new case", "")
    deal = partial(starting.deal_case, idea.size, challenge=idea.challenge)
    hint = ", ".join(filter(None, [f"{starting.dealt_size(idea.size)} cards", task]))
    button = Button(title, taps.on((len(record), idea), deal), primary=True, hint=hint)
    prompt("suggested", "Next for you", idea.reason, [button], taps)


def show_challenges(record: Sequence[Attempt], taps: Taps) -> None:
    size, met = suggest(record).size, {attempt.challenge for attempt in record if attempt.met}
    buttons = [
        Button(
            f"{title} ✓" if challenge in met else title,
            taps.on(challenge, partial(starting.deal_case, size, challenge=challenge)),
            hint=task,
        )
        for challenge, (title, task) in TITLES.items()
    ]
    text = f"Challenges, on a board of {starting.dealt_size(size)} cards, for bonus points:"
    prompt("challenges", "", text, buttons, taps)
