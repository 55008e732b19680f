"""The objections of a hearing, each with its answers and the buttons that settle it."""

from dataclasses import dataclass, field

from companion.arbiter.text import split
from companion.crimebox.actions import Action, Add, Decide, Point
from companion.crimebox.cards import Board, Card
from companion.crimebox.hearing import Challenge, Hearing
from companion.crimebox.ruling import Status
from companion.ui.board import numbers
from companion.ui.editor import editor
from companion.ui.surface import show
from companion.ui.table import Table

TOPICS = {
    "culprit": "The culprit",
    "motive": "The motive",
    "method": "The method",
    "coherence": "The story as a whole",
}
_HINTS = {"Sustain": "it is a flaw", "Overrule": "the story is fine"}


@dataclass
class Question:
    challenge: Challenge
    title: str
    card: Card | None
    number: int | str
    status: Status
    view: str  # the arbiter's, or who objected
    outcome: str  # the table's
    answers: list[tuple[str, str]]
    buttons: list[tuple[str, str, str]] = field(default_factory=list)  # label, hint, tap
    sentences: list[tuple[str, str]] = field(default_factory=list)  # words, tap


def title(board: Board, about: str) -> str:
    return board.describe(board[about]) if about in board else TOPICS[about]


def questions(table: Table, board: Board, hearing: Hearing) -> list[Question]:
    return [_question(table, board, hearing, challenge) for challenge in hearing.challenges]


def _question(table: Table, board: Board, hearing: Hearing, challenge: Challenge) -> Question:
    about, teller = challenge.objection.about, table.name(hearing.teller, "The teller")
    status: Status = "contradicted" if challenge.objection.sure else "doubtful"
    if hearing.ruling and about in board:
        status = hearing.ruling.cards[about].status
    elif challenge.dropped:
        status = "explained"
    if not challenge.by_arbiter:
        view = f"Asked by {table.name(challenge.by, 'the table')}."
    elif challenge.dropped:
        view = "The arbiter read again and is satisfied."
    else:
        still = "still " * bool(challenge.answers)
        view = (
            f"The arbiter is {still}{'sure of this' if challenge.objection.sure else 'in doubt'}."
        )
    outcome = f"{challenge.decision.capitalize()} by the table" if challenge.decision else ""
    return Question(
        challenge,
        title(board, about),
        board.get(about),
        numbers(board).get(about, ""),
        status,
        view,
        outcome or "Answered" * challenge.dropped,
        [
            (f"{teller} {'adds' if a.added else 'points at'}", hearing.story[slice(*a.span)])
            for a in challenge.answers
        ],
    )


def show_questions(table: Table, board: Board, hearing: Hearing) -> None:
    asked = questions(table, board, hearing)
    for n, question in enumerate(asked):
        _add_buttons(table, hearing, n, question)
    adding = next((n for n in range(len(asked)) if table.chose(Add(n))), None)
    cut = len(asked) if adding is None else adding + 1
    if asked:
        show("questions", "questions", table.taps, questions=asked[:cut])
    if adding is not None:
        editor(
            f"{table.game.id}:answer:{table.game.version}:{adding}",
            lambda text: table.act(hearing.teller, Add(adding, text)),
            label="What do you add to the story?",
            button="Answer",
            rows=3,
        )
    if asked[cut:]:
        show("questions", "later_questions", table.taps, questions=asked[cut:])


def _add_buttons(table: Table, hearing: Hearing, n: int, question: Question) -> None:
    answers: dict[str, Action] = {"Point at a sentence": Point(n), "Add to the story": Add(n)}
    question.buttons += [
        ("Cancel", "", table.tap_to_choose(None))
        if table.chose(answer)
        else (label, "", table.tap_to_choose(answer))
        for label, answer in answers.items()
        if table.may(hearing.teller, answer)
    ]
    decisions = {"Sustain": Decide(n, "sustained"), "Overrule": Decide(n, "overruled")}
    if question.challenge.decision:
        decisions = {"Undo": Decide(n, None)}
    elif question.challenge.dropped:
        decisions = {"Sustain it anyway": Decide(n, "sustained")}
    question.buttons += [
        (label, _HINTS.get(label, ""), table.tap(None, action))
        for label, action in decisions.items()
        if table.may(None, action)
    ]
    if table.chose(Point(n)):
        question.sentences = [
            (hearing.story[slice(*s.span)], table.tap(hearing.teller, Point(n, *s.span)))
            for s in split(hearing.story)
        ]
