"""Components whose script and styles a browser fetches once.

Streamlit would send both again with each component whose data has changed.
"""

import hashlib
import json
from functools import cache

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from streamlit.components.v2.types import ComponentRenderer

from companion.ui.gate import path

FOLDER = "parts"
_HIDDEN, _STYLED = ":host { visibility: hidden; }", ":host { visibility: inherit; }"
_SHEET = "export const partSheet = new CSSStyleSheet();\npartSheet.replaceSync({});"
_LOADER = """export default async (component) => {{
  const part = await import(new URL({}, location.origin));
  const root = component.parentElement;
  if (!root.adoptedStyleSheets.length) root.adoptedStyleSheets = [part.partSheet];
  return part.default(component);
}};"""

_MODULES: dict[str, str] = {}  # by file name, which has the hash of the text


@cache
def part(name: str, html: str, css: str, js: str) -> ComponentRenderer:
    module = f"{js}\n{_SHEET.format(json.dumps(_STYLED + css))}"
    file = f"{name}-{hashlib.sha256(module.encode()).hexdigest()[:16]}.js"
    _MODULES[file] = module
    loader = _LOADER.format(json.dumps(path(f"{FOLDER}/{file}")))
    return st.components.v2.component(name, html=html or None, css=_HIDDEN, js=loader)


async def serve_part(request: Request) -> Response:
    if (module := _MODULES.get(request.path_params["file"])) is None:
        return Response(status_code=404)
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(module, media_type="text/javascript", headers=forever)
