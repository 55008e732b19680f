"""The shared pages as one visitor sees them, drawn with no server and no browser."""

import re
import sys
from html import unescape

import streamlit as st

from companion.ui import identity, live, markup, services, surface
from companion.ui.pages import past_games, play


class Device:
    def __init__(self, patch, app, visitor):
        self._patch, self._app, self.visitor = patch, app, visitor
        self._session, self._handlers, self._page, self.html = {}, {}, None, ""

    def play(self, code):
        return self._open(play, room=code)

    def past_games(self, **query):
        return self._open(past_games, **query)

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())

    def button(self, label):
        """The opening tag of the first that can be tapped."""
        for tag, words in re.findall(
            r"(<button[^>]*data-tap[^>]*>)(.*?)</button>", self.html, re.S
        ):
            if unescape(re.sub("<[^>]*>", " ", words)).strip().startswith(label):
                return unescape(tag)
        raise AssertionError(f"{label!r} is not on offer in: {self.text}")

    def tap(self, label):
        handler = self._handlers[re.search(r'data-tap="(\w+)"', self.button(label))[1]]
        page, query = self._page
        self._open(page, handler, **query)
        return self

    def _open(self, page, first=lambda: None, **query):
        self._page, self.html, on, real_visitor = (
            (page, query),
            "",
            surface.Taps.on,
            identity.visitor,
        )

        def remember(taps, meaning, handler, *more, **named):
            self._handlers[token := on(taps, meaning, handler, *more, **named)] = handler
            return token

        def render(template, **context):
            self.html += (html := markup.render(template, **context))
            return html

        with self._patch.context() as patch:
            for module in [m for name, m in sys.modules.items() if name.startswith("companion.")]:
                if vars(module).get("visitor") is real_visitor:
                    patch.setattr(module, "visitor", lambda: self.visitor)
            patch.setattr(services, "_app", lambda _: self._app)
            patch.setattr(st, "session_state", self._session)
            patch.setattr(st, "query_params", query)
            patch.setattr(st, "form", lambda *_, **__: st.container())
            patch.setattr(st, "form_submit_button", lambda *_, **__: False)
            patch.setattr(st.components.v2, "component", lambda *_, **__: lambda **_: None)
            patch.setattr(surface, "render", render)
            patch.setattr(surface.Taps, "on", remember)
            with live.watching():
                first()
                page.show_page()
        return self
