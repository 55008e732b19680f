"""Writing a story or a speech, alone or as a team."""

from collections.abc import Sequence

import streamlit as st

from companion.game import Seat
from companion.games.crimebox.pages.reminders import to_mention
from companion.games.crimebox.practice.coach import story_draft
from companion.games.crimebox.rules.actions import Action, Contribute, Revise, Tell
from companion.games.crimebox.rules.cards import Board
from companion.games.crimebox.rules.speech import Speech
from companion.ui.drafts import keep_words, unsent
from companion.ui.editor import editor
from companion.ui.live import watch
from companion.ui.screen import Screen
from companion.ui.surface import note, show

BRIEF = "Name the killer, the motive and the method, and give every card a part."
PLACEHOLDER = "Use your own words and invent freely. Far-fetched is fine."


def show_call(board: Board, title: str, text: str = BRIEF) -> None:
    show("crimebox/heading", "call", title=title, text=text, board=board)


def take_story_back(screen: Screen, seat: Seat, story: str, action: Action) -> None:
    """Puts a told story, with its answers, back in its box, beside what another tab has typed."""
    moves = [entry.action for entry in screen.access.moves()]
    told = [move.story for move in moves if isinstance(move, Tell)][-1]
    keep_words(screen.access.drafts, story_draft(screen.id), story, base=told)
    screen.act(seat, action)


def show_speech(
    screen: Screen, speech: Speech, team: Sequence[int], *, noun: str, button: str, placeholder: str
) -> None:
    """What has been said so far, and a box for whoever on this screen may say more."""
    speakers = [seat for seat in team if screen.may(seat, Tell())]
    occasion = sum(screen.count(seat, Revise) for seat in screen.seats)
    revising = screen.choice("revise", occasion)
    parts = [
        (
            screen.name(part.seat),
            part.text,
            screen.tap_to_choose("revise", occasion, n) if screen.may(part.seat, Revise(n)) else "",
        )
        for n, part in enumerate(speech.parts)
        if part.text
    ]
    with st.container():
        if parts:
            show("crimebox/parts", "parts", screen.taps, title=f"The {noun} so far", parts=parts)
    if not speakers:
        return
    board = screen.view().board
    if revising is not None and revising < len(speech.parts):
        part = speech.parts[revising]
        revision = f"{screen.draft('revision', part.seat, Revise)}:{revising}"

        def cancel(_: str) -> None:
            screen.access.drafts.save_draft(revision, part.text)
            screen.choose("revise", occasion, None)

        editor(
            revision,
            lambda text: screen.act(part.seat, Revise(revising, text)),
            label="Your part. Empty the box to strike it out.",
            button="Save",
            initial=part.text,
            rows=7,
            reminders=to_mention(board, speech.text.replace(part.text, "")),
            other=("Cancel", cancel),
        )
        return
    seat = screen.speaker("speaker", speakers, "Who is speaking?")
    draft = screen.draft(noun, seat, Contribute, Tell)

    def tell(text: str) -> None:
        screen.act(seat, Tell(text))

    left = to_mention(board, speech.text)
    if len(team) == 1:
        editor(
            draft,
            tell,
            label=f"The {noun}",
            button=button,
            placeholder=placeholder,
            rows=12,
            reminders=left,
        )
        return
    writing = _still_writing(screen, [mate for mate in team if mate != seat], noun)
    editor(
        draft,
        lambda text: screen.act(seat, Contribute(text)),
        label="Your part",
        button=f"Add to the {noun}",
        placeholder=placeholder,
        rows=6,
        reminders=left,
        other=(button, tell),
        confirm=f"{writing} Go on without those words?" if writing else "",
    )
    with st.container():
        if writing:
            note(writing, "still_writing", "info")


def _still_writing(screen: Screen, mates: Sequence[int], noun: str) -> str:
    """Says which of them have words for the speech that are not in it yet."""
    store, game = screen.access.drafts, screen.access.game
    parts = {screen.draft(noun, mate, Contribute, Tell) for mate in mates}
    revisions = tuple(f"{screen.draft('revision', mate, Revise)}:" for mate in mates)

    def writers() -> list[int]:
        drafts = unsent(store, game, mates)
        busy = {d.seat for d in drafts if d.draft in parts or d.draft.startswith(revisions)}
        return [mate for mate in mates if mate in busy]

    watch(writers, seats := writers(), game.id)
    if not seats:
        return ""
    return f"{screen.names(seats)} {'is' if len(seats) == 1 else 'are'} still writing."
