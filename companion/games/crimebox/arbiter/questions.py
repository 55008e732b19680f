"""Puts findings into words: a pointed question for each flaw, and a plain line for each claim."""

import re

from companion.games.crimebox.arbiter.claims import ELSEWHERE, REVERSED, Claim
from companion.games.crimebox.arbiter.findings import Finding
from companion.games.crimebox.rules.cards import (
    NAME_LIMIT,
    PEOPLE,
    SUSPECTS,
    Board,
    Card,
    the,
)
from companion.games.crimebox.rules.ruling import Objection, Span

QUOTE_LIMIT = 220
NOTHING = "I find nothing about this in the story. "


def objection(board: Board, story: str, finding: Finding, *, sure: bool) -> Objection:
    spans = [c.spans[0] for c in finding.claims if c.spans]
    if finding.flaw == "unplaced":
        name = _bare_name(story[slice(*spans[0])])
        return Objection(
            finding.about, f"Who is {name[:1].upper()}{name[1:]}?", sure, (spans[0],), name
        )
    if finding.about in PEOPLE and finding.flaw == "missing":
        spans = []  # what such a claim rests on may well be about somebody else
    quotes = [_quote(story, span) for span in dict.fromkeys(spans)]
    if finding.about not in board:
        question = _whole_story(board, finding)
    elif finding.flaw == "idle":
        question = f"That only names {the(board[finding.about].text)}. What is its part?"
    elif finding.flaw == "missing":
        question = _missing(board, board[finding.about], near=bool(quotes))
    else:
        question = _contradicted(board, board[finding.about], finding.claims[0], sure=sure)
    opening = f"You say {' And '.join(quotes)} " if quotes else ""
    if not quotes and finding.flaw == "missing" and finding.about in board:
        opening = NOTHING
    return Objection(finding.about, opening + question, sure, tuple(spans))


def _bare_name(typed: str) -> str:
    return re.sub(r"['\u2019](?:s|d|ll)$|[^\w'\u2019]", "", typed, flags=re.IGNORECASE)[:NAME_LIMIT]


def _quote(story: str, span: Span) -> str:
    words = " ".join(story[span[0] : span[1]].split()).lstrip("-*\u2022 ").rstrip(",;")
    if len(words) > QUOTE_LIMIT:
        words = words[:QUOTE_LIMIT].rsplit(" ", 1)[0] + "\u2026"
    stop = "" if words.rstrip("\"')\u201d\u2019").endswith((".", "!", "?", "\u2026")) else "."
    return f"\u201c{words}{stop}\u201d"


def _card_text(board: Board, card: Card) -> str:
    text = board.describe(card) if card.kind == "relation" else card.text
    return f"\u201c{text.strip().rstrip('.')}\u201d"


def _missing(board: Board, card: Card, *, near: bool) -> str:
    text = _card_text(board, card)
    if near and card.kind in ("report", "relation"):
        return f"But the card says \u201c{board.describe(card)}\u201d. How does that come into it?"
    match card.kind:
        case "identity":
            return f"What part does {card.name} play in all this?"
        case "place":
            return f"The place is {text}. How did the body come to be there?"
        case "observation":
            return f"The first officer noted {text}. How does your story account for that?"
        case "autopsy":
            return f"The autopsy says {text}. What in your story caused that?"
        case "evidence":
            found = board.whereabouts(card.at)
            return f"We found {the(card.text)} {found}. What is its part in your story?"
        case "lab":
            ask = "But how" if near else "How"
            return f"{ask} did {board.trace_in_passing(card)} get on {the(board[card.on].text)}?"
        case "report":
            return f"The report on {board.name(card.about)} says {text}. Where does that come in?"
        case _:
            return f"The board says {text}. Where does your story use that?"


def _contradicted(board: Board, card: Card, claim: Claim, *, sure: bool) -> str:
    text = _card_text(board, card)
    match card.kind:
        case "identity":
            return f"But the card says \u201c{board.describe(card)}\u201d. How does that fit?"
        case "place":
            return f"But the body was found here: {text}. How did it get there?"
        case "observation":
            return f"But the first officer noted {text}. How can both be true?"
        case "autopsy" if claim.value:
            return f"That is death by {claim.value}, but the autopsy says {text}. Which was it?"
        case "report" if claim.value:
            told, printed = board.name(claim.value), board.name(card.about)
            return f"That is about {told}, but the report {text} is about {printed}. Who is it?"
        case "relation" if claim.value == REVERSED:
            return f"That is the other way round from the card, {text}. Which way is it?"
        case "autopsy":
            return f"But the autopsy says {text}. Which was it?"
        case "evidence" if claim.kind == "whereabouts":
            leaves = "leaves" if sure else "seems to leave"
            left = f"That {leaves} {the(card.text)} {_where(board, claim.value)}"
            return f"{left}, but we found it {board.whereabouts(card.at)}. How?"
        case "evidence":
            return f"But we found {the(card.text)} {board.whereabouts(card.at)}. How?"
        case "lab":
            trace = board.trace_in_passing(card)
            return f"But the lab found {trace} on {the(board[card.on].text)}. How?"
        case "report":
            return f"But the report on {board.name(card.about)} says {text}. How can both be true?"
        case _:
            return f"But the board says {text}. How can both be true?"


def _whole_story(board: Board, finding: Finding) -> str:
    victim = board.name("victim")
    if finding.flaw == "list":
        return "That lists the cards, but it is not yet a story. What happened, and why?"
    if finding.flaw == "rootless":
        return "A motive has to grow out of a card. Which card is its root, and how?"
    if finding.flaw == "wrong_suspect":
        named = board.name(finding.claims[0].value)
        return f"That makes {named} the killer, but it is not {named} who stands accused. Why?"
    if finding.flaw == "two_killers":
        one, other = (board.name(claim.value) for claim in finding.claims)
        return f"So did {one} kill {victim}, or did {other}?"
    one, other, third = map(board.name, SUSPECTS)
    return {
        "culprit": f"Which of the suspects killed {victim}: {one}, {other} or {third}?",
        "motive": f"Why did the killer want {victim} dead, and which card is the root of it?",
        "method": f"How exactly was {victim} killed?",
        "coherence": "How does that fit with the rest of your own story?",
    }[finding.about]


def _where(board: Board, area: str) -> str:
    return "somewhere else" if area == ELSEWHERE else board.whereabouts(area)


def statement(board: Board, claim: Claim) -> str:
    """A claim in plain words."""
    if not claim.card:
        if claim.kind == "culprit":
            return f"{board.name(claim.value)} is the culprit"
        if claim.kind == "motive" and claim.value:
            return f"The motive grows out of \u201c{board.describe(board[claim.value])}\u201d"
        return {
            "motive": "The killer has a motive",
            "rootless": "The motive grows out of no card",
            "method": "The method is told",
            "incoherence": "The story contradicts itself",
        }[claim.kind]
    card = board[claim.card]
    thing = board.name(card.id) if card.kind == "identity" else the(card.text)
    match claim.kind:
        case "mention":
            line = f"{thing} has a part"
        case "only_named":
            line = f"{thing} is only named"
        case "whereabouts":
            line = f"{thing} ends up {_where(board, claim.value)}"
        case "contact":
            line = f"{board.name(claim.value)} handled {thing}"
        case "no_contact":
            line = f"{board.name(claim.value)} left no trace on {thing}"
        case "denial":
            line = f"Not so: {board.describe(card)}"
        case _:
            line = board.describe(card)
    return line[0].upper() + line[1:]
