"""The objections of a hearing, each with its answers and the buttons that settle it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import streamlit as st

from companion.game import Seat
from companion.games.crimebox.pages.board import TITLES, numbers
from companion.games.crimebox.pages.reminders import to_explain
from companion.games.crimebox.rules.actions import (
    Action,
    Add,
    Close,
    Decide,
    Drop,
    Identify,
    Point,
    Tell,
)
from companion.games.crimebox.rules.cards import PEOPLE, Board, Card
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.ruling import TOPICS, WHOLE_STORY, Status
from companion.games.crimebox.rules.speech import QUESTION_LIMIT
from companion.text.sentences import spans_of, split
from companion.ui.editor import chosen_subject, editor
from companion.ui.screen import Screen
from companion.ui.surface import Button, show

_HINTS = {"Sustain": "it is a flaw", "Overrule": "the story is fine"}


@dataclass(frozen=True)
class Subject:
    """The card or topic that a question is about."""

    title: str
    card: Card | None
    number: int | str

    @classmethod
    def of(cls, board: Board, about: str) -> "Subject":
        card = board.get(about)
        title = board.describe(card) if card else TOPICS[about]
        return cls(title, card, numbers(board).get(about, ""))


@dataclass
class Question:
    challenge: Challenge
    subject: Subject
    status: Status
    view: str  # the arbiter's, or who objected
    outcome: str  # the table's
    answers: list[tuple[str, str, str]]  # the chat model's question, who answered how, the words
    buttons: list[Button] = field(default_factory=list)
    sentences: list[tuple[str, str]] = field(default_factory=list)  # words, tap


def questions(screen: Screen, hearing: Hearing) -> list[Question]:
    return [_question(screen, hearing, challenge) for challenge in hearing.challenges]


def _question(screen: Screen, hearing: Hearing, challenge: Challenge) -> Question:
    if challenge.objection.name:
        return _who_is(screen, hearing, challenge)
    about = challenge.objection.about
    status: Status = "contradicted" if challenge.objection.sure else "doubtful"
    if hearing.ruling and about in hearing.board:
        status = hearing.ruling.cards[about].status
    elif challenge.dropped:
        status = "explained"
    if not challenge.by_arbiter:
        view = f"Asked by {screen.name(challenge.by, 'the table')}."
    elif challenge.dropped:
        view = "The arbiter read again and is satisfied."
    else:
        still = "still " if challenge.answers and hearing.stage != "reading" else ""
        mind = "sure of this" if challenge.objection.sure else "in doubt"
        view = f"The arbiter is {still}{mind}."
    answers = [
        (
            answer.pressed,
            f"{screen.name(answer.by, 'The teller')} {'adds' if answer.added else 'points at'}",
            hearing.story[slice(*answer.span)],
        )
        for answer in challenge.answers
    ]
    subject = Subject.of(hearing.board, about)
    return Question(challenge, subject, status, view, _outcome(screen, challenge), answers)


def _outcome(screen: Screen, challenge: Challenge) -> str:
    judge = "you" if len(screen.players) == 1 else "the table"
    if challenge.decision:
        return f"{challenge.decision.capitalize()} by {judge}"
    return "Answered" if challenge.dropped else ""


def _who_is(screen: Screen, hearing: Hearing, challenge: Challenge) -> Question:
    """The ruling files it under some person's card, which is only a guess and so is not shown."""
    objection, person = challenge.objection, challenge.identified
    sentences = spans_of(hearing.story)
    used = [span for span in sentences if any(span[0] <= a < span[1] for a, _ in objection.spans)]
    said = [("", "The story says", hearing.story[slice(*span)]) for span in used[:1]]
    outcome, view = _outcome(screen, challenge), "The arbiter cannot place this name."
    if person is not None:
        outcome = hearing.board[person].name if person else "Nobody on the board"
        view = "If that was a slip, tap the right one."
    status: Status = "doubtful" if challenge.is_open else "explained"
    return Question(challenge, Subject(objection.question, None, ""), status, view, outcome, said)


