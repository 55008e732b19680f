"""The narrator on the page: the scene at the start of a case, and the recap at the end."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from companion.game import to_json
from companion.recap.document import VOICES
from companion.recap.short import ShortRecap
from companion.registry import GAMES
from companion.rooms.access import GameAccess
from companion.rooms.facts import GameFacts
from companion.ui.case_file import case_file
from companion.ui.live import watch
from companion.ui.markup import styles
from companion.ui.presentation import pages_of
from companion.ui.services import app
from companion.ui.surface import Button, Taps, component, prompt, show

_PICTURE_BUTTONS = """<div class="row picture-buttons">
<button class="primary">Save as a picture</button><button hidden>Share the picture</button>
</div>"""


def show_scene(game: GameFacts) -> None:
    look = partial(app().narrations.scene, game)
    if isinstance(scene := look(), str):
        _stream(game, "scene", look, scene)
    else:
        show("scene", "scene", text=scene.text, by=scene.by, notice=scene.notice, busy=False)


def show_recap(access: GameAccess) -> None:
    """The short recap, which asks no model, and under it the way to the full one."""
    game = access.finished()
    show_short_recap(access.game, lambda voice: GAMES.short_recap(game.rules, game.steps(), voice))
    taps, is_open = Taps(), st.session_state.get("full_recap") == game.id
    flip = partial(st.session_state.update, full_recap=None if is_open else game.id)
    label = "Hide the full recap" if is_open else "Read the full recap"
    prompt("full", "", buttons=[Button(label, taps.on(label, flip))], taps=taps)
    if is_open:
        _show_full_recap(access, _voice())


def show_short_recap(game: GameFacts, tell: Callable[[str], ShortRecap]) -> None:
    taps, voice = Taps(), _voice()
    voices = [
        Button(
            title,
            taps.on(each, partial(st.session_state.update, voice=each)),
            pressed=each == voice,
        )
        for each, title in VOICES.items()
    ]
    prompt("voices", "The recap", "", voices, taps)
    short = _remembered((game.id, game.version, voice), partial(tell, voice))
    show("short_recap", "short_recap", short=short)
    captions = {"stamp": short.stamp, "code": short.code, "game": game.rules.title}
    draw = pages_of(game.rules.name).draw
    photos = [
        {"label": p.label, "caption": p.caption, "svg": str(draw(p.subject)) if p.subject else ""}
        for p in short.photos
    ]
    picture = {**to_json(short.told), **captions, "photos": photos, "name": _file_name(game, voice)}
    component("picture", _PICTURE_BUTTONS, styles())(key="picture", data=picture)


@st.cache_resource(max_entries=200, show_spinner=False)
def _remembered(key: tuple[object, ...], _tell: Callable[[], ShortRecap]) -> ShortRecap:  # noqa: ARG001
    """So that a redraw does not play the game through again."""
    return _tell()


def _voice() -> str:
    return str(st.session_state.get("voice", next(iter(VOICES))))


def _file_name(game: GameFacts, voice: str) -> str:
    return f"{game.rules.name}-{game.id[:6]}-{voice}"


def _show_full_recap(access: GameAccess, voice: str) -> None:
    game, narrations, taps = access.finished(), app().narrations, Taps()
    look = partial(narrations.recap, game, voice)
    if isinstance(recap := look(), str):
        _stream(game, "recap_so_far", look, recap)
        return
    name = _file_name(game, voice)
    with st.container(horizontal=True):
        st.download_button(
            "Save as Markdown", recap.markdown, f"{name}.md", "text/markdown", on_click="ignore"
        )
        page = partial(case_file, recap, game.rules, game.state)
        st.download_button(
            "Save as a web page", page, f"{name}.html", "text/html", on_click="ignore"
        )
    again = (
        taps.on("again", partial(narrations.again, game, voice))
        if recap.notice and app().chat
        else ""
    )
    show("recap", "recap", taps, recap=recap, live=True, again=again)


def _stream(game: GameFacts, key: str, look: Callable[[], object], text: str) -> None:
    watch(look, text, game.id)
    show(
        "scene", key, text=text or "The narrator clears their throat…", by="", notice="", busy=True
    )
