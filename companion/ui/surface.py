"""Shows a template and offers its buttons to be tapped.

Whatever a player or a model wrote goes through here. Streamlit's own labels and messages are
Markdown, which would rewrite it and fetch its images.
"""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from companion.game import Refused
from companion.rooms.database import StorageError
from companion.ui.inbox import inbox
from companion.ui.markup import asset, render, styles
from companion.ui.parts import part
from companion.ui.pictures import icon_script, with_icons_named

PROBLEM_SHOWN_FOR = 8  # seconds, so that another player's move does not wipe it unread
_GATHERED: ContextVar[list[str] | None] = ContextVar("gathered", default=None)


@dataclass(frozen=True)
class Button:
    label: str
    tap: str  # empty if it cannot be tapped
    primary: bool = False
    hint: str = ""
    pressed: bool | None = None  # for one of a set of choices
    confirm: str = ""  # asked first, in a dialog, before what cannot be undone


def component(name: str, html: str, css: str = "", script: str = "") -> ComponentRenderer:
    return part(name, html, css, script or asset(f"{name}.js"))


def attempt(handler: Callable[[], object]) -> None:
    """Runs what a tap asked for. A refusal is kept, to be shown at the top of the page."""
    st.session_state.pop("problem", None)
    try:
        handler()
    except (Refused, StorageError) as error:
        report(error)


def report(error: Exception) -> None:
    st.session_state["problem"] = (str(error), time.monotonic() + PROBLEM_SHOWN_FOR)


class Taps:
    """The buttons of one rendering. A tap whose meaning is no longer on offer is refused."""

    def __init__(self) -> None:
        self.handlers: dict[str, Callable[[], object]] = {}

    def on(self, meaning: object, handler: Callable[[], object]) -> str:
        """The token to put in a button's data-tap."""
        token = hashlib.sha256(repr(meaning).encode()).hexdigest()[:12]
        self.handlers[token] = handler
        return token


def show(template: str, key: str, taps: Taps | None = None, **context: Any) -> None:
    html = render(template, **context)
    if taps:
        inbox().offer_taps(taps.handlers)
    if (gathered := _GATHERED.get()) is None:
        _mount(key, html)
    else:
        gathered.append(html)


@contextmanager
def together(key: str) -> Iterator[None]:
    """What is shown within goes out as one element, since most of a redraw's cost is by the
    element. Nothing of Streamlit's own, and no editor, may stand within."""
    gathered: list[str] = []
    token = _GATHERED.set(gathered)
    try:
        yield
    finally:
        _GATHERED.reset(token)
    _mount(key, f"<div class='together'>{''.join(gathered)}</div>")


def _mount(key: str, html: str) -> None:
    mount = component("surface", "<div class='root' tabindex='-1'></div>", styles(), _script())
    mount(key=key, data={"html": with_icons_named(html)})


@cache
def _script() -> str:
    return f"{icon_script()}\n{asset('surface.js')}"


def prompt(
    key: str, title: str, text: str = "", buttons: Sequence[Button] = (), taps: Taps | None = None
) -> None:
    """A heading, a line of explanation and a row of buttons. Any of them may be empty."""
    show("prompt", key, taps, name=key, title=title, text=text, buttons=buttons)


def verdict(
    key: str,
    tone: Literal["explained", "missing", "contradicted", "doubtful"],
    headline: str,
    detail: str,
    *,
    footnote: str = "",
    notice: str = "",
    buttons: Sequence[Button] = (),
    taps: Taps | None = None,
    scene: str = "verdict",
) -> None:
    """A banner for a ruling or a result. It is brought into sight whenever `scene` changes."""
    texts = {"headline": headline, "detail": detail, "footnote": footnote, "notice": notice}
    show("verdict", key, taps, tone=tone, buttons=buttons, scene=scene, **texts)


def note(text: str, key: str, tone: str = "problem") -> None:
    show("note", key, text=text, tone=tone)


def show_problem() -> None:
    problem, until = st.session_state.get("problem", ("", 0))
    if time.monotonic() < until:
        note(problem, "problem_note")