def show_questions(
    screen: Screen, hearing: Hearing, suggestion: str = "", only: Sequence[int] | None = None
) -> None:
    """A question about a name comes first, since its answer may settle the others."""
    asked, seat = questions(screen, hearing), hearing.teller
    if hearing.shared and seat not in screen.seats:
        seat = next(iter(screen.seats), seat)
    # A half-made answer outlasts whatever the others do, and lapses once this seat has spoken.
    occasion = f"{seat}:{screen.count(None, Close)}:{screen.count(seat, Tell, Add, Point)}"
    opened = f"{screen.id}:answering:{occasion}"  # in the store, so that a reload finds it open
    kept = screen.access.drafts.draft(opened) if screen.live and screen.access.holds(seat) else None
    chosen = screen.access.game.rules.decode(kept) if kept else None
    listed = range(len(asked)) if only is None else only
    order = sorted(listed, key=lambda n: not asked[n].challenge.objection.name)
    for n in order:
        if not asked[n].challenge.objection.name:
            _add_answers(screen, hearing, seat, n, asked[n], opened, chosen)
        elif _add_people(screen, hearing, seat, n, asked[n]) and len(screen.players) < 2:
            continue  # whoever plays alone can always say who is meant
        _add_decisions(screen, n, asked[n])
    adding = next((n for n in order if chosen == Add(n) and asked[n].challenge.is_open), None)
    cut = len(order) if adding is None else order.index(adding) + 1
    asked = [asked[n] for n in order]
    with st.container():
        if asked:
            show("crimebox/questions", "questions", screen.taps, questions=asked[:cut])
        if adding is not None:
            editor(
                f"{screen.id}:answer:{occasion}:{adding}",
                lambda text: screen.act(seat, Add(adding, text)),
                label="What do you add to the story?",
                button="Answer",
                placeholder="It is read with the question, as part of the story.",
                rows=3,
                focus=True,
                reminders=to_explain(hearing.board, hearing.ruling),
                suggestion=suggestion,
            )
        if asked[cut:]:
            show("crimebox/questions", "later_questions", screen.taps, questions=asked[cut:])


def _add_people(screen: Screen, hearing: Hearing, seat: Seat, n: int, question: Question) -> bool:
    """Whether there are any to choose from."""
    people = [(person, hearing.board[person].name, TITLES[person]) for person in PEOPLE]
    question.buttons += [
        Button(name, screen.tap(seat, Identify(n, person)), hint=title.lower())
        for person, name, title in (*people, ("", "Somebody else", "not on the board"))
        if screen.may(seat, Identify(n, person))
    ]
    return bool(question.buttons)


def _add_answers(
    screen: Screen,
    hearing: Hearing,
    seat: Seat,
    n: int,
    question: Question,
    opened: str,
    chosen: Action | None,
) -> None:
    def choose(answer: Action | None) -> str:
        kept = screen.access.game.rules.encode(answer) if answer else None
        return screen.taps.on(
            (opened, answer), lambda: screen.access.drafts.save_draft(opened, kept)
        )

    answers: dict[str, Action] = {"Point at a sentence": Point(n), "Add to the story": Add(n)}
    question.buttons += [
        Button("Cancel", choose(None)) if chosen == answer else Button(label, choose(answer))
        for label, answer in answers.items()
        if screen.may(seat, answer)
    ]
    if chosen == Point(n) and screen.may(seat, Point(n)):
        question.sentences = [
            (hearing.story[slice(*s.span)], screen.tap(seat, Point(n, *s.span)))
            for s in split(hearing.story)
        ]


def _add_decisions(screen: Screen, n: int, question: Question) -> None:
    for objector in screen.who_may(Drop(n)):
        tap = screen.tap(objector, Drop(n))
        question.buttons.append(
            Button("Drop it", tap, hint=f"{screen.name(objector)} is satisfied")
        )
    decisions = {"Sustain": Decide(n, "sustained"), "Overrule": Decide(n, "overruled")}
    if question.challenge.decision:
        decisions = {"Undo": Decide(n, None)}
    elif question.challenge.identified is not None:
        decisions = {}
    elif question.challenge.dropped:
        decisions = {"Sustain it anyway": Decide(n, "sustained")}
    question.buttons += [
        Button(label, screen.tap(None, action), hint=_HINTS.get(label, ""))
        for label, action in decisions.items()
        if screen.may(None, action)
    ]


def question_form(
    board: Board,
    draft: str,
    button: str,
    ask: Callable[[str, str], None],
    label: str = "Your question",
    placeholder: str = "",
) -> None:
    """A question about a card or a topic."""
    subjects = {about: Subject.of(board, about) for about in (*numbers(board), *WHOLE_STORY)}
    labels = {a: f"{s.number}. {s.title}" if s.card else s.title for a, s in subjects.items()}
    editor(
        draft,
        lambda question: ask(chosen_subject(), question),
        label=label,
        button=button,
        placeholder=placeholder,
        rows=2,
        limit=QUESTION_LIMIT,
        subjects=labels,
    )
