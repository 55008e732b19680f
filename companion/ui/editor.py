"""A text box that loses nothing: each keystroke is kept in the browser, each pause in the store."""

import secrets
from collections.abc import Callable, Mapping

import streamlit as st

from companion.game import TEXT_LIMIT, Json, Refused
from companion.rooms.database import StorageError
from companion.ui.markup import asset
from companion.ui.services import store
from companion.ui.surface import attempt, component, report, sent

DRAFT_LIMIT = 5 * TEXT_LIMIT  # a story that is too long is kept, so that it can be cut

_HTML = """<form class="editor">
<button class="suggestion" type="button"></button>
<label class="about" for="about">About</label><select class="about" id="about"></select>
<label for="text"></label><textarea id="text"></textarea>
<div class="row">
<button class="primary"></button><button class="other" type="button"></button>
<span class="count"></span>
</div>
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
    limit: int = TEXT_LIMIT,
    other: tuple[str, Callable[[str], object]] | None = None,
    on_typed: Callable[[], object] | None = None,
    suggestion: str = "",
    edition: int = 0,
    focus: bool = False,
    subjects: Mapping[str, str] | None = None,
) -> None:
    """`draft` names the text in the store. `initial` is shown until something is typed.

    `other` is a second button, and what it does with the text. `on_typed` follows each saved
    draft, which is then also saved at every full stop. `suggestion` can be added in one tap.
    A new `edition` says that the store's text has been replaced, so the browser's copy is void.
    With `subjects`, the writer also chooses one of these, which `chosen_subject` gives.
    """
    key = f"editor:{draft}"

    def save(message: Json) -> str:
        text = str(message["text"]).encode(errors="replace").decode()[:DRAFT_LIMIT]
        store().save_draft(draft, text)
        return text

    def submit() -> None:
        if message := sent(key, "submit"):
            (other[1] if other and message.get("other") else on_submit)(save(message))

    def keep() -> None:
        try:
            if message := sent(key, "typed"):
                save(message)
                if on_typed:
                    on_typed()
        except (Refused, StorageError) as error:
            report(error)

    saved = store().draft(draft)
    component("editor", _HTML, asset("base.css", "editor.css"))(
        key=key,
        data={
            "draft": f"{draft}:{edition}",
            "text": initial if saved is None else saved,
            "visit": st.session_state.setdefault("visit", secrets.token_hex(4)),
            "label": label,
            "button": button,
            "placeholder": placeholder,
            "rows": rows,
            "subjects": list((subjects or {}).items()),
            "focus": focus,
            "limit": limit,
            "eager": bool(on_typed),
            "suggestion": suggestion,
            "other": other[0] if other else "",
        },
        on_typed_change=keep,
        on_submit_change=lambda: attempt(submit),
    )


def chosen_subject(draft: str) -> str:
    """While this editor's text is being submitted."""
    return str(sent(f"editor:{draft}", "submit").get("about", ""))
