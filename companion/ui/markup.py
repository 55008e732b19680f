"""HTML from templates. Jinja escapes whatever a player or a model wrote."""

import threading
from collections.abc import Hashable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from cachetools import LRUCache
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from companion.registry import GAMES
from companion.ui.pictures import ASSETS, symbol
from companion.ui.presentation import game_pages

_RENDERED: LRUCache[Hashable, str] = LRUCache(128)
_LOCK = threading.Lock()


def _page_folders() -> list[Path]:
    return [Path(str(files(package))) / "pages" for package in GAMES.packages]


@cache
def _templates() -> Environment:
    """A bare name is a shared template, and "FOLDER/NAME" is in that game's pages/templates/."""
    by_game = {
        pages.parent.name: FileSystemLoader(pages / "templates") for pages in _page_folders()
    }
    shared = FileSystemLoader(Path(__file__).with_name("templates"))
    templates = Environment(
        loader=ChoiceLoader([shared, PrefixLoader(by_game)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals["symbol"] = symbol
    for pages in game_pages():
        templates.globals.update(pages.template_helpers)
    return templates


def render(template: str, *, same_as: Hashable = None, **context: Any) -> str:
    """`same_as` holds all that the result depends on, so that many screens can share one."""
    with _LOCK:
        html = _RENDERED.get((template, same_as))
    if html is None:
        html = _templates().get_template(f"{template}.html").render(context)
        if same_as is not None:
            with _LOCK:
                _RENDERED[template, same_as] = html
    return html


@cache
def asset(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text("utf-8") for name in names)


@cache
def styles() -> str:
    """The shared style sheets and every game's, in the order of their file names."""
    sheets = [sheet for at in (ASSETS, *_page_folders()) for sheet in at.glob("styles/*.css")]
    sheets.sort(key=lambda sheet: sheet.name)
    return "\n".join([asset("base.css"), *(sheet.read_text("utf-8") for sheet in sheets)])
