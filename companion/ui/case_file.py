"""A recap and its board as one HTML page that needs no other file, no script and no network."""

from base64 import b64encode
from typing import Any

from markupsafe import Markup

from companion.bundle import ROOT
from companion.game import AnyRules
from companion.games.crimebox.pages.board import laid_out
from companion.games.crimebox.rules.mode import Mode
from companion.recap.document import Recap
from companion.ui.markup import asset, render, styles


def case_file(recap: Recap, rules: AnyRules, state: Any) -> str:
    boards = rules.boards(state) if isinstance(rules, Mode) else []
    return render(
        "case_file",
        recap=recap,
        boards=[Markup(render("crimebox/board", **laid_out(board))) for board in boards],  # noqa: S704 - escaped by its template
        styles=Markup(styles().replace(":host", ":root") + asset("case-file.css")),  # noqa: S704 - our own
        font=b64encode((ROOT / "static" / "special-elite.woff2").read_bytes()).decode(),
    )
