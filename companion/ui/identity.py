"""Tells one browser from another, by a token in a cookie. It is never part of an address."""

import secrets
from dataclasses import replace
from urllib.parse import SplitResult, urlsplit

import streamlit as st

from companion.rooms.visitor import Visitor, is_token, new_token
from companion.settings import settings
from companion.ui.launch import LAUNCH, OWNERS_KEY
from companion.ui.services import app

COOKIE = "companion_device"
LOOPBACK = ("127.0.0.1", "localhost", "::1")


def public_address() -> str:
    """Where players reach a hosted app, if whoever runs it has said."""
    return settings().url


def _here() -> SplitResult:
    return urlsplit(url if isinstance(url := st.context.url, str) else "")


def is_local() -> bool:
    """Whether the browser's address for the app is that of its own computer. It proves nothing."""
    return _here().hostname in (*LOOPBACK, None) and not public_address()


def site_address() -> str:
    """The app's address, as it should be given to somebody else."""
    here = _here()
    return public_address() or (is_local() and LAUNCH.address) or f"{here.scheme}://{here.netloc}"


def is_reachable() -> bool:
    """Whether that address means anything on another device."""
    return urlsplit(site_address()).hostname not in (*LOOPBACK, None)


def visitor() -> Visitor:
    """`gate.py` sets the cookie. A browser that refuses it is known until it reloads."""
    if (known := st.session_state.get("visitor")) is None:
        cookie, address = st.context.cookies.get(COOKIE), st.context.ip_address  # None on loopback
        token = str(cookie) if is_token(cookie) else new_token()
        stranger = Visitor.bearing(token, address if isinstance(address, str) else "")
        become(known := app().records.recognise(replace(stranger, on_phone=_is_phone())))
    return known


def _is_phone() -> bool:
    """Phones' browsers say "Mobi", and so do those of some tablets, which can lie on the table."""
    agent = st.context.headers.get("User-Agent")
    return isinstance(agent, str) and "Mobi" in agent and "iPad" not in agent


def become(known: Visitor) -> None:
    st.session_state["visitor"] = known


def take_owners_key() -> None:
    """The link that the server prints as it starts proves who runs it."""
    if (key := st.query_params.get(OWNERS_KEY)) is not None:
        if LAUNCH.key and secrets.compare_digest(key.encode(), LAUNCH.key.encode()):
            become(app().records.make_owner(visitor()))
        del st.query_params[OWNERS_KEY]


def own_name() -> str:
    """What the visitor is called when they play alone."""
    return app().profile(visitor()).name()


def keep_name(name: str) -> None:
    app().profile(visitor()).rename(name)
