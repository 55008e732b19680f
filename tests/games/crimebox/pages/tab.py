"""A browser's tab, as far as the pages can tell."""

import re
from html import unescape

import streamlit as st

from companion.ui.inbox import inbox
from companion.ui.services import drafts

_BUTTON = re.compile(r'<button[^>]*data-tap="(\w+)"[^>]*>(.*?)</button>', re.DOTALL)


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


class Tab:
    """`page` draws whatever the store holds now."""

    def __init__(self, page):
        self._page = page
        self.draw()

    def draw(self):
        st.session_state["html"] = ""
        inbox().begin_drawing()
        self._page()
        self.html, self.offers = st.session_state["html"], inbox().drawing
        self.text = words(self.html)
        self.buttons = {token: words(label) for token, label in _BUTTON.findall(self.html)}
        self.boxes = list(self.offers.boxes)
        return self

    def send_tap(self, token):
        self.offers.taps[token]()

    def send_words(self, box, text, button="primary"):
        drafts().save_draft(box, text)
        inbox().message = message = {"text": text, "submit": button, "about": "autopsy"}
        self.offers.boxes[box].on_submit(message)

    def tap(self, label):
        tokens = [token for token, shown in self.buttons.items() if label in shown]
        assert tokens, f"no {label!r} among {list(self.buttons.values())}"
        self.send_tap(tokens[0])
        return self.draw()

    def write(self, text):
        self.send_words(self.boxes[0], text)
        return self.draw()
