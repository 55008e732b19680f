"""Reads the facts of a story off its draft."""

from collections.abc import Iterator, Mapping

from companion.games.crimebox.computer.storyteller.account import (
    Account,
    How,
    Link,
    Person,
    Role,
    Thing,
    Why,
)
from companion.games.crimebox.computer.storyteller.draft import Draft
from companion.games.crimebox.rules.cards import the

_ROLES: dict[str, Role] = {"k": "killer", "v": "victim", "s": "suspected", "w": "witness"}


def account_of(draft: Draft, passages: Mapping[str, str]) -> Account:
    board, culprit = draft.board, draft.people["k"]
    root = next(line.cards[0] for line in draft.lines if line.beat == "motive")
    killing = next(line.cards for line in draft.lines if line.beat == "kill")
    evidence = board.of_kind("evidence")
    weapon = next((thing.id for thing in evidence if thing.id in killing), "")
    people = {
        person: Person(
            _ROLES[role],
            passages[person],
            role in "kv",
            f"{board.name(person)} was {'at the scene' if role in 'kv' else 'elsewhere'}.",
        )
        for role, person in draft.people.items()
    }
    things = {
        thing.id: Thing(
            tuple(lab.of for lab in board if lab.on == thing.id),
            thing.at,
            passages[thing.id],
            f"The police found {the(thing.text)} {board.whereabouts(thing.at)}.",
        )
        for thing in evidence
    }
    return Account(
        plot="frame",
        culprit=culprit,
        who=passages["culprit"],
        why=Why(root, passages["motive"]),
        how=How(weapon, passages["method"]),
        when="It happened between eleven and midnight.",
        where=passages[draft.card("place").id],
        people=people,
        things=things,
        links=tuple(_links(draft, root, weapon)),
    )


def _links(draft: Draft, root: str, weapon: str) -> Iterator[Link]:
    yield Link(root, "motive", draft.card("autopsy").id)
    if weapon:
        yield Link(weapon, "means", draft.card("autopsy").id)
    yield from (Link(lab.on, "trace", lab.id) for lab in draft.board.of_kind("lab"))
