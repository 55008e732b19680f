"""A quick check's result, and what can be done with it."""

from functools import partial

import streamlit as st

from companion.games.crimebox.disputes.quick_check import minutes, opinion_in, outcome
from companion.games.crimebox.pages.box.laying import lay_out
from companion.games.crimebox.pages.check.growing import may_be_the_victim, seated
from companion.games.crimebox.pages.hearing import READERS, READING
from companion.games.crimebox.pages.written import show_keeping, show_written
from companion.games.crimebox.rules.check import CHECK, Choose, Query, Read, Settle, State
from companion.games.crimebox.rules.ruling import Span, Status
from companion.rooms.access import GameAccess
from companion.ui.frame import narrow
from companion.ui.screen import Screen
from companion.ui.surface import Button, note, prompt, show, verdict

_HEADLINES: dict[Status, str] = {
    "explained": "Explained",
    "missing": "Missing",
    "contradicted": "Contradicted",
    "doubtful": "Not sure",
}


def show_result(screen: Screen) -> None:
    state: State = screen.view()
    query, opinion = state.named, opinion_in(state)
    with st.container():
        if state.read is None:
            note(READING, "reading", "busy")
        else:
            _show_verdict(screen, state, state.read)
    show(
        "crimebox/check",
        "checked",
        card=query.card,
        title=query.title,
        pieces=_pieces(query.words, opinion.spans),
        opinion=opinion if state.read else None,
    )
    if state.read:
        _show_decision(screen, state)
        show_keeping(screen.access.game, *minutes(state))
        _show_ways_on(screen, query)


def _show_verdict(screen: Screen, state: State, read: Read) -> None:
    opinion, reading = opinion_in(state), state.reading
    footnote = f"Taking it that {reading.taken}." if reading and reading.taken else ""
    if reading and opinion.status == "doubtful":
        footnote += " The table decides, by the rules below."
    footnote = f"{footnote}{READERS.get(read.reader, '')}".strip()
    headline = _HEADLINES[opinion.status]
    verdict(
        "verdict", opinion.status, headline, opinion.reason, footnote=footnote, notice=read.notice
    )
    others = [
        Button(other.taken[:1].upper() + other.taken[1:] or "Neither", screen.tap(None, Choose(n)))
        for n, other in enumerate(read.readings)
        if reading is None or other.opinion.status != opinion.status
    ]
    if others:
        question = "Or was it meant like this?" if reading else "Which is right?"
        prompt("meant", "", question, others, screen.taps)


def _pieces(words: str, spans: tuple[Span, ...]) -> list[tuple[str, bool]]:
    """Each with whether the opinion rests on it."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        pieces += [(words[done:start], False), (words[max(start, done) : end], True)]
        done = max(done, end)
    return [*pieces, (words[done:], False)]


def _show_decision(screen: Screen, state: State) -> None:
    buttons = [
        Button(label, screen.tap(None, Settle(None if is_chosen else way)), pressed=is_chosen)
        for label, way in (("It is explained", True), ("It is not", False))
        for is_chosen in [state.explained is way]
    ]
    prompt("last_word", "", "The table has the last word:", buttons, screen.taps)


def _show_ways_on(screen: Screen, query: Query) -> None:
    def grow(victim: str) -> None:
        screen.choose("growing", None, None)
        lay_out(seated(query, victim), query.words)

    people, address = may_be_the_victim(query), st.query_params
    ask = screen.tap_to_choose("growing", None, True)
    buttons = [
        Button("Change it", screen.taps.on("change", partial(address.update, change="1"))),
        Button("Check another card", screen.taps.on("another", address.clear), primary=True),
        Button("Make it a whole case", ask if people else screen.taps.on("", partial(grow, ""))),
    ]
    if not screen.choice("growing"):
        prompt("ways_on", "", "", buttons, screen.taps)
        return
    prompt("ways_on", "", "", buttons[:-1], screen.taps)
    choices = [*((person.name, person.id) for person in people), ("Somebody else", "")]
    victims = [Button(name, screen.taps.on(seat, partial(grow, seat))) for name, seat in choices]
    prompt("victim", "", "For the board: who is the victim?", victims, screen.taps)


def headline(state: State) -> str:
    return state.named.title


def facts(state: State) -> list[str]:
    return [CHECK.title, outcome(state)]


def show_past_check(access: GameAccess) -> None:
    state: State = access.view(None)
    if state.read:
        with narrow(560):
            show_written(access.game, *minutes(state))
