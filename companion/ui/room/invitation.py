"""The room code, and a QR code of the link to the room. The link carries nothing else."""

from functools import lru_cache

import segno
from markupsafe import Markup

from companion.ui.identity import is_reachable, site_address
from companion.ui.surface import show


def show_invitation(code: str) -> None:
    site = site_address()
    qr = _qr(f"{site}/play?room={code}")
    show("invitation", "invitation", code=code, site=site, qr=qr, reachable=is_reachable())


@lru_cache(64)
def _qr(link: str) -> Markup:
    code = segno.make_qr(link, error="m")
    svg = code.svg_inline(border=3, light="#fff", omitsize=True, svgclass="qr", title="QR code")
    return Markup(svg)  # noqa: S704 - squares, and no text of the link
