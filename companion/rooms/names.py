"""Names that a table can see and tell apart. Stored games keep whatever names they began with."""

import unicodedata
from collections.abc import Iterable

from companion.game import Refused, checked_names

# Letters, marks and symbols by their category, which nevertheless draw nothing.
_BLANKS = {0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0}
_VARIANTS = {*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)}
_REORDERING = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}  # would reverse the text around it


def appearance(name: str) -> str:
    """The same for two names that differ only in case, or in what cannot be seen."""
    seen = (
        letter
        for letter in name
        if unicodedata.category(letter) != "Cf"
        and ord(letter) not in _BLANKS
        and ord(letter) not in _VARIANTS
    )
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())


def new_name(typed: str, taken: Iterable[str] = ()) -> str:
    """Tidied, or raises Refused. Joiners stay, since emoji and some scripts are spelt with them."""
    kept = (
        letter
        for letter in " ".join(typed.split())
        if unicodedata.category(letter) not in ("Cc", "Cs") and ord(letter) not in _REORDERING
    )
    name = unicodedata.normalize("NFC", "".join(kept))
    is_visible = any(unicodedata.category(letter)[0] not in "MZ" for letter in appearance(name))
    [name] = checked_names([name if is_visible else ""])
    if appearance(name) in map(appearance, taken):
        raise Refused("same_name", "Two players have the same name. Make them different.")
    return name
