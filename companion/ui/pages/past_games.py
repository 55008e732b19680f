"""Past games: list, replay, export, import and delete."""

import streamlit as st

from companion.game import Refused
from companion.registry import GAMES
from companion.rooms.access import GameAccess
from companion.rooms.database import DamagedGameError
from companion.text.json_files import FileError
from companion.ui.carrying import show_carrying
from companion.ui.frame import narrow, show_chat_notice
from companion.ui.identity import visitor
from companion.ui.presentation import pages_of
from companion.ui.recap import show_recap
from companion.ui.replay import show_replay
from companion.ui.routes import go
from companion.ui.saved import headline, resume, show_list, summary
from companion.ui.services import app
from companion.ui.surface import attempt, note, prompt

PAGE = 12
_SHOWS = ("Move by move", "The recap")


def show_page() -> None:
    if game_id := st.query_params.get("game"):
        try:
            access = app().past_game(visitor(), game_id)
        except Refused as refusal:
            note(str(refusal), "no_game")
        except DamagedGameError as damage:
            note(str(damage), "no_game")
            _show_deleting(game_id)
            return
        else:
            _show_game(access)
            return
    with narrow(720):
        st.title("Past games", anchor=False)
        ids = app().past_games(visitor(), GAMES.rules.values())
        shown = st.session_state.get("games_shown", PAGE)
        if ids:
            show_list(ids[:shown], resuming=False)
        else:
            st.markdown("The games that you play in this browser will be listed here.")
        if ids[shown:]:
            st.button(
                "Show older games",
                on_click=st.session_state.update,
                kwargs={"games_shown": shown + PAGE},
            )
        if file := st.file_uploader("Import an exported game"):
            try:
                go("past_games", game=app().take_in(visitor(), file.getvalue()).id)
            except FileError as error:
                note(f"{file.name}: {error}.", "bad_file")
        show_carrying()


def _show_game(access: GameAccess) -> None:
    game, me, here = access.game, visitor(), app()
    prompt("title", headline(game), summary(game))
    show_chat_notice(game.id)
    with st.container(horizontal=True):
        in_play = game.rules not in GAMES.table_games or (
            here.rooms.of_game(game.id) and not game.outcome
        )
        if in_play and st.button("Go back to it", type="primary"):
            resume(game)
        if game.outcome:
            name = f"{game.rules.name}-{game.id[:6]}.json"
            _download("Export the game", name, here.export(me, game.id).dump())
        pages_of(game.rules.name).show_keepsakes(access)
        _show_deleting(game.id)
    if game.rules not in GAMES.table_games:
        pages_of(game.rules.name).solo[game.rules.name].show_past(access)
        return
    if game.outcome and _SHOWS[1] == st.segmented_control(
        "Show", _SHOWS, default=_SHOWS[0], required=True, label_visibility="collapsed"
    ):
        with narrow(760):
            show_recap(access)
    else:
        show_replay(access)


def _download(label: str, name: str, content: str) -> None:
    st.download_button(label, content, name, "application/json", on_click="ignore")


def _show_deleting(game_id: str) -> None:
    def delete() -> None:
        app().delete(visitor(), game_id)
        go("past_games")

    with st.popover("Delete"):
        st.markdown("This deletes the game for everyone who played it, and cannot be undone.")
        st.button("Delete it for good", type="primary", on_click=attempt, args=[delete])
