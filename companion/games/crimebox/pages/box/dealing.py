"""The choice between the standard deck and a box, wherever a game is dealt."""

from functools import partial

from companion.game import Json
from companion.games.crimebox.pages.box.shelf import STANDARD_NAME, own_deck, own_shelf
from companion.ui.surface import Button, Taps


def deck_buttons(taps: Taps) -> list[Button]:
    """There are none for a visitor who has no box."""
    shelf = own_shelf()
    if not (boxes := shelf.boxes()):
        return []
    chosen = dealt.id if (dealt := shelf.dealt()) else ""
    choices = [("", STANDARD_NAME, "")]
    choices += [(b.id, b.name, "too small" if b.deck.lacks() else "") for b in boxes.values()]
    return [
        Button(name, tap, hint=hint, pressed=key == chosen)
        for key, name, hint in choices
        for tap in [taps.on(("deal from", key), partial(shelf.deal_from, key))]
    ]


def deck_options() -> Json:
    return {"deck": own_deck().to_json()} if own_shelf().dealt() else {}
