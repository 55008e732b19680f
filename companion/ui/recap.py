"""The narrator on the page: the scene at the start of a case, and the recap at the end."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from companion.recap.document import VOICES
from companion.rooms.access import GameAccess
from companion.rooms.facts import GameFacts
from companion.ui.case_file import case_file
from companion.ui.live import watch
from companion.ui.services import app
from companion.ui.surface import Button, Taps, prompt, show


def show_scene(game: GameFacts) -> None:
    look = partial(app().narrations.scene, game)
    if isinstance(scene := look(), str):
        _stream(game, "scene", look, scene)
    else:
        show("scene", "scene", text=scene.text, by=scene.by, notice=scene.notice, busy=False)


def show_recap(access: GameAccess) -> None:
    game, narrations, taps = access.finished(), app().narrations, Taps()
    voice = st.session_state.get("voice", next(iter(VOICES)))
    voices = [
        Button(
            title,
            taps.on(each, partial(st.session_state.update, voice=each)),
            pressed=each == voice,
        )
        for each, title in VOICES.items()
    ]
    prompt("voices", "The recap", "", voices, taps)
    look = partial(narrations.recap, game, voice)
    if isinstance(recap := look(), str):
        _stream(game, "recap_so_far", look, recap)
        return
    name = f"{game.rules.name}-{game.id[:6]}-{voice}"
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
