"""Everything a player can do in The Case. Each is one tap, and `card` is a card's position."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pass:
    """Turn down what the stage offers. Cards that wait to be put in order go as they lie."""


@dataclass(frozen=True)
class File:
    """File the top card of one's deck, unseen."""


@dataclass(frozen=True)
class Play:
    card: int
    rival: int | None = None  # whom a wiretap listens to


@dataclass(frozen=True)
class Call:
    """Name the points printed on one's top card: 0 for an effect card."""

    points: int


@dataclass(frozen=True)
class Bury:
    """Make the wiretapped rival log their top card."""


@dataclass(frozen=True)
class PutDown:
    """Add a card to the face-down stack. The first one down is the first to come round again."""

    card: int


@dataclass(frozen=True)
class TakeBack:
    card: int


@dataclass(frozen=True)
class Declare:
    """Offer the stack for logging."""


@dataclass(frozen=True)
class Accuse:
    turn: int  # so that a late tap cannot land on a later stack


@dataclass(frozen=True)
class LetGo:
    turn: int


@dataclass(frozen=True)
class Search:
    """Having caught a tamperer, look at one's top four cards. One of them must then be filed."""


@dataclass(frozen=True)
class Pick:
    """File one of the cards that a search turned up."""

    card: int


@dataclass(frozen=True)
class Place:
    """Say which card comes next, of those that wait to be put in order."""

    card: int


Action = (
    Pass | File | Play | Call | Bury | PutDown | TakeBack | Declare
    | Accuse | LetGo | Search | Pick | Place
)  # fmt: skip

# These names are in users' databases and exports.
TYPES: dict[str, type[Action]] = {
    "pass": Pass,
    "file": File,
    "play": Play,
    "call": Call,
    "bury": Bury,
    "put_down": PutDown,
    "take_back": TakeBack,
    "declare": Declare,
    "accuse": Accuse,
    "let_go": LetGo,
    "search": Search,
    "pick": Pick,
    "place": Place,
}
