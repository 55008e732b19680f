"""A dispute's result in plain text, to be copied or saved, and its outcome in a few words."""

from collections.abc import Iterator
from datetime import date

from companion.games.crimebox.disputes.challenges import opinion_of
from companion.games.crimebox.rules.cards import VICTIM, Board
from companion.games.crimebox.rules.dispute import points
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.opinion import Opinion
from companion.games.crimebox.rules.ruling import TOPICS, Status
from companion.text.english import excerpt, tallied

Lines = list[tuple[str, str]]  # each a label and its text
QUOTE_LIMIT = 300
SIDES: dict[Status, str] = {
    "explained": "The arbiter sides with the teller",
    "missing": "The arbiter sides with the challenger",
    "contradicted": "The arbiter sides with the challenger",
    "doubtful": "The arbiter is not sure",
}
_FATES = {True: "the story holds", False: "the story fails"}


def title_of(board: Board, about: str) -> str:
    return board.describe(board[about]) if about in board else TOPICS[about]


def quotes(words: str, opinion: Opinion) -> list[str]:
    return [excerpt(words[slice(*span)], QUOTE_LIMIT) for span in opinion.spans]


def outcome(hearing: Hearing) -> str:
    if hearing.ruling is None:
        return "no ruling yet"
    decided = [c.decision for c in hearing.challenges if not c.by_arbiter and c.decision]
    counts = [
        f"{tallied(decided.count(decision), 'challenge')} {decision}"
        for decision in ("sustained", "overruled")
        if decision in decided
    ]
    return ", ".join([*counts, _fate(hearing)])


def _fate(hearing: Hearing) -> str:
    if hearing.stands is not None:
        return _FATES[hearing.stands]
    return f"{tallied(sum(c.is_open for c in points(hearing).values()), 'question')} open"


def minutes(hearing: Hearing) -> tuple[str, list[Lines]]:
    """A heading, a block for each of the table's challenges, and one for all else."""
    board, ruling = hearing.board, hearing.ruling
    raised = points(hearing).values()
    blocks = [list(_challenge(hearing, c)) for c in raised if not c.by_arbiter]
    rest = [
        (label, "; ".join(_question(board, c) for c in asked))
        for label, decision in (("Sustained", "sustained"), ("Overruled", "overruled"))
        if (asked := [c for c in raised if c.by_arbiter and c.decision == decision])
    ]
    if waiting := [c for c in raised if c.by_arbiter and c.is_open]:
        rest.append(("Still open", "; ".join(_question(board, c) for c in waiting)))
    if blocks:
        rest = [(f"The arbiter's own questions, {label.lower()}", text) for label, text in rest]
    if ruling and ruling.culprit:
        rest.append(("Accused in the story", board[ruling.culprit].name))
    why = ", because an objection is sustained" if hearing.stands is False else ""
    fate = "the story is undecided" if hearing.stands is None else _fate(hearing)
    rest.append(("Result", f"{fate.capitalize()}{why}."))
    return f"Who killed {board[VICTIM].name}?", [*blocks, rest]


def _question(board: Board, challenge: Challenge) -> str:
    objection = challenge.objection
    return objection.question if objection.name else title_of(board, objection.about)


def _challenge(hearing: Hearing, challenge: Challenge) -> Iterator[tuple[str, str]]:
    about = challenge.objection.about
    yield "Card" if about in hearing.board else "Point", title_of(hearing.board, about)
    yield "Challenger", f"“{excerpt(challenge.objection.question, QUOTE_LIMIT)}”"
    for answer in challenge.answers:
        words = excerpt(hearing.story[slice(*answer.span)], QUOTE_LIMIT)
        yield "Teller", f"“{words}”" if answer.added else f"points at “{words}”"
    if challenge.replies and not challenge.answers:
        yield "Teller", "stands by the story."
    if opinion := opinion_of(hearing, challenge):
        yield from opinion_lines(opinion, quotes(hearing.story, opinion))
    decision = challenge.decision
    yield "Table", f"The challenge is {decision}." if decision else "Not decided yet."


def opinion_lines(opinion: Opinion, words: list[str]) -> Lines:
    lines = [("Arbiter", f"{opinion.status.capitalize()}. {opinion.reason}")]
    if words:
        lines.append(("Words", " ".join(f"“{quote}”" for quote in words)))
    return [*lines, ("Rule", " ".join(opinion.rules))]


def as_text(heading: str, blocks: list[Lines], day: date) -> str:
    paragraphs = ["\n".join(f"{label}: {text}" for label, text in block) for block in blocks]
    return "\n\n".join([f"Crimebox ruling: {heading}\n{day:%d %b %Y}", *paragraphs]) + "\n"
