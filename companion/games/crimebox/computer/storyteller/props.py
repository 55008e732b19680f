"""The evidence: the episode in which each object takes part, and the lines that tell it."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.computer.storyteller.draft import Draft, beat_of
from companion.games.crimebox.rules.cards import SCENE, UNKNOWN, Card
from companion.text.english import listed

WEAPON, BOND, USE, SPARE = "weapon", "bond", "use", "?"
_CASTINGS = 8
# What a part costs. Only tools and decoys may come twice in a story.
_COSTS = {"hold": -4, "cache": -0.5, "bait": -0.5, "brought": -0.5, "decoy": 1, "tool": 0.3}
_REPEATABLE = ("tool", "decoy")
_SENTENCE = 0.4
_CROWDING = 1.5  # of each further sentence in one beat, which is what makes a list
_OBSTACLE = 4  # of each after the first
_WHIM = 1.2


@dataclass(frozen=True)
class Prop:
    card: Card
    lab: Card | None
    it: str  # what stands for it in a line
    part: str = ""
    steps: tuple[str, ...] = ()

    @property
    def written(self) -> lore.Writing:
        return lore.writing(self.card)

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.card.id, self.lab.id) if self.lab else (self.card.id,)

    def lines(self, step: str) -> list[str]:
        if step == USE:
            return list(self.written.get(self.part, []))
        return lore.step(step.partition(SPARE)[0])


def lay_out(draft: Draft) -> list[Prop]:
    """The objects with their traces. Only the weapon and the bonds have a part yet."""
    labs = {lab.on: lab for lab in draft.board.of_kind("lab")}
    evidence = draft.board.of_kind("evidence")
    props: list[Prop] = []
    for card in draft.random.sample(evidence, len(evidence)):
        written, taken, part = lore.writing(card), {prop.part for prop in props}, ""
        if draft.facts & set(written.get("kills", ())) and WEAPON not in taken:
            part = WEAPON
        elif "tied" in draft.facts and written.get("binds") and BOND not in taken:
            part = BOND
        props.append(Prop(card, labs.get(card.id), draft.token(card), part))
    return props


def hand_out(draft: Draft, props: list[Prop]) -> list[Prop]:
    """Gives each object a part, so that the parts differ as far as the board allows."""
    choices = [
        [replace(prop, steps=_row(draft, prop, "tool"))] if prop.part else list(_parts(draft, prop))
        for prop in props
    ]
    castings = [_casting(draft, choices) for _ in range(_CASTINGS)]
    return min(castings, key=lambda props: _cost(props) + _WHIM * draft.random.random())


def _row(draft: Draft, prop: Prop, part: str) -> tuple[str, ...]:
    traced = draft.roles.get(prop.lab.of, UNKNOWN) if prop.lab else "none"
    rows = lore.book("episodes")[part].get(draft.roles.get(prop.card.at, SCENE), {})
    return tuple(rows.get(traced, "").split())


def _parts(draft: Draft, prop: Prop) -> Iterator[Prop]:
    for part in lore.book("episodes"):
        if part == "cache" and "hollow" not in prop.written:
            continue
        cast = replace(prop, part=part, steps=_row(draft, prop, part))
        fits = cast.steps and all(draft.fitting(cast.lines(step), {}) for step in cast.steps)
        if fits and not (part == "hold" and draft.has("motive")):
            yield cast


def _casting(draft: Draft, choices: list[list[Prop]]) -> list[Prop]:
    props: list[Prop] = []
    for choice in draft.random.sample(choices, len(choices)):
        props.append(min(choice, key=lambda p: _cost([*props, p]) + _WHIM * draft.random.random()))
    return props


def _cost(props: list[Prop]) -> float:
    parts = [prop.part for prop in props]
    if any(parts.count(part) > 1 for part in parts if part not in _REPEATABLE):
        return math.inf
    told = ((prop, step) for prop in props for step in prop.steps if SPARE not in step)
    lines = {line for prop, step in told for line in prop.lines(step)[:1]}
    crowding = len(lines) - len(set(map(beat_of, lines)))
    casting = sum(_COSTS.get(part, 0) for part in parts)
    obstacles = _OBSTACLE * max(parts.count("tool") - 1, 0)
    return casting + obstacles + _SENTENCE * len(lines) + _CROWDING * crowding


def tell(draft: Draft, props: list[Prop]) -> None:
    """Objects that take the same step share a sentence. The weapon's use is the killing."""
    takers = defaultdict(list)
    for prop in props:
        for step in prop.steps:
            if step != USE:
                takers[step].append(prop)
            elif prop.part not in (WEAPON, BOND):
                draft.say("motive", prop.lines(USE), *prop.ids, it=prop.it)
    for step in [*lore.book("steps"), *(step for step in takers if SPARE in step)]:
        first, spare, second = step.partition(SPARE)
        told = second if spare and draft.has("lead", "suspect") else first
        if told and (group := takers.get(step)):
            ids = [card for prop in group for card in prop.ids]
            draft.say("", lore.step(told), *ids, **_words(draft, group))
    _gather(draft)


def _gather(draft: Draft) -> None:
    """Whatever the killer got from other people was got for one reason."""
    if clauses := [line for line in draft.lines if line.beat == "gather"]:
        draft.lines = [line for line in draft.lines if line.beat != "gather"]
        ids = [card for line in clauses for card in line.cards]
        joined = listed([line.text for line in clauses])
        draft.say("gather", lore.plot("lines", "gather"), *ids, clauses=joined)


def _wording(props: list[Prop]) -> dict[str, str]:
    """The words for some objects and for the traces on them."""
    traced = defaultdict(list)
    for prop in props:
        if prop.lab:
            traced["DNA" if prop.lab.sample == "dna" else "fingerprints"].append(prop.it)
    return {
        "it": listed([prop.it for prop in props]),
        "them": "them" if len(props) > 1 or props[0].written.get("plural") else "it",
        "trace": " and ".join(traced),
        "traces": " and ".join(f"{trace} on {listed(things)}" for trace, things in traced.items()),
    }


def _words(draft: Draft, props: list[Prop]) -> dict[str, str]:
    first, several = props[0], len(props) > 1
    stranger = "a back-street dealer" if several else first.written["stranger"]
    accused = "w" if draft.roles.get(first.card.at) == "w" else "s"
    hints = [draft.choose([prop.written["suggests"]], x=accused).text for prop in props]
    return {
        **_wording(props),
        "stranger": stranger,
        "seller": f"the {stranger.split(maxsplit=1)[1]}",
        "hollow": first.written.get("hollow", "").replace("$it", first.it),
        "suggests": " and ".join(
            [hints[0], *(h.removeprefix(f"{{{accused}}} ") for h in hints[1:])]
        ),
    }
