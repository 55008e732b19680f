"""A quick form for the cards of a printed game. It is saved as it is filled in."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from companion.games.crimebox.casefile import CaseError
from companion.games.crimebox.pages.board import TITLES
from companion.games.crimebox.pages.card_rows import (
    filled_rows,
    from_case,
    readings,
    row_ids,
    to_case,
)
from companion.games.crimebox.pages.disputes import open_dispute
from companion.games.crimebox.rules.cards import PEOPLE, SCENE, UNKNOWN, Card, Case
from companion.ui.identity import visitor
from companion.ui.services import app, drafts
from companion.ui.surface import note

_SCENE = {
    "place": ("Place", "In the forest"),
    "observation": ("Preliminary observation", "Dirty hands"),
    "autopsy": ("Autopsy", "Internal bleeding"),
}


def _draft() -> str:
    return f"{visitor().keeper}:card-form"


def prefill(case: Case) -> None:
    _replace(from_case(case))


def _replace(values: dict[str, Any]) -> None:
    drafts().save_draft(_draft(), values)
    st.session_state["form_edition"] = st.session_state.get("form_edition", 0) + 1


class _Form:
    """Widgets over a flat dict of values. The names of the fields are those of `card_rows`."""

    def __init__(self) -> None:
        self._prefix = f"form{st.session_state.get('form_edition', 0)}:"
        self.saved = drafts().draft(_draft()) or {}
        self.values = self.saved | {
            str(key).removeprefix(self._prefix): value
            for key, value in st.session_state.items()
            if str(key).startswith(self._prefix)
        }

    def text(self, field: str, label: str, example: str = "") -> str:
        key = self._prefix + field
        st.session_state.setdefault(key, self.values.get(field, ""))
        return st.text_input(label, key=key, placeholder=example, autocomplete="off").strip()

    def choice(
        self, field: str, label: str, options: Mapping[str, str], first: bool = False
    ) -> Any:
        key, value = self._prefix + field, self.values.get(field)
        value = value if value in options else next(iter(options)) if first else None
        self.values[field] = value
        # The browser knows a choice by its label, so it is told again whenever a name changes.
        if key not in st.session_state or st.session_state.get(f"labels:{key}") != options:
            st.session_state.update({key: value, f"labels:{key}": options})
        st.selectbox(
            label, options, None, options.__getitem__, key, placeholder="Choose", required=first
        )
        return value


def show_card_form() -> None:
    form = _Form()
    st.subheader("People", anchor=False)
    names = {}
    for person in PEOPLE:
        with _row():
            names[person] = form.text(f"{person}.name", TITLES[person], "Name") or TITLES[person]
            form.text(f"{person}.text", "Occupation", "Optional")
            form.choice(f"{person}.pronoun", "Pronoun", {p: p for p in ("he", "she", "they")})
    names = {
        p: f"{n} ({TITLES[p]})" if [*names.values()].count(n) > 1 else n for p, n in names.items()
    }
    st.subheader("The scene", anchor=False)
    with _row():
        for kind, (label, example) in _SCENE.items():
            form.text(f"{kind}.text", label, f"e.g. {example}")
    st.subheader("Cards played", anchor=False)
    st.caption("Fill in a row and the next one appears. Leave out what is not on your table.")
    for section in (_evidence, _labs, _reports, _relations):
        with st.container():  # a new row above must not move the box that is being typed in
            section(form, names)
    if form.values != form.saved:
        if not form.saved:
            app().guard.spend(visitor(), "new rooms and games")
        drafts().save_draft(_draft(), form.values)

    with st.container(horizontal=True):
        done = st.button("Pin the cards to the board", type="primary")
        st.button("Clear the form", on_click=_replace, args=[{}])
    if done:
        try:
            case = to_case(form.values)
        except CaseError as error:
            note(f"{str(error)[0].upper()}{str(error)[1:]}.", "bad_form")
        else:
            drafts().save_draft(_draft(), form.values | {"story": ""})
            open_dispute(case)


def _row() -> Any:
    return st.container(horizontal=True, border=True, vertical_alignment="bottom")


def _evidence(form: _Form, names: dict[str, str]) -> None:
    places = {SCENE: "At the scene"} | {person: f"{name}'s home" for person, name in names.items()}
    for row in row_ids(form.values, "evidence"):
        with _row():
            form.text(f"{row}.text", f"Evidence {row[1:]}", "e.g. A baseball bat")
            form.choice(f"{row}.at", "Found", places)


def _labs(form: _Form, names: dict[str, str]) -> None:
    objects = {
        row: f"{row[1:]}. {form.values[f'{row}.text']}"
        for row in filled_rows(form.values, "evidence")
    }
    for row in row_ids(form.values, "lab") if objects else ():
        with _row():
            form.choice(f"{row}.on", f"Lab result {row[1:]}, on", objects)
            samples = {"dna": "DNA", "fingerprints": "Fingerprints"}
            form.choice(f"{row}.sample", "Sample", samples, first=True)
            form.choice(f"{row}.of", "Whose", names | {UNKNOWN: "An unknown person"})


def _reports(form: _Form, names: dict[str, str]) -> None:
    for row in row_ids(form.values, "report"):
        with _row():
            form.text(f"{row}.text", f"Report {row[1:]}", "e.g. Has no alibi")
            form.choice(f"{row}.about", "About", names)


def _relations(form: _Form, names: dict[str, str]) -> None:
    for row in row_ids(form.values, "relation"):
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="bottom"):
                text = form.text(f"{row}.text", f"Relation {row[1:]}", "e.g. Cousins, or: is suing")
                a = form.choice(f"{row}.a", "Between", names)
                b = form.choice(f"{row}.b", "And", names)
            if text and a and b:
                ties = {r: Card(row, "relation", r).tie(names[a], names[b]) for r in readings(text)}
                form.choice(f"{row}.reading", "It reads", ties, first=True)
