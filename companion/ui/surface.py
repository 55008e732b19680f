"""Shows a template and reports taps on its buttons.

Whatever a player or a model wrote goes through here, where Jinja escapes it. Streamlit's own
labels and messages are Markdown, which would rewrite it and fetch its images.
"""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from streamlit.components.v2.types import ComponentRenderer

from companion.crimebox.ruling import MARKS
from companion.game import Refused
from companion.rooms.database import StorageError
from companion.ui.pictures import ASSETS, icon, picture

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(icon=icon, picture=picture, MARKS=MARKS)


@cache
def asset(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text("utf-8") for name in names)


def component(name: str, html: str, *styles: str) -> ComponentRenderer:
    """Streamlit takes the same declaration again as no change, so this may run on every use."""
    return st.components.v2.component(name, html=html, css=asset(*styles), js=asset(f"{name}.js"))


def attempt(handler: Callable[[], object]) -> None:
    """Runs what a tap asked for. A refusal is kept, to be shown at the top of the page."""
    try:
        handler()
    except (Refused, StorageError) as error:
        st.session_state["problem"] = str(error)


class Taps:
    """The buttons of one rendering. A tap on an older rendering finds no handler."""

    def __init__(self, moment: object = None) -> None:
        self._moment = moment
        self._handlers: dict[str, Callable[[], object]] = {}

    def on(self, meaning: object, handler: Callable[[], object]) -> str:
        """The token to put in a button's data-tap."""
        token = hashlib.sha256(repr((self._moment, meaning)).encode()).hexdigest()[:12]
        self._handlers[token] = handler
        return token

    def handle(self, token: object) -> None:
        if isinstance(token, str) and token in self._handlers:
            attempt(self._handlers[token])


def show(template: str, key: str, taps: Taps | None = None, **context: Any) -> None:
    html = _TEMPLATES.get_template(f"{template}.html").render(context)
    handle = (taps or Taps()).handle
    mount = component(
        "surface", "<div class='root'></div>", "base.css", "cards.css", "board.css", "panel.css"
    )
    mount(key=key, data={"html": html}, on_tap_change=lambda: handle(st.session_state[key].tap))


def note(text: str, key: str, tone: str = "problem") -> None:
    show("note", key, text=text, tone=tone)


def show_problem() -> None:
    if problem := st.session_state.pop("problem", None):
        note(problem, "problem_note")
