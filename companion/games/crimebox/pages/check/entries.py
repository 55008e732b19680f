"""What the form asks for each kind of card, and the query that its answers make."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.game import Refused
from companion.games.crimebox.decks.deck import printed
from companion.games.crimebox.decks.entries import bare
from companion.games.crimebox.disputes.mentions import names_in
from companion.games.crimebox.pages.box.picker import typed_card
from companion.games.crimebox.pages.box.ties import readings
from companion.games.crimebox.rules.cards import (
    SAMPLES,
    SCENE,
    SUSPECTS,
    UNKNOWN,
    VICTIM,
    Card,
    Kind,
)
from companion.games.crimebox.rules.check import Query
from companion.games.crimebox.rules.slots import ID_LETTERS

_THE_VICTIM = re.compile(r"(?:the )?(?:victim|vic|deceased|body)", re.IGNORECASE)
_NO_NAME = {  # answers that mean that the card is nobody's
    "lab": re.compile(r"\?|(?:an? )?(?:unknown|stranger)(?: person)?", re.IGNORECASE),
    "evidence": re.compile(r"|none|(?:by |beside )?(?:the )?(?:(?:crime )?scene|body)", re.I),
}
_AROUND_A_NAME = re.compile(r"^(?:at|in|about) |['\u2019]s(?: \w+)?$", re.IGNORECASE)
_LETTERS = re.compile(r"\b[XY]\b")


@dataclass(frozen=True)
class Field:
    key: str  # "card", "name" or "other"
    label: str
    example: str
    offers: Kind = "identity"  # the box's cards that can be tapped


@dataclass(frozen=True)
class Form:
    title: str
    kind: Kind
    fields: tuple[Field, ...]


def _form(title: str, kind: Kind, label: str, example: str, *names: Field) -> Form:
    card = Field("card", label, f"e.g. {example}", "evidence" if kind == "lab" else kind)
    return Form(title, kind, (card, *names))


_VICTIM = Field("name", "The victim", "A name, if it was said")
_WHOSE = Field("name", "Whose?", "A name, or: unknown")
FORMS = {
    "evidence": _form(
        "Evidence",
        "evidence",
        "The object",
        "A scarf",
        Field("name", "Found at the home of", "Empty, if at the scene"),
    ),
    "report": _form("Report", "report", "The card", "Ex-con", Field("name", "About", "A name")),
    "relation": _form(
        "Relation",
        "relation",
        "The card",
        "Cousins, or: Blackmails",
        Field("name", "Who (X)?", "A name"),
        Field("other", "And whom (Y)?", "A name"),
    ),
    "dna": _form("DNA", "lab", "DNA found on", "A scarf", _WHOSE),
    "fingerprints": _form("Fingerprints", "lab", "Prints found on", "A knife", _WHOSE),
    "identity": _form("Person", "identity", "Name, job", "Tom Hale, baker"),
    "place": _form("Place", "place", "The card", "In the forest", _VICTIM),
    "observation": _form("Observation", "observation", "The card", "Wet clothes", _VICTIM),
    "autopsy": _form("Autopsy", "autopsy", "The card", "Asphyxia", _VICTIM),
}


def query_from(typed: Mapping[str, str], known: Sequence[Card] = ()) -> Query:
    """`typed` has a key of FORMS under "form", its fields, and "words". `known` people lend their
    full name, job and pronoun."""
    if (choice := typed.get("form", "")) not in FORMS:
        raise Refused("no_kind", "Tap the kind of card first.")
    keys = [field.key for field in FORMS[choice].fields]
    text, *names = (" ".join(typed.get(key, "").split()) for key in keys)
    if not any(character.isalnum() for character in text):
        raise Refused("bad_card", "Type the card first.")
    names = [_AROUND_A_NAME.sub("", name) for name in names]
    text = text[0].upper() + text[1:] if text.islower() else text
    return Query(_cards(choice, text, names, known), typed.get("words", "").strip())


def _cards(choice: str, text: str, names: list[str], known: Sequence[Card]) -> tuple[Card, ...]:
    kind = FORMS[choice].kind
    if kind == "identity":
        return (replace(_known(typed_card(kind, text), known), id=SUSPECTS[0]),)
    if kind == "relation":
        text, names = _tie(text, names)
    elif kind == "report":
        text, names = _report(text, names[0])
    if kind in _NO_NAME and _NO_NAME[kind].fullmatch(names[0]):
        names = []
    seats = SUSPECTS if kind in ID_LETTERS else (VICTIM,)
    people = tuple(_person(name, seat, known) for name, seat in zip(names, seats, strict=False))
    ids = tuple(person.id for person in people)
    if len({bare(person.name) or person.id for person in people}) < len(people):
        raise Refused("same_name", "A relation is between two people. Give two different names.")
    if choice in SAMPLES:
        thing = replace(typed_card("evidence", text), id="e1", at=SCENE)
        return (*people, thing, Card("l1", kind, on="e1", sample=choice, of=(*ids, UNKNOWN)[0]))
    card = replace(
        typed_card(kind, text), id=f"{ID_LETTERS[kind]}1" if kind in ID_LETTERS else kind
    )
    placed = {
        "evidence": replace(card, at=(*ids, SCENE)[0]),
        "report": replace(card, about="".join(ids)),
        "relation": replace(card, between=ids),
    }
    return (*people, placed.get(kind, card))


def _person(name: str, seat: str, known: Sequence[Card]) -> Card:
    if _THE_VICTIM.fullmatch(name):
        return Card(VICTIM, "identity")
    if name.casefold() in ("", "he", "she", "him", "her", "his"):
        return Card(seat, "identity")
    name = name.title() if name.islower() and "," not in name else name
    return replace(_known(typed_card("identity", name), known), id=seat)


def _known(person: Card, known: Sequence[Card]) -> Card:
    """The box's card for a bare name that only one of its people has."""
    name = bare(person.name)
    fitting = [card for card in known if name in (bare(card.name), *bare(card.name).split())]
    is_bare = not (person.text or person.pronoun)
    return printed(fitting[0]) if is_bare and len(fitting) == 1 else person


def _report(text: str, name: str) -> tuple[str, list[str]]:
    """A name in front of the card's words belongs in the other field."""
    first = names_in(text)[:1]
    leading = name or next((n.text for n in first if not n.span[0]), "")
    if leading and (match := re.match(rf"{re.escape(leading)}[:,]? +(\w)", text, re.IGNORECASE)):
        return match[1].upper() + text[match.end() :], [leading]
    return text, [name]


def _tie(text: str, names: list[str]) -> tuple[str, list[str]]:
    """The card's text with {a} and {b} if it is one-way, and the names in that order."""
    if set(_LETTERS.findall(text)) == {"X", "Y"}:
        return _LETTERS.sub(lambda letter: "{a}" if letter[0] == "X" else "{b}", text), names
    inside = [name.text for name in names_in(text)]
    pair = names if all(names) else inside
    found = [re.search(rf"\b{re.escape(name)}\b", text, re.IGNORECASE) for name in pair]
    spans = sorted((match.span(), name) for match, name in zip(found, pair, strict=True) if match)
    if len(spans) != 2 or spans[0][0][1] > spans[1][0][0]:
        return readings(text)[0], names
    ((a, b), first), ((c, d), second) = spans
    return f"{text[:a]}{{a}}{text[b:c]}{{b}}{text[d:]}", [first, second]
