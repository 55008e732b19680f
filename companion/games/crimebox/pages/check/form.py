"""The form of a quick check. form.js draws it, so that no tap on it waits for the server."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from functools import cache
from importlib.resources import files

from companion.game import Refused
from companion.games.crimebox.decks.deck import Deck
from companion.games.crimebox.decks.entries import bare
from companion.games.crimebox.pages.box.layout import wording
from companion.games.crimebox.pages.check.entries import FORMS
from companion.games.crimebox.pages.pictures import icon
from companion.games.crimebox.rules.cards import KINDS
from companion.games.crimebox.rules.check import WORDS_LIMIT
from companion.ui.inbox import inbox
from companion.ui.markup import styles
from companion.ui.parts import part
from companion.ui.surface import Taps

_HTML = """<form class="check stack">
<p id="kinds"><b>Which kind of card is in dispute?</b></p>
<div class="kinds" role="group" aria-labelledby="kinds"></div>
<div class="asked stack" hidden>
<div class="fields"></div>
<label>What was said about it?<textarea name="words" rows="3" enterkeyhint="go"></textarea></label>
<p class="note problem" role="alert" hidden></p>
<button class="primary" type="button">Check it</button>
</div>
</form>"""


def show_form(
    name: str,
    box: Deck,
    on_sent: Callable[[Mapping[str, str]], object],
    initial: Mapping[str, str] | None = None,
) -> None:
    """`name` is that under which the browser keeps the answers, until they have been taken."""

    def receive() -> None:
        message = inbox().message
        receipt = inbox().answer[message["id"]]
        typed = {
            key: str(text).encode(errors="replace").decode()
            for key, text in message["typed"].items()
        }
        try:
            on_sent(typed)
        except Refused as refusal:
            receipt["refused"] = str(refusal)
        else:
            receipt["taken"] = True

    taps = Taps()
    token = taps.on(("check", name), receive)
    inbox().offer_taps(taps.handlers)
    cards = sorted((replace(c, pronoun="") for c in box.cards), key=lambda c: bare(wording(c)))
    part("check", _HTML, styles(), _script())(
        key="check_form",
        data={
            "name": name,
            "tap": token,
            "forms": {
                key: {**asdict(form), "icon": icon(form.kind)} for key, form in FORMS.items()
            },
            "box": {
                kind: [c.name or wording(c) for c in cards if c.kind == kind] for kind in KINDS
            },
            "initial": dict(initial or {}),
            "limit": WORDS_LIMIT,
        },
    )


@cache
def _script() -> str:
    return (files(__package__) / "form.js").read_text("utf-8")
