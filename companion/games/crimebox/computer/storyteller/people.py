"""What the cards about people do in a plot: one gives the motive, and the others have jobs."""

import re
from collections.abc import Iterator

from companion.games.crimebox.computer.storyteller import lore, props
from companion.games.crimebox.computer.storyteller.draft import Draft, Line, MisfitError
from companion.games.crimebox.rules.cards import Card

_STANCES = ("fond", "sore", "bound", "near", "apart")
_FROM_THE_OTHER_SIDE = {"motive": "provokes", "wrong": "wronged"}
_REPORT_BEATS = {
    "host": "spur", "guest": "spur", "k": "travel", "v": "arrival",
    "s": "looks", "helper": "alibi", "w": "dig",
}  # fmt: skip


def tell_motive(draft: Draft) -> None:
    x, y = draft.casting.feud[0], draft.casting.guest
    roots = [root for root in _roots(draft) if draft.fitting(root[1], x=x, y=y)]
    if not roots and draft.casting.written.get("trades"):
        trades = zip((x, y), ("motive", "provokes"), strict=True)
        cards = [(draft.board[draft.people[role]], key) for role, key in trades]
        roots = [(card, lore.writing(card)[key]) for card, key in cards]
    if not roots:
        raise MisfitError
    card, lines = draft.random.choice(roots)
    draft.say("motive", lines, card.id, x=x, y=y, it=draft.token(card))


def _roots(draft: Draft) -> Iterator[tuple[Card, list[str]]]:
    """The tie between the two at odds. If they have none, their reports and the guest's things."""
    x, y = (draft.people[role] for role in draft.casting.feud)
    key = draft.casting.written.get("roots", "motive")
    ties = [card for card in draft.untold("relation") if set(card.between) == {x, y}]
    if ties := [tie for tie in ties if lore.key(tie) != "strangers"]:
        yield from ((tie, _side(tie, x).get(key, [])) for tie in ties)
        return
    for report in draft.untold("report"):
        if report.about in (x, y):
            side = key if report.about == x else _FROM_THE_OTHER_SIDE[key]
            yield report, lore.writing(report).get(side, [])
    for thing in draft.untold("evidence"):
        if key == "motive" and thing.at == y and not props.could_kill(draft, thing):
            yield thing, lore.writing(thing)["hold"]


def _side(tie: Card, person: str) -> lore.Writing:
    """A tie's lines, with this person as {x}."""
    written = lore.writing(tie)
    side: lore.Writing = written if person == tie.between[0] else written.get("back", written)
    return side


def tell_ties(draft: Draft) -> None:
    """Each makes one of its two people do something that the plot needs."""
    jobs = lore.book("ties")
    for tie in draft.untold("relation"):
        a, b = (draft.roles[person] for person in tie.between)
        choices = [
            (stance, x, y, who, deeds)
            for x, y in ((a, b), (b, a))
            for stance in _STANCES
            if (who := _side(tie, draft.people[x]).get(stance))
            and draft.fitting(deeds := jobs[x + y].get(stance, []))
        ]
        if not choices:
            raise MisfitError
        if lore.writing(tie).get("quoted"):  # a feeling that it names says more than nearness
            choices = [choice for choice in choices if choice[0] != "near"] or choices
        _, x, y, who, deeds = draft.random.choice(choices)
        deed, words = draft.choose(deeds), draft.choose(who, x=x, y=y).text
        forms = [jobs["forms"][form] for form in _forms(tie, words, deed.text)]
        shapes = [draft.choose([form], x=x, who=words, deed=deed.text).text for form in forms]
        draft.random.shuffle(shapes)
        draft.lines.append(Line(deed.beat, shapes[0], (tie.id,), tuple(shapes[1:])))


def _forms(tie: Card, who: str, deed: str) -> Iterator[str]:
    """The shapes of sentence in which these two halves read well."""
    if lore.writing(tie).get("quoted"):
        yield "quoted"
        return
    yield "inside"
    if not who.startswith(("{", "who ")):
        yield "before"
    if not who.startswith("who ") and not re.search("^was | and |, ", deed):
        yield "joined"


def tell_reports(draft: Draft) -> None:
    for report in draft.untold("report"):
        written, role = lore.writing(report), draft.roles[report.about]
        parts = [p for p in _parts_played(draft, role) if draft.fitting(written.get(p, []))]
        if not parts:
            raise MisfitError
        part = draft.random.choice(parts)
        draft.say(_REPORT_BEATS[part], written[part], report.id)


def _parts_played(draft: Draft, role: str) -> Iterator[str]:
    yield "helper" if role == "s" and "helper" in draft.facts else role
    if role == draft.casting.host:
        yield "host"
    if role == draft.casting.guest:
        yield "guest"
