"""A text box that loses nothing: each keystroke is kept in the browser, each pause in the store."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass

from companion.game import TEXT_LIMIT, Json
from companion.ui.inbox import Box, inbox
from companion.ui.markup import asset
from companion.ui.services import drafts
from companion.ui.surface import component

_HTML = """<form class="editor">
<button class="suggestion" type="button"></button>
<label class="about" for="about">About</label><select class="about" id="about"></select>
<label for="text"></label><textarea id="text"></textarea>
<p class="reminders" role="group"></p>
<div class="row">
<button class="primary" type="button"></button>
<button class="other" type="button"></button>
<span class="count"></span>
</div>
</form>"""


@dataclass(frozen=True)
class Reminder:
    """Something that the text has still to deal with."""

    label: str
    cues: tuple[str, ...] = ()  # beginnings of words; once one is typed, it is ticked off
    is_begun: bool = False  # it is in the text, and needs more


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
    confirm: str = "",
    on_typed: Callable[[], object] | None = None,
    suggestion: str = "",
    focus: bool = False,
    subjects: Mapping[str, str] | None = None,
    reminders: Sequence[Reminder] | None = None,
    words: int = 0,
) -> None:
    """`draft` names the text in the store. `initial` is shown until something is typed.

    `other` is a second button, and what it does with the text, which first asks `confirm` if that
    is given. `on_typed` follows each saved draft, which is then also saved at every full stop.
    `suggestion` can be added in one tap. With `subjects`, the writer also chooses one of these,
    which `chosen_subject` gives. A draft named by `Screen.draft` is offered if its box goes.
    On a phone, `reminders` stay in sight above the keyboard. `words` is a count to stay within.
    """

    def submit(message: Json) -> None:
        (other[1] if other and message["submit"] == "other" else on_submit)(message["text"])

    inbox().offer_box(draft, Box(on_typed or (lambda: None), submit))
    saved, version = drafts().versioned_draft(draft)
    component("editor", _HTML, asset("base.css", "editor.css"))(
        key=f"editor:{draft}",
        data={
            "draft": draft,
            "text": initial if saved is None else saved,
            "version": version,
            "label": label,
            "button": button,
            "placeholder": placeholder,
            "rows": rows,
            "subjects": tuple((subjects or {}).items()),
            "reminders": None if reminders is None else tuple(map(asdict, reminders)),
            "words": words,
            "focus": focus,
            "limit": limit,
            "eager": bool(on_typed),
            "suggestion": suggestion,
            "other": other[0] if other else "",
            "confirm": confirm,
        },
    )


def chosen_subject() -> str:
    """While an editor's text is being submitted."""
    return str(inbox().message.get("about", ""))
