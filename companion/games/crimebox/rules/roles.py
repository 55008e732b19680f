"""The four role cards of a trial, and who holds them."""

from collections import Counter
from collections.abc import Sequence

from companion.game import Refused
from companion.games.crimebox.rules.cards import SUSPECTS

PROSECUTOR = "prosecutor"
ROLES = (PROSECUTOR, *SUSPECTS)  # in turn order; a lawyer's role is their client's id
TITLES = {
    PROSECUTOR: "the prosecutor",
    **{suspect: f"lawyer {n}" for n, suspect in enumerate(SUSPECTS, 1)},
}
TEAM_SIZE = 2


def deal_roles(picks: Sequence[str | None]) -> tuple[str, ...]:
    """Everyone keeps the role that they picked. The others fill the emptiest roles, in order."""
    roles = list(picks)
    for seat, pick in enumerate(picks):
        if pick is None:
            roles[seat] = min(ROLES, key=roles.count)
    return checked_roles(roles)


def checked_roles(roles: Sequence[str | None]) -> tuple[str, ...]:
    holders = Counter(roles)
    if set(holders) - set(ROLES):
        raise Refused("no_such_role", "A role is the prosecutor or the lawyer of one suspect.")
    for role, title in TITLES.items():
        if not holders[role]:
            raise Refused("role_empty", f"Nobody is {title}. Somebody has to switch.")
        if holders[role] > TEAM_SIZE:
            raise Refused("role_full", f"At most two players can be {title}.")
    return tuple(map(str, roles))
