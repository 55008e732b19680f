"""A text box that loses nothing: each keystroke is kept in the browser, each pause in the store."""

from collections.abc import Callable

import streamlit as st

from companion.crimebox.cards import STORY_LIMIT
from companion.ui.services import store
from companion.ui.surface import attempt, component

_HTML = """<form class="editor">
<label for="text"></label><textarea id="text"></textarea>
<div class="row"><button class="primary"></button><span class="count"></span></div>
</form>"""


def editor(
    draft: str,
    on_submit: Callable[[str], object],
    *,
    label: str,
    button: str,
    placeholder: str = "",
    initial: str = "",
    rows: int = 14,
) -> None:
    """`draft` names the text in the store. `initial` is shown until something is typed."""
    key = f"editor:{draft}"

    def save(field: str) -> str:
        text = str(st.session_state[key][field]["text"]).encode(errors="replace").decode()
        store().save_draft(draft, text)
        return text

    saved = store().draft(draft)
    component("editor", _HTML, "base.css", "editor.css")(
        key=key,
        data={
            "draft": draft,
            "text": initial if saved is None else saved,
            "label": label,
            "button": button,
            "placeholder": placeholder,
            "rows": rows,
            "limit": STORY_LIMIT,
        },
        on_typed_change=lambda: attempt(lambda: save("typed")),
        on_submit_change=lambda: attempt(lambda: on_submit(save("submit"))),
    )
