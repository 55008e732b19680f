"""Reads off a finished draft what answers are made of: a passage for each card, and the account."""

from collections.abc import Iterable, Iterator, Mapping

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.computer.storyteller.account import (
    Account,
    How,
    Link,
    LinkKind,
    Person,
    Role,
    Thing,
    Why,
)
from companion.games.crimebox.computer.storyteller.draft import Draft
from companion.games.crimebox.computer.storyteller.prose import ProseWriter
from companion.games.crimebox.rules.cards import SCENE, UNKNOWN, Card
from companion.games.crimebox.rules.ruling import WHOLE_STORY

_ROLES: dict[str, Role] = {"k": "killer", "v": "victim", "s": "suspected", "w": "witness"}
# What a card does by being told in these beats, and to which role or scene card.
_WORK: list[tuple[str, LinkKind, str]] = [
    ("motive spur", "motive", "autopsy"),
    ("ally help", "leads_to", "s"),
    ("summons bait tempted swap travel gate arrival", "leads_to", "place"),
    ("plan meeting", "leads_to", "autopsy"),
    ("seize kill", "means", "autopsy"),
    ("body cover leave raid silence alibi", "conceals", "k"),
    ("frame plant looks", "misleads", "s"),
    ("care doubt wary find dig lead test proof ending", "exposes", "k"),
]


def passages_of(draft: Draft) -> dict[str, str]:
    reason = next(line.text for line in draft.lines if line.beat == "motive")
    topics = (*WHOLE_STORY, *(card.id for card in draft.board))
    texts = {about: [line.text for line in draft.lines if about in line.cards] for about in topics}
    texts["culprit"] = texts[draft.people["k"]] = [_plainly(draft, "culprit")]
    texts["motive"] = [_plainly(draft, "motive", motive=reason)]
    texts["coherence"] = [*texts["motive"], *texts["method"]]
    texts[draft.card("place").id] = [_plainly(draft, "place")]
    for role in "sw":
        texts[draft.people[role]] = [_plainly(draft, role)]
    for lab in draft.board.of_kind("lab"):
        texts[lab.id].append(_plainly(draft, "trace", **_trace_words(draft, lab)))
    return {about: _alone(draft, lines) for about, lines in texts.items()}


def account_of(draft: Draft, passages: Mapping[str, str]) -> Account:
    root = next(line.cards[0] for line in draft.lines if line.beat == "motive")
    killing = next(line.cards for line in draft.lines if line.beat == "kill")
    evidence = draft.board.of_kind("evidence")
    weapon = next((thing.id for thing in evidence if thing.id in killing), "")
    return Account(
        plot=draft.casting.plot,
        culprit=draft.people["k"],
        who=passages["culprit"],
        why=Why(root, passages["motive"]),
        how=How(weapon, passages["method"]),
        when=_alone(draft, [_plainly(draft, "when")]),
        where=passages[draft.card("place").id],
        people={p: _person(draft, role, passages[p]) for role, p in draft.people.items()},
        things={thing.id: _thing(draft, thing, passages[thing.id]) for thing in evidence},
        links=tuple(dict.fromkeys(link for link in _links(draft) if _is_on_the_board(draft, link))),
    )


def _person(draft: Draft, role: str, part: str) -> Person:
    helps = role == "s" and "helper" in draft.facts
    at_scene = role in "kv" or (helps and "intent" in draft.facts)
    reports = [lore.writing(card) for card in draft.board if card.about == draft.people[role]]
    elsewhere = [] if at_scene else [line for r in reports for line in r.get("where", [])]
    where = draft.choose(elsewhere or draft.stock("plainly", f"{role}_where"), x=role).text
    return Person("accomplice" if helps else _ROLES[role], part, at_scene, _alone(draft, [where]))


def _thing(draft: Draft, thing: Card, part: str) -> Thing:
    handlers = {draft.people.get(role, UNKNOWN) for role in draft.handlers[thing.id]}
    where = "by the body" if thing.at == SCENE else f"in {{{draft.roles[thing.at].upper()}}}'s home"
    ends = _plainly(draft, "ends", it=draft.token(thing), where=where)
    return Thing(tuple(sorted(handlers)), thing.at, part, _alone(draft, [ends]))


def _links(draft: Draft) -> Iterator[Link]:
    killing = draft.card("autopsy").id
    ends = {**draft.people, "autopsy": killing, "place": draft.card("place").id}
    yield Link(ends["place"], "leads_to", killing)
    for line in draft.lines:
        cards = [card for card in line.cards if line.beat != "kill" or card in draft.handlers]
        for beats, kind, end in _WORK:
            if line.beat in beats.split():
                yield from (Link(card, kind, ends[end]) for card in cards)
        if line.beat in ("struggle", "shock"):
            yield from (Link(killing, "leads_to", card) for card in cards)
    yield from (Link(lab.on, "trace", lab.id) for lab in draft.board.of_kind("lab"))


def _is_on_the_board(draft: Draft, link: Link) -> bool:
    """A blank stands in for a place or an autopsy that a typed-in board lacks."""
    cards = (draft.board[link.cause], draft.board[link.effect])
    return all(card.text or card.kind not in ("place", "autopsy") for card in cards)


def _plainly(draft: Draft, topic: str, **words: str) -> str:
    return draft.choose(draft.stock("plainly", topic), **words).text


def _trace_words(draft: Draft, lab: Card) -> dict[str, str]:
    whose = "an unknown person" if lab.of == UNKNOWN else f"{{{draft.roles[lab.of].upper()}}}"
    trace = "DNA" if lab.sample == "dna" else "fingerprints"
    return {"whose": f"{whose}'s", "trace": trace, "it": draft.token(draft.board[lab.on])}


def _alone(draft: Draft, lines: Iterable[str]) -> str:
    """Each line names its people, so that it can be spoken without the others."""
    narrator = ProseWriter(draft.board, draft.people, introduce=False)
    return " ".join(narrator.paragraph([line.removeprefix("But ")]) for line in lines)
