"""The players' own words, from phrases.toml."""

from importlib.resources import files
from random import Random

from companion.games.crimebox.decks.entries import entry_of
from companion.games.crimebox.rules.cards import Board, Card, the
from companion.text.english import excerpt
from companion.text.phrases import PhraseBook, fill

QUOTE_LIMIT = 170

_PHRASES = PhraseBook.read(files(__package__) / "phrases.toml")


def say(speaker: str, name: str, random: Random, nth: int = 0, /, **words: str) -> str:
    return _PHRASES.pick(f"{speaker}.{name}", random, nth, **words)


def concedes(answer: str) -> bool:
    return answer.strip() in _PHRASES["rival.stumped"]


def quote(words: str) -> str:
    return f"\u201c{excerpt(words, QUOTE_LIMIT)}\u201d"


def point(board: Board, about: str) -> str:
    """A card or a topic as a noun phrase: "the scarf", "Iris's debt to Hugo"."""
    if (card := board.get(about)) is None:
        return _PHRASES.say(f"topics.{about}")
    if topic := entry_of(card).narration.get("topic"):
        return fill(topic, _values(board, card))
    return _PHRASES.say(f"topics.{card.kind}", **_values(board, card))


def fact(board: Board, about: str) -> str:
    """What a card says, as a clause: "the police found the scarf at the scene"."""
    card = board[about]
    printed = entry_of(card).narration.get("newspaper", {}).get("fact")
    if printed and card.kind in ("report", "relation"):
        return fill(printed, _values(board, card))
    return _PHRASES.say(f"facts.{card.kind}", **_values(board, card))


def background(board: Board, card: Card, wanted: str) -> str:
    """Why or when a card came to be so, in a sentence that suits any story. It may have none."""
    written = entry_of(card).background.get(wanted)
    return f"{fill(written, _values(board, card)).rstrip('.')}." if written else ""


def _values(board: Board, card: Card) -> dict[str, str]:
    people = card.between or (card.id if card.kind == "identity" else card.about or card.of,)
    names = [board.name(person) if person else "" for person in people]
    text = (board.describe(card) if card.kind == "relation" else card.text).strip().rstrip(".")
    thing = board[card.on] if card.on else card
    return {
        "who": names[0],
        "a": names[0],
        "b": names[-1],
        "site": "scene",
        "text": text,
        "words": text[:1].lower() + text[1:] if entry_of(card).key else f"\u201c{text}\u201d",
        "thing": entry_of(thing).narration.get("topic") or the(thing.text),
        "found": board.whereabouts(card.at) if card.at else "",
        "trace": board.trace_in_passing(card) if card.kind == "lab" else "",
    }
