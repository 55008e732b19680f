"""Lists of the visitor's stored games."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import streamlit as st

from companion.game import AnyRules, Refused
from companion.registry import GAMES
from companion.rooms.database import DamagedGameError
from companion.rooms.facts import GameFacts
from companion.text.english import listed
from companion.ui.clock import zone
from companion.ui.identity import visitor
from companion.ui.presentation import pages_of
from companion.ui.routes import go
from companion.ui.services import app
from companion.ui.surface import Taps, show

LISTED = 4


def headline(game: GameFacts) -> str:
    pages, name = pages_of(game.rules.name), game.rules.name
    return (pages.modes.get(name) or pages.solo[name]).headline(game.table_view)


def summary(game: GameFacts) -> str:
    if game.rules in GAMES.table_games:
        winners = listed([game.players[s] for s in game.outcome.winners]) if game.outcome else ""
        result = f"won by {winners or 'nobody'}" if game.outcome else "unfinished"
        facts = [game.rules.title, ", ".join(game.players), result]
    else:
        facts = pages_of(game.rules.name).solo[game.rules.name].facts(game.table_view)
    return " · ".join([*facts, f"{datetime.fromtimestamp(game.updated, zone()):%d %b %Y, %H:%M}"])


def resume(game: GameFacts) -> None:
    """Goes to where the game is being played, or else to its page among the past games."""
    room = app().rooms.of_game(game.id)
    if game.rules not in GAMES.table_games:
        go(game.rules.name, case=game.id)
    elif room and not game.outcome:
        go("play", room=room.code)
    go("past_games", game=game.id)


def show_list(ids: Sequence[str], *, resuming: bool) -> None:
    taps, entries = Taps(), []
    for game_id in ids:
        opening = partial(go, "past_games", game=game_id)
        try:
            game = app().past_game(visitor(), game_id).game
            words = headline(game), summary(game)
        except Refused:  # it has just been deleted
            continue
        except DamagedGameError as error:  # one bad game must not hide the others
            words = "A game that cannot be opened", str(error)
        else:
            opening = partial(resume, game) if resuming else opening
        entries.append((*words, taps.on(game_id, opening)))
    show("saved", "saved", taps, games=entries)


def show_recent(rules: Sequence[AnyRules]) -> None:
    if ids := app().past_games(visitor(), rules)[:LISTED]:
        st.subheader("Pick up a case", anchor=False)
        show_list(ids, resuming=True)
