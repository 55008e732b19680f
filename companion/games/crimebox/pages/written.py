"""A ruling in writing, with buttons that copy it and save it."""

from functools import cache
from importlib.resources import files

from streamlit.components.v2.types import ComponentRenderer

from companion.games.crimebox.disputes.minutes import Lines, as_text
from companion.ui.markup import styles
from companion.ui.parts import part
from companion.ui.surface import show

_BUTTONS = """<div class="row even">
<button type="button"></button><button type="button">Save the ruling</button>
</div>"""


def show_written(game_id: str, heading: str, blocks: list[Lines]) -> None:
    show("crimebox/written", "written", blocks=blocks)
    show_keeping(game_id, heading, blocks)


def show_keeping(game_id: str, heading: str, blocks: list[Lines]) -> None:
    data = {"text": as_text(heading, blocks), "name": f"ruling-{game_id[:6]}.txt"}
    _buttons()(key="keeping", data=data)


def _buttons() -> ComponentRenderer:
    return part("written", _BUTTONS, styles(), _script())


@cache
def _script() -> str:
    return (files(__package__) / "written.js").read_text("utf-8")
