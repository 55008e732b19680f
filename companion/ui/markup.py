"""HTML from templates. Jinja escapes whatever a player or a model wrote."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from companion.registry import GAMES
from companion.ui.pictures import ASSETS, symbol
from companion.ui.presentation import game_pages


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
    )
    templates.globals["symbol"] = symbol
    for pages in game_pages():
        templates.globals.update(pages.template_helpers)
    return templates


def render(template: str, **context: Any) -> str:
    return _templates().get_template(f"{template}.html").render(context)


@cache
def asset(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text("utf-8") for name in names)


@cache
def styles() -> str:
    """The shared style sheets and every game's, in the order of their file names."""
    sheets = [sheet for at in (ASSETS, *_page_folders()) for sheet in at.glob("styles/*.css")]
    sheets.sort(key=lambda sheet: sheet.name)
    return "\n".join([asset("base.css"), *(sheet.read_text("utf-8") for sheet in sheets)])
