"""What one tab's page has on offer, and which of the tab's messages have been dealt with.

Taps and words are looked up here, and not on the part that showed them, so they arrive even if
that part has moved or gone.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import streamlit as st
from cachetools import FIFOCache

from companion.game import Json

RECEIPTS_KEPT = 100


@dataclass(frozen=True)
class Box:
    """What follows when the words of a text box are saved, and when they are sent."""

    on_typed: Callable[[], object]
    on_submit: Callable[[Json], object]


@dataclass
class Offers:
    taps: dict[str, Callable[[], object]] = field(default_factory=dict)  # by token
    boxes: dict[str, Box] = field(default_factory=dict)  # by the name of the draft


class Inbox:
    def __init__(self) -> None:
        self.drawing = Offers()  # of the run that is under way
        self.shown = Offers()  # of the last whole run, and of those that were cut short since
        self.has_drawn = False
        self.may_write: Callable[[str], bool] = lambda _: False  # to a draft whose box has gone
        self.drafts: set[str] = set()  # every one that this tab has had a box for
        self.receipts: FIFOCache[str, Json] = FIFOCache(RECEIPTS_KEPT)  # by message id
        self.answer: dict[str, Json] = {}  # the receipts of the latest messages
        self.message: Json = {}  # the one that is being dealt with

    def begin_drawing(self) -> None:
        self.drawing = Offers()

    def end_drawing(self) -> None:
        self.shown, self.has_drawn = self.drawing, True

    def offer_taps(self, taps: Mapping[str, Callable[[], object]]) -> None:
        self.drawing.taps.update(taps)
        self.shown.taps.update(taps)

    def offer_box(self, draft: str, box: Box) -> None:
        self.drawing.boxes[draft] = self.shown.boxes[draft] = box
        self.drafts.add(draft)


def inbox() -> Inbox:
    if "inbox" not in st.session_state:
        st.session_state["inbox"] = Inbox()
    found: Inbox = st.session_state["inbox"]
    return found
