"""A ruling in writing, with buttons that copy it and save it."""

from datetime import datetime
from functools import cache
from importlib.resources import files

from streamlit.components.v2.types import ComponentRenderer

from companion.games.crimebox.disputes.minutes import Lines, as_text
from companion.rooms.facts import GameFacts
from companion.ui.clock import zone
from companion.ui.markup import styles
from companion.ui.parts import part
from companion.ui.surface import show

_BUTTONS = """<div class="row even">
<button type="button"></button><button type="button">Save the ruling</button>
</div>"""


def show_written(game: GameFacts, heading: str, blocks: list[Lines]) -> None:
    show("crimebox/written", "written", blocks=blocks)
    show_keeping(game, heading, blocks)


def show_keeping(game: GameFacts, heading: str, blocks: list[Lines]) -> None:
    day = datetime.fromtimestamp(game.updated, zone()).date()
    data = {"text": as_text(heading, blocks, day), "name": f"ruling-{game.id[:6]}.txt"}
    _buttons()(key="keeping", data=data)


def _buttons() -> ComponentRenderer:
    return part("written", _BUTTONS, styles(), _script())


@cache
def _script() -> str:
    return (files(__package__) / "written.js").read_text("utf-8")
