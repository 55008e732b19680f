"""A dispute's panel: the challenger's point, the teller's reply, the opinion and the decision."""

import streamlit as st

from companion.games.crimebox.disputes.challenges import opinion_of
from companion.games.crimebox.disputes.minutes import SIDES, minutes, quotes
from companion.games.crimebox.pages.hearing import READING, show_verdict
from companion.games.crimebox.pages.questions import Subject, question_form, show_questions
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.pages.written import show_written
from companion.games.crimebox.rules.actions import (
    Add,
    Decide,
    Decision,
    Object,
    Point,
    Stand,
    Tell,
)
from companion.games.crimebox.rules.dispute import points, seconded
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.ruling import Ruling
from companion.text.sentences import split
from companion.ui.editor import editor
from companion.ui.screen import Screen
from companion.ui.surface import Button, note, show

_DECISIONS: tuple[tuple[str, Decision, str], ...] = (
    ("Sustain", "sustained", "the challenger is right"),
    ("Overrule", "overruled", "the teller is right"),
)


def show_two_sides(screen: Screen, hearing: Hearing, ruling: Ruling, edit: Button) -> None:
    raised = points(hearing)
    challenges = {n: c for n, c in raised.items() if not c.by_arbiter}
    asked = [n for n in raised if n not in challenges]
    with st.container():
        if hearing.stage == "reading" and not any(
            _is_read(hearing, c) for c in challenges.values()
        ):
            note(READING, "reading", "busy")
        else:
            show_verdict(screen, hearing, ruling, [edit], list(raised.values()))
    with st.container():
        _show_form(screen, hearing)
    with st.container():
        for n in reversed(challenges):
            _show_challenge(screen, hearing, n)
    with st.container():
        if hearing.stands is not None or any(c.decision for c in challenges.values()):
            show_written(screen.access.game, *minutes(hearing))
    show_questions(screen, hearing, only=asked)
    show_story("The story", hearing.board, hearing.story, ruling)


def _is_read(hearing: Hearing, challenge: Challenge) -> bool:
    """Whether its reply is being read now."""
    return len(hearing.rulings) in challenge.replies


def _show_form(screen: Screen, hearing: Hearing) -> None:
    if screen.may(None, Object()):
        with st.expander("Challenge a card", key=f"challenging:{screen.count(None, Object)}"):
            question_form(
                hearing.board,
                screen.draft("objection", None, Object),
                "Challenge",
                lambda about, why: screen.act(None, Object(about, why)),
                label="Challenger: what is wrong with the story?",
            )


def _show_challenge(screen: Screen, hearing: Hearing, n: int) -> None:
    challenge, story = hearing.challenges[n], hearing.story
    opinion = opinion_of(hearing, challenge)
    topic, occasion = f"reply:{n}", (screen.count(None, Tell), challenge.replies)
    chosen = screen.choice(topic, occasion)
    is_replying = screen.may(None, Add(n)) and (chosen is not None or not challenge.replies)
    buttons = _decisions(screen, hearing, n) if opinion and not is_replying else []
    if screen.may(None, Add(n)) and not is_replying:
        buttons.append(Button("Reply again", screen.tap_to_choose(topic, occasion, "add")))
    sentences = split(story) if is_replying and chosen == "point" else []
    show(
        "crimebox/challenge",
        f"challenge:{screen.count(None, Tell)}:{n}",
        screen.taps,
        challenge=challenge,
        subject=Subject.of(hearing.board, challenge.objection.about),
        replies=[(answer.added, story[slice(*answer.span)]) for answer in challenge.answers],
        reading=READING if _is_read(hearing, challenge) else "",
        opinion=opinion,
        headline=SIDES[opinion.status] if opinion else "",
        quotes=quotes(story, opinion) if opinion else [],
        pointing=screen.tap_to_choose(topic, occasion, "add" if sentences else "point")
        if is_replying
        else "",
        sentences=[(story[slice(*s.span)], screen.tap(None, Point(n, *s.span))) for s in sentences],
        buttons=buttons,
    )
    if is_replying and not sentences:
        editor(
            f"{screen.id}:reply:None:{occasion[0]}:{n}:{len(challenge.replies)}",
            lambda text: screen.act(None, Add(n, text)),
            label="Teller: what is your reply?",
            button="Reply",
            placeholder="It becomes part of your story.",
            rows=3,
            other=("Cancel", lambda _: screen.choose(topic, occasion, None))
            if challenge.replies
            else ("I stand by the story", lambda _: screen.act(None, Stand(n))),
        )


def _decisions(screen: Screen, hearing: Hearing, n: int) -> list[Button]:
    """The arbiter's own question on the same card is decided with the challenge."""
    twin = seconded(hearing).get(n)
    together = [n] if twin is None or hearing.challenges[twin].dropped else [n, twin]

    def tap(decision: Decision | None) -> str:
        def decide() -> None:
            for each in together:
                screen.act(None, Decide(each, decision))

        moment = screen.access.game.moment(None, Decide(n, decision))
        return screen.taps.on((screen.id, moment, together, decision), decide)

    if hearing.challenges[n].decision:
        return [Button("Undo", tap(None))]
    return [Button(label, tap(decision), hint=hint) for label, decision, hint in _DECISIONS]
