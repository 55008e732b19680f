"""The sheet on which a card is typed or picked. picker.js opens it for a button's `data-opens`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files

from companion.game import Json, Refused
from companion.games.crimebox.decks.deck import printed
from companion.games.crimebox.pages.box.ties import WORDINGS
from companion.games.crimebox.rules.cards import Card, Kind
from companion.ui.inbox import inbox
from companion.ui.markup import asset
from companion.ui.parts import part
from companion.ui.surface import Taps

_HTML = """<form class="sheet" role="dialog" aria-labelledby="title" hidden>
<header><label id="title" for="words"></label>
<button class="close" type="button">Close</button></header>
<div class="row"><input id="words" autocomplete="off" enterkeyhint="go">
<button class="primary" type="button"></button></div>
<p class="hint" role="status"></p>
<div class="picks"></div>
<button class="remove" type="button"></button>
</form>"""
_EXAMPLES: dict[Kind, str] = {
    "identity": "Tom Hale, baker, he",
    "place": "In the forest",
    "observation": "Dirty hands",
    "autopsy": "Internal bleeding",
    "evidence": "A baseball bat",
    "report": "Has no alibi",
    "relation": "Cousins, or: Father of",
}
_PRONOUN = re.compile(r"(?:[,;(]|\s[-\u2013])\s*(he|she|they)(?:/\w+)?[\s.)]*$", re.IGNORECASE)
_AFTER_NAME = re.compile(r",(?!\s*[JS]r\b)|[;:]|\s[-\u2013]\s|\((?=[^()]*\)?\s*$)")


@dataclass(frozen=True)
class Place:
    """What a tap opens: a free slot, or a card."""

    title: str
    kind: Kind
    words: str = ""  # of the card that is there
    people: Sequence[Sequence[str]] = ()  # a relation's two: what each is called, shortest first
    then: Sequence[str] = ()  # the first of these places that is free opens next
    remove: str = ""  # the label of the button for that
    confirm: str = ""


@dataclass(frozen=True)
class Choice:
    """What came back. It has no card if the card is to be removed."""

    place: str
    card: Card | None
    reverse: bool = False


def typed_card(kind: Kind, words: str) -> Card:
    """A person is typed as "name, occupation, pronoun", of which only the name is needed."""
    if kind != "identity":
        return printed(Card("", kind, words))
    pronoun = match[1].lower() if (match := _PRONOUN.search(words)) else ""
    name, *job = _AFTER_NAME.split(_PRONOUN.sub("", words), maxsplit=1)
    occupation = "".join(job).strip(" ,")
    if "(" not in occupation:
        occupation = occupation.removesuffix(")")
    return printed(Card("", kind, occupation, name.title() if name.islower() else name, pronoun))


def show_picker(
    name: str,
    places: Mapping[str, Place],
    on_choice: Callable[[Choice], object],
    *,
    button: str,
    picks: Sequence[tuple[str, Card]] = (),
) -> None:
    """`name` is that under which the browser keeps unsent words. `picks` are labelled cards."""

    def receive() -> None:
        """The sheet holds the words until the receipt says that they are safe."""
        message = inbox().message
        receipt = inbox().answer[message["id"]]
        try:
            on_choice(_choice(message))
        except Refused as refusal:
            receipt.update(refused=str(refusal), safe=refusal.name == "kept")
        else:
            receipt["safe"] = True
            if next_tap := inbox().shown.taps.get(message.get("nextTap", "")):
                next_tap()  # it was held back until the card was pinned

    taps = Taps()
    token = taps.on(("picker", name), receive)
    inbox().offer_taps(taps.handlers)
    part("picker", _HTML, asset("base.css") + _own("picker.css"), _own("picker.js"))(
        key="picker",
        data={
            "name": name,
            "tap": token,
            "button": button,
            "places": {key: asdict(place) for key, place in places.items()},
            "picks": [{"label": label, "card": card.to_json()} for label, card in picks],
            "examples": _EXAMPLES,
            "wordings": WORDINGS,
        },
    )


def _choice(message: Json) -> Choice:
    card = None
    if "card" in message:
        card = printed(Card.from_json({**message["card"], "id": ""}))
    elif "words" in message:
        card = typed_card(message["kind"], message["words"])
    return Choice(message["place"], card, bool(message.get("reverse")))


@cache
def _own(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8")
