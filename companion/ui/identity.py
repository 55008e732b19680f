"""Tells one browser from another, by a token in a cookie. It is never part of an address."""

from dataclasses import replace
from urllib.parse import urlsplit

import streamlit as st

from companion.rooms.visitor import Visitor, is_token, new_token
from companion.settings import settings
from companion.ui.launch import LAUNCH
from companion.ui.services import app

COOKIE = "companion_device"
LOOPBACK = ("127.0.0.1", "localhost", "::1")


def public_address() -> str:
    """Where players reach a hosted app, if whoever runs it has said."""
    return settings().url


def site_address() -> str:
    """The app's address, as it should be given to somebody else."""
    here = urlsplit(url if isinstance(url := st.context.url, str) else "")
    local = here.hostname in (*LOOPBACK, None)
    return public_address() or (local and LAUNCH.address) or f"{here.scheme}://{here.netloc}"


def is_reachable() -> bool:
    """Whether that address means anything on another device."""
    return urlsplit(site_address()).hostname not in (*LOOPBACK, None)


def visitor() -> Visitor:
    address = st.context.ip_address  # None on loopback
    is_owner = is_at_this_computer() and not public_address()
    me = Visitor.bearing(_token(), address if isinstance(address, str) else "", is_owner=is_owner)
    return replace(me, on_phone=_is_phone())


def _is_phone() -> bool:
    """Phones' browsers say "Mobi", and so do those of some tablets, which can lie on the table."""
    agent = st.context.headers.get("User-Agent")
    return isinstance(agent, str) and "Mobi" in agent and "iPad" not in agent


def own_name() -> str:
    """What the visitor is called when they play alone."""
    return app().profile(visitor()).name()


def keep_name(name: str) -> None:
    app().profile(visitor()).rename(name)


def _token() -> str:
    """`gate.py` sets the cookie. A browser that refuses it is known until it reloads."""
    if "token" not in st.session_state:
        cookie = st.context.cookies.get(COOKIE)
        st.session_state["token"] = cookie if is_token(cookie) else new_token()
    return str(st.session_state["token"])


def is_at_this_computer() -> bool:
    """On loopback, and not brought from elsewhere by a proxy or a tunnel."""
    if isinstance(st.context.ip_address, str):
        return False
    headers = {name: st.context.headers.get(name) for name in ("Origin", "X-Forwarded-For")}
    origin, forwarded = (value if isinstance(value, str) else "" for value in headers.values())
    return not forwarded and (not origin or urlsplit(origin).hostname in LOOPBACK)
