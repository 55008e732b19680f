"""The evidence: who had each object and why, whose trace it bears, and where it ends up."""

from collections import defaultdict
from dataclasses import dataclass, replace

from companion.crimebox.cards import SCENE, UNKNOWN, Card
from companion.english import listed
from companion.players.storyteller import lore
from companion.players.storyteller.draft import Draft

DECOY = "decoy"  # a bearer: the killer brings it only to point at the scapegoat
_USUAL_BEATS = {"k": "plan", "v": "unease", "s": "looks"}


@dataclass(frozen=True)
class Prop:
    card: Card
    lab: Card | None
    found: str  # SCENE, or the role in whose home it was
    traced: str  # a role, UNKNOWN, or nothing
    bearer: str = ""
    job: str = ""  # "weapon" or "bond"

    @property
    def written(self) -> lore.Entry:
        return lore.entry(self.card)

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.card.id, self.lab.id) if self.lab else (self.card.id,)

    @property
    def words(self) -> dict[str, str]:
        return {
            "it": f"{{{self.card.id}}}",
            "them": "them" if self.written.get("plural") else "it",
            "trace": "DNA" if self.lab and self.lab.sample == "dna" else "fingerprints",
            "stranger": self.written["stranger"],
            "touch": self.written.get("touch", ""),
        }

    @property
    def is_examined(self) -> bool:
        """Whether the witness's trace comes from looking into the case."""
        return self.traced == "w" and self.found in ("k", "v", "w")


def hand_out(draft: Draft) -> list[Prop]:
    """Gives each object to the person in whose hands it makes most sense."""
    labs = {lab.on: lab for lab in draft.board.of_kind("lab")}
    evidence = draft.board.of_kind("evidence")
    props: list[Prop] = []
    for card in draft.random.sample(evidence, len(evidence)):
        lab = labs.get(card.id)
        traced = draft.roles.get(lab.of, UNKNOWN) if lab else ""
        prop = Prop(card, lab, draft.roles.get(card.at, SCENE), traced)
        jobs = {other.job for other in props}
        if draft.facts & set(prop.written.get("kills", ())) and "weapon" not in jobs:
            props.append(replace(prop, bearer="k", job="weapon"))
        elif "tied" in draft.facts and prop.written.get("binds") and "bond" not in jobs:
            props.append(replace(prop, bearer="k", job="bond"))
        else:
            bearers = [other.bearer for other in props]
            props.append(replace(prop, bearer=min(_bearers(prop), key=bearers.count)))
    return props


def _bearers(prop: Prop) -> tuple[str, ...]:
    if "v" in (prop.found, prop.traced):
        return ("v",)
    if "k" in (prop.found, prop.traced):
        return ("k",)
    if prop.found == "s":
        return ("s",) if prop.traced == "s" else ("k", "s")
    return (DECOY,) if (prop.found, prop.traced) == (SCENE, "s") else ("k", "v")


def introduced(draft: Draft, prop: Prop) -> str:
    """An object as it is first named, with the history of a trace that it already bears."""
    if prop.traced in ("", "k", "v", prop.bearer) or prop.is_examined:
        return prop.words["it"]
    if prop.traced == UNKNOWN:
        way = UNKNOWN
    elif prop.bearer == DECOY:
        way = "stolen" if "touch" not in prop.written else "touched"
    elif "touch" in prop.written:
        way = "touched"
    else:
        way = "stolen" if (prop.bearer, prop.traced) == ("k", "s") else "borrowed"
    history = draft.choose(lore.plot("provenance", way), x=prop.traced, y=prop.bearer, **prop.words)
    return f"{prop.words['it']}, {history.text},"


def tell_uses(draft: Draft, props: list[Prop]) -> None:
    for prop in props:
        if prop.job == "weapon":
            if (it := introduced(draft, prop)) != prop.words["it"] or draft.has_room:
                draft.say("plan", lore.plot("lines", "weapon"), *prop.ids, it=it)
        elif prop.bearer != DECOY and not any(prop.card.id in line.cards for line in draft.lines):
            if prop.bearer == "v" and not draft.has("unease"):
                draft.say("unease", lore.plot("lines", "unease"))
            beat, it = _USUAL_BEATS[prop.bearer], introduced(draft, prop)
            draft.say(beat, prop.written[prop.bearer], *prop.ids, it=it)


def tell_fates(draft: Draft, props: list[Prop]) -> None:
    """Objects that go the same way go in one sentence."""
    if any(_needs_a_raid(prop) for prop in props):
        draft.say("", lore.plot("fates", "raid"))
    groups = defaultdict(list)
    for prop in props:
        if prop.bearer != "s":
            groups[DECOY if prop.bearer == DECOY else f"{prop.bearer}_{prop.found}"].append(prop)
    for fate, group in sorted(groups.items(), key=lambda item: item[0], reverse=True):
        names = [introduced(draft, p) if fate == DECOY else p.words["it"] for p in group]
        them = "them" if len(group) > 1 else group[0].words["them"]
        ids = [card for prop in group for card in (prop.ids if fate == DECOY else prop.ids[:1])]
        draft.say("", lore.plot("fates", fate), *ids, things=listed(names), them=them)


def _needs_a_raid(prop: Prop) -> bool:
    if prop.found == "v":
        return "k" in (prop.bearer, prop.traced)
    return (prop.bearer, prop.found) == ("v", "k")


def tell_late_traces(draft: Draft, props: list[Prop]) -> None:
    for prop in props:
        if prop.is_examined:
            way = "examined" if prop.found == "w" else "searched"
        elif (prop.bearer, prop.traced) == ("k", "v"):
            way = "clutched"
        elif (prop.bearer, prop.traced) == ("v", "k"):
            way = "rummaged"
        else:
            continue
        draft.say("", lore.plot("traces", way), *prop.ids[1:], x=prop.found, **prop.words)


def tell_proof(draft: Draft, props: list[Prop]) -> None:
    """The killer's own traces close the case."""
    damning = [prop for prop in props if prop.traced == prop.bearer == "k"]
    things = defaultdict(list)
    for prop in damning:
        things[prop.words["trace"]].append(prop.words["it"])
    if damning:
        found = [f"the {trace} on {listed(names)}" for trace, names in things.items()]
        verb = "was" if list(things) == ["DNA"] else "were"
        traces = f"{listed(found)} {verb} {{K}}'s"
        draft.say("proof", lore.plot("lines", "proof"), *(p.ids[1] for p in damning), traces=traces)
