"""Who is asking, and how often they may."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from typing import Literal

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from companion.game import Refused

OWNER = "owner"  # the device of whoever sits at the computer that runs the app

Effort = Literal[
    "wrong room codes", "wrong record codes", "new rooms and games", "rulings", "drafts to light"
]
LIMITS: dict[Effort, str] = {
    "wrong room codes": "10 per minute",
    "wrong record codes": "10 per minute",
    "new rooms and games": "60 per 10 minutes",
    "rulings": "60 per minute",
    "drafts to light": "120 per minute",
}


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch(r"[\w-]{43}", text, re.ASCII) is not None


@dataclass(frozen=True)
class Visitor:
    device: str
    address: str = ""
    is_owner: bool = False
    on_phone: bool = False  # which, unlike a laptop's screen, the rest of the table cannot see
    records: tuple[str, ...] = ()  # other devices' that they were given, the latest first

    @classmethod
    def bearing(cls, token: str, address: str = "", *, is_owner: bool = False) -> "Visitor":
        """Only the hash is kept, so a copy of the database gives nobody a seat."""
        return cls(hashlib.sha256(token.encode()).hexdigest(), _network(address), is_owner)

    @property
    def keeper(self) -> str:
        """The device under which they keep games that are played on one screen.

        The owner's do not depend on a cookie, so they survive a change of browser.
        """
        return OWNER if self.is_owner else next(iter(self.records), self.device)

    @property
    def devices(self) -> frozenset[str]:
        return frozenset((self.device, self.keeper, *self.records))


def _network(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses to choose from."""
    try:
        host = IPv6Address(address)
    except ValueError:
        return address
    return str(host.ipv4_mapped or IPv6Network((int(host), 64), strict=False))


class Guard:
    """Counts by network address, since anybody can mint a new token."""

    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def check(self, visitor: Visitor, effort: Effort) -> None:
        if not self._limiter.test(parse(LIMITS[effort]), effort, visitor.address):
            raise _too_many(effort)

    def spend(self, visitor: Visitor, effort: Effort) -> None:
        if not self._limiter.hit(parse(LIMITS[effort]), effort, visitor.address):
            raise _too_many(effort)


def _too_many(effort: Effort) -> Refused:
    limit = f"The limit is {LIMITS[effort]}, so wait a little and try again."
    return Refused("too_many", f"There have been too many {effort} from your address. {limit}")
