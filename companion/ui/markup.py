"""HTML from templates. Jinja escapes whatever a player or a model wrote."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from companion.games.crimebox.pages.pictures import icon, picture
from companion.games.crimebox.rules.ruling import MARKS
from companion.ui.pictures import ASSETS, symbol

_GAMES = Path(__file__).parents[1] / "games"
# "GAME/NAME" is games/GAME/pages/templates/NAME.html. A bare name is a shared template.
_BY_GAME = {path.parts[-3]: FileSystemLoader(path) for path in _GAMES.glob("*/pages/templates")}
_TEMPLATES = Environment(
    loader=ChoiceLoader(
        [FileSystemLoader(Path(__file__).with_name("templates")), PrefixLoader(_BY_GAME)]
    ),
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
    """The shared style sheets and every game's, in the order of their file names."""
    sheets = [*ASSETS.glob("styles/*.css"), *_GAMES.glob("*/pages/styles/*.css")]
    sheets.sort(key=lambda sheet: sheet.name)
    return "\n".join([asset("base.css"), *(sheet.read_text("utf-8") for sheet in sheets)])
