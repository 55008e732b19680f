"""Brings every tap and every typed word from the browser, each exactly once.

`assets/outbox.js` sends a message again until it gets the receipt. A message has an `id`, and
either a `tap`, which is a token, or a `draft` with its `text`, and perhaps `submit`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from companion.game import Json, Refused
from companion.rooms.database import StorageError
from companion.ui.drafts import keep_words
from companion.ui.inbox import Inbox, inbox
from companion.ui.markup import asset
from companion.ui.services import drafts
from companion.ui.surface import report

KEY = "courier"
LAPSED = "The game had moved on before your tap arrived, so it did nothing."
TOO_LATE = "The game had moved on before your words arrived. They are kept."


@contextmanager
def receiving() -> Iterator[None]:
    """Surrounds a page's run. What the page shows within it is what the tab may then send."""
    tab = inbox()
    tab.begin_drawing()
    script = asset("outbox.js", "drafts.js", "taps.js")
    mount = st.components.v2.component(KEY, js=script)
    receipts = tuple(tab.answer.items())  # for a dict or a list, Streamlit would import pandas
    mount(key=KEY, data={"receipts": receipts}, on_post_change=lambda: _receive(tab))
    yield
    tab.end_drawing()


def _receive(tab: Inbox) -> None:
    if not tab.has_drawn:  # a new session does not know yet what is on offer
        return
    messages = st.session_state.get(KEY, {}).get("post") or []
    tab.answer = {}
    if any(_is_move(message) and message["id"] not in tab.receipts for message in messages):
        st.session_state.pop("problem", None)
    for message in messages:
        is_new = message["id"] not in tab.receipts
        receipt = tab.answer[message["id"]] = tab.receipts.setdefault(message["id"], {})
        if is_new:
            try:
                _deal_with(tab, message, receipt)
            except (Refused, StorageError) as error:
                report(error)
            except Exception:
                report(Refused("fault", "That did not work, through a fault of the app's."))
                raise


def _is_move(message: Json) -> bool:
    return "tap" in message or "submit" in message


def _deal_with(tab: Inbox, message: Json, receipt: Json) -> None:
    tab.message = message
    if "tap" in message:
        if (handler := tab.shown.taps.get(message["tap"])) is None:
            raise Refused("stale", LAPSED)
        handler()
    elif (draft := message.get("draft")) and (draft in tab.drafts or tab.may_write(draft)):
        message["text"] = message["text"].encode(errors="replace").decode()
        receipt["text"], receipt["version"] = keep_words(
            drafts(), draft, message["text"], message["base"], message.get("known", ())
        )
        box = tab.shown.boxes.get(draft)
        if box and "submit" in message:
            box.on_submit(message)
        elif box:
            box.on_typed()
        elif "submit" in message:
            raise Refused("stale", TOO_LATE)
    elif "submit" in message:
        raise Refused("stale", TOO_LATE)
