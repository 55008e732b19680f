"""A picture for every card: its entry's icon, or a portrait drawn from its name."""

import zlib
from functools import lru_cache

from markupsafe import Markup

from companion.games.crimebox.decks.entries import entry_of, picture_for
from companion.games.crimebox.rules.cards import Card, Kind
from companion.ui.pictures import symbol

# Portraits are 64 units square: (what lies behind the head, what lies on it).
_SHORT_HAIR = (
    ("", "M19 27c-2-13 5-18 13-18s15 5 13 18c-1-5-3-8-5-9-5 2-12 2-16 0-3 2-4 5-5 9z"),
    ("", "M19 28c-3-12 2-20 15-20 9 0 14 7 11 20-1-6-2-9-6-12-5 4-13 3-17 4-2 2-2 5-3 8z"),
    ("", "M11 22c6-1 8-2 9-4l2-9c6-3 14-3 20 0l2 9c1 2 3 3 9 4-10 3-32 3-42 0z"),
    ("", "M19 29c-1-5 0-9 3-12l1 9zM45 29c1-5 0-9-3-12l-1 9z"),
)
_LONG_HAIR = (
    ("M16 43c-3-20 0-35 16-35s19 15 16 35z", "M19 27c0-18 26-18 26 0-3-5-4-6-5-7H24c-2 2-3 4-5 7z"),
    (
        "M13 54c3-20-1-46 19-46s16 26 19 46z",
        "M19 29c-1-20 27-20 26 0-6-3-10-7-12-12-3 6-8 9-14 12z",
    ),
    ("M26 11a6 6 0 1 1 12 0z", "M19 29c-3-25 29-25 26 0-2-7-8-9-13-12-5 3-11 5-13 12z"),
    ("M32 5c22 0 25 34 8 36H24C7 39 10 5 32 5z", "M19 26c1-17 25-17 26 0-5-9-21-9-26 0z"),
)
_GLASSES = "M22.5 28a4 4 0 1 0 8 0 4 4 0 1 0-8 0m11 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0m-3 0h3"
_BACKDROPS = ("#a9b8a4", "#c9b083", "#a3b3c2", "#c7a39a", "#b5a8c0")
_SKINS = ("#ecd2b0", "#d9b48a", "#b98a5e")
_HAIRS = ("#241b16", "#4a2f1e", "#6e3b22", "#6b6660")
_COATS = ("#2f3640", "#5b2b28", "#33452f", "#4b3b2b", "#3b3050")


def icon(kind: Kind) -> Markup:
    return symbol(picture_for(kind))


def picture(card: Card) -> Markup:
    if card.kind == "identity":
        return _portrait(card.name, card.pronoun)
    return symbol(entry_of(card).picture)


@lru_cache(1024)
def _portrait(name: str, pronoun: str) -> Markup:
    def pick(count: int, feature: str) -> int:
        return zlib.crc32(f"{feature}{name}".encode()) // 7 % count

    styles = {"he": _SHORT_HAIR, "she": _LONG_HAIR}.get(pronoun, (_SHORT_HAIR[1], _LONG_HAIR[3]))
    behind, on_top = styles[pick(len(styles), "style")]
    return Markup(
        '<svg class="portrait" viewBox="0 0 64 64" aria-hidden="true">'
        '<path fill="{backdrop}" d="M0 0h64v64H0z"/><path fill="{hair}" d="{behind}"/>'
        '<path fill="{coat}" d="M6 64c1-13 10-16 20-18h12c10 2 19 5 20 18z"/>'
        '<path fill="#f4ecdc" d="M25 46l7 14 7-14z"/>'
        '<path fill="{skin}" d="M27 38h10v9l-5 5-5-5z"/>'
        '<ellipse fill="{skin}" cx="32" cy="28" rx="12.5" ry="15"/>'
        '<path fill="{hair}" d="{on_top}"/>'
        '<g fill="none" stroke="#2a1f18" stroke-linecap="round"><path d="{glasses}"/>'
        '<path d="M24 25l5 .6M40 25l-5 .6M32 29v4h1.5M29 37.5h6"/>'
        '<path stroke-width="2.2" d="M26.5 28.5h.1M37.5 28.5h.1"/></g></svg>'
    ).format(
        backdrop=_BACKDROPS[pick(len(_BACKDROPS), "backdrop")],
        skin=_SKINS[pick(len(_SKINS), "skin")],
        hair=_HAIRS[pick(len(_HAIRS), "hair")],
        coat=_COATS[pick(len(_COATS), "coat")],
        glasses=_GLASSES if pick(3, "glasses") == 0 else "",
        behind=behind,
        on_top=on_top,
    )
