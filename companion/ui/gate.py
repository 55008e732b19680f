"""What a request meets before Streamlit does: the check of its origin, and the seat's cookie."""

import json
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.rooms.visitor import is_token, new_token
from companion.ui.identity import COOKIE, public_address

COOKIE_LASTS = 365 * 24 * 3600  # seconds, from the last visit


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not _admit(MutableHeaders(scope=scope)):
            await send({"type": "websocket.close", "code": 1008})
        elif scope["type"] == "http" and scope["path"] == path("_stcore/host-config"):
            await self._greet(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _greet(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Every page asks for this just before it opens its socket.

        The cookie is set here, and not with the page: a link from another site brings no cookie,
        so a new one would replace the seat.
        """
        parts: list[Message] = []

        async def collect(message: Message) -> None:
            parts.append(message)

        del MutableHeaders(scope=scope)["accept-encoding"]
        await self._app(scope, receive, collect)
        if parts[0]["status"] != 200:
            for part in parts:
                await send(part)
            return
        config = json.loads(b"".join(part["body"] for part in parts[1:]))
        # The frame says in its own words that the server is lost.
        response = JSONResponse({**config, "blockErrorDialogs": True})
        give_cookie(HTTPConnection(scope), response)
        await response(scope, receive, send)


def path(name: str) -> str:
    """Under Streamlit's base path, if one is set."""
    return "/".join(["", *filter(None, [st.get_option("server.baseUrlPath").strip("/")]), name])


def give_cookie(request: HTTPConnection, response: Response) -> str:
    """Renews the browser's token, or gives it one. No script can read it."""
    token = kept if is_token(kept := request.cookies.get(COOKIE, "")) else new_token()
    # Behind a proxy, only the referring page shows that the browser uses HTTPS.
    secure = request.headers.get("referer", request.scope["scheme"]).startswith("https")
    response.set_cookie(
        COOKIE, token, COOKIE_LASTS, secure=secure, httponly=True, samesite="strict"
    )
    response.headers["Cache-Control"] = "no-store"
    return token


def _admit(headers: MutableHeaders) -> bool:
    """Whether a socket comes from a page of this app.

    Streamlit's own check lets in any port of this computer, and asks an outside host about the
    rest. So it is shown only sockets whose Host is their Origin.
    """
    if (origin := headers.get("origin")) is None:  # not a browser
        return True
    site = origin.partition("://")[2]
    if site == headers.get("host"):
        return True
    named = [public_address(), *st.get_option("server.corsAllowedOrigins")]
    headers["host"] = site
    return bool(site) and site in map(_site, named)


def _site(address: str) -> str:
    """As a browser writes it in an Origin."""
    parts = urlsplit(address.strip().lower())
    return parts.netloc.removesuffix(":443" if parts.scheme == "https" else ":80")
