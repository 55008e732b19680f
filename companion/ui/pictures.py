"""The icons that every game draws on."""

import json
from functools import cache
from pathlib import Path

from markupsafe import Markup

ASSETS = Path(__file__).with_name("assets")
_PATHS: dict[str, str] = json.loads((ASSETS / "icons.json").read_text("utf-8"))


@cache
def symbol(name: str) -> Markup:
    """An icon by its name in icons.json."""
    svg = '<svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><path d="{}"/></svg>'
    return Markup(svg).format(_PATHS[name])  # noqa: S704 - the template is constant
