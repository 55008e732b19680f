"""Lists of the visitor's stored games."""

import time
from collections.abc import Sequence
from functools import partial

import streamlit as st

from companion.game import AnyRules
from companion.games.catalogue import TABLE_GAMES
from companion.games.crimebox.practice import scoring
from companion.games.crimebox.rules.drill import DRILL
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.presentations import PRESENTATIONS, murder
from companion.rooms.database import StorageError
from companion.rooms.store import AnyGame
from companion.text.english import listed
from companion.ui.identity import visitor
from companion.ui.routes import go
from companion.ui.services import app
from companion.ui.surface import Taps, show

LISTED = 4


def headline(game: AnyGame) -> str:
    presentation = PRESENTATIONS.get(game.rules.name)
    return (presentation.headline if presentation else murder)(game.view(None))


def summary(game: AnyGame) -> str:
    facts = [game.rules.title]
    if game.rules in TABLE_GAMES:
        winners = listed([game.players[s] for s in game.outcome.winners]) if game.outcome else ""
        result = f"won by {winners or 'nobody'}" if game.outcome else "unfinished"
        facts += [", ".join(game.players), result]
    elif game.rules is PRACTICE:
        solved = f"solved, {scoring.total(game.state)} points"
        facts = ["The case of the day"] if game.state.terms.day else facts
        facts.append(
            "unfinished" if not game.outcome else solved if game.outcome.winners else "given up"
        )
    elif game.rules is DRILL:
        facts.append(game.outcome.reason if game.outcome else "unfinished")
    return " · ".join([*facts, time.strftime("%d %b %Y, %H:%M", time.localtime(game.updated))])


def resume(game: AnyGame) -> None:
    """Goes to where the game is being played, or else to its page among the past games."""
    room = app().rooms.of_game(game.id)
    if game.rules not in TABLE_GAMES:
        go(game.rules.name, case=game.id)
    elif room and not game.outcome:
        go("play", room=room.code)
    go("past_games", game=game.id)


def show_list(ids: Sequence[str], *, resuming: bool) -> None:
    taps, entries = Taps(), []
    for game_id in ids:
        try:
            game = app().store.load(game_id)
        except StorageError as error:  # one bad game must not hide the others
            entries.append(("A game that cannot be opened", str(error), ""))
            continue
        if game:
            opening = partial(resume, game) if resuming else partial(go, "past_games", game=game.id)
            entries.append((headline(game), summary(game), taps.on(game.id, opening)))
    show("saved", "saved", taps, games=entries)


def show_recent(rules: Sequence[AnyRules]) -> None:
    if ids := app().past_games(visitor(), rules)[:LISTED]:
        st.subheader("Pick up a case", anchor=False)
        show_list(ids, resuming=True)
