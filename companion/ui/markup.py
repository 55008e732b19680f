"""HTML from templates. Jinja escapes whatever a player or a model wrote."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from companion.crimebox.ruling import MARKS
from companion.ui.pictures import ASSETS, icon, picture, symbol

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(icon=icon, picture=picture, symbol=symbol, MARKS=MARKS)


def render(template: str, **context: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(context)


@cache
def asset(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text("utf-8") for name in names)


@cache
def styles() -> str:
    """The style sheets of the templates."""
    sheets = sorted(path.name for path in (ASSETS / "styles").glob("*.css"))
    return asset("base.css", *(f"styles/{name}" for name in sheets))
