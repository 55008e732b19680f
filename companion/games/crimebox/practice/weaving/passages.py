"""Finds the clauses in which each card is told. The ruling gives only whole sentences."""

from collections.abc import Mapping, Sequence

from companion.games.crimebox.practice.weaving import cues
from companion.games.crimebox.practice.weaving.clauses import Clause
from companion.games.crimebox.rules.cards import PEOPLE, Board, Card
from companion.games.crimebox.rules.ruling import Ruling, Span
from companion.text.words import stems

_BLAND = stems(
    "victim victim's death body found pair bunch night lot show full half same last cannot"
)


def card_stems(card: Card) -> set[str]:
    return stems(card.text) - _BLAND


def own_people(board: Board, card: Card) -> set[str]:
    """Those whom a bare recital of the card would name."""
    home = board[card.on].at if card.on else card.at
    named = {home, card.of, card.about, *card.between} & set(PEOPLE)
    return named or ({PEOPLE[0]} if card.kind != "evidence" else set())


def touched(story: Sequence[Clause], spans: Sequence[Span]) -> list[int]:
    return [
        n
        for n, clause in enumerate(story)
        if any(start < clause.span[1] and clause.span[0] < end for start, end in spans)
    ]


def anchors(
    board: Board, cards: Sequence[Card], story: Sequence[Clause], ruling: Ruling
) -> dict[str, list[int]]:
    """For each card, the numbers of the clauses that tell it or come back to it."""
    cited = {card.id: touched(story, ruling.cards[card.id].spans) for card in cards}
    found = {card.id: _worded(board, card, story, cited[card.id]) for card in cards}
    taken = {n for numbers in found.values() for n in numbers}
    for card in cards:
        found[card.id] = found[card.id] or _paraphrased(board, card, story, cited[card.id], taken)
    for lab in board.of_kind("lab"):  # the arbiter may have met an object only by its trace
        found[lab.on] = found[lab.on] or found[lab.id]
    return found


def _worded(board: Board, card: Card, story: Sequence[Clause], cited: Sequence[int]) -> list[int]:
    """Where the arbiter saw the card, its likeliest words will do. Elsewhere more must match."""
    if card.kind == "lab":
        thing = card_stems(board[card.on])
        traces = [n for n in cited if cues.TRACE.search(story[n].text)]
        held = [n for n, c in enumerate(story) if thing & c.stems and card.of in c.people]
        return sorted({*traces, *(n for n in held if n in cited or story[n].deeds)})
    own = card_stems(card)
    shared = {s for other in board if other is not card for s in card_stems(other)}
    hits = {n: len(own & clause.stems) for n, clause in enumerate(story)}
    best = max((hits[n] for n in cited), default=0)
    first = [n for n in cited if best and hits[n] == best]
    again = [n for n, clause in enumerate(story) if _returns_to(card, own - shared, clause)]
    return sorted({*first, *again})


def _returns_to(card: Card, distinctive: set[str], clause: Clause) -> bool:
    hits = len(distinctive & clause.stems)
    is_of_others = bool(card.about or card.between) and not clause.people & {
        card.about,
        *card.between,
    }
    return hits > 0 and 3 * hits >= len(distinctive) and not is_of_others


def _paraphrased(
    board: Board, card: Card, story: Sequence[Clause], cited: Sequence[int], taken: set[int]
) -> list[int]:
    """The cited clause that no other card accounts for, and that has the card's people in it."""
    people = own_people(board, card)

    def likelihood(n: int) -> tuple[bool, bool, int, int]:
        clause = story[n]
        return bool(clause.stems), n not in taken, len(people & clause.people), len(clause.stems)

    return [max(cited, key=likelihood)] if cited else []


def tellers(found: Mapping[str, Sequence[int]], count: int) -> list[set[str]]:
    """For each clause, the cards that it tells."""
    return [{card for card, numbers in found.items() if n in numbers} for n in range(count)]
