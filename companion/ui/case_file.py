"""A recap and its board as one HTML page that needs no other file, no script and no network."""

from base64 import b64encode
from typing import Any

from markupsafe import Markup

from companion.bundle import ROOT
from companion.game import AnyRules
from companion.recap.document import Recap
from companion.ui.markup import asset, render, styles
from companion.ui.presentation import pages_of


def case_file(recap: Recap, rules: AnyRules, state: Any) -> str:
    return render(
        "case_file",
        recap=recap,
        boards=pages_of(rules.name).exhibits(rules, state),
        styles=Markup(styles().replace(":host", ":root") + asset("case-file.css")),  # noqa: S704 - our own
        font=b64encode((ROOT / "static" / "special-elite.woff2").read_bytes()).decode(),
    )
