"""The icons that every game draws on."""

import json
from functools import cache, lru_cache
from pathlib import Path

from markupsafe import Markup

ASSETS = Path(__file__).with_name("assets")
_PATHS: dict[str, str] = json.loads((ASSETS / "icons.json").read_text("utf-8"))
_NAMES = {path: name for name, path in _PATHS.items()}
_START, _END = '<svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><path d="', '"/></svg>'


@cache
def symbol(name: str) -> Markup:
    """An icon by its name in icons.json."""
    return Markup(f"{_START}{{}}{_END}").format(_PATHS[name])  # noqa: S704 - both are constant


@lru_cache(128)
def with_icons_named(html: str) -> str:
    """Icons are most of a board's bytes, so a browser is sent only their names."""
    first, *rest = html.split(_START)
    icons = (piece.partition(_END) for piece in rest)
    return first + "".join(f'<svg data-icon="{_NAMES[path]}"/>{after}' for path, _, after in icons)


def icon_script() -> str:
    """Defines `withIconsDrawn`, which undoes `with_icons_named` in the browser."""
    return f"""const ICONS = {json.dumps(_PATHS)};
const withIconsDrawn = (html) =>
  html.replace(/<svg data-icon="([^"]+)"\\/>/g, (_, name) => `{_START}${{ICONS[name]}}{_END}`);"""
