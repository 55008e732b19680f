"""How prints and DNA got on the objects. Traces of one kind share a sentence."""

from collections import defaultdict
from dataclasses import dataclass, replace

from companion.games.crimebox.computer.storyteller import lore, props
from companion.games.crimebox.computer.storyteller.draft import Draft
from companion.games.crimebox.computer.storyteller.props import Prop
from companion.games.crimebox.rules.cards import SCENE, UNKNOWN, Card
from companion.text.english import listed

_SAMPLES = {"dna": "DNA", "fingerprints": "prints"}
_BEATS = [beat for paragraph in lore.book("story")["order"] for beat in paragraph]
_PLACES = ("lab", "sifted")  # early and late in the inquiry


@dataclass(frozen=True)
class _Trace:
    prop: Prop
    lab: Card
    owner: str  # a role, or UNKNOWN


def tell(draft: Draft, objects: list[Prop]) -> None:
    ways = defaultdict(list)
    for prop in objects:
        for lab in [lab for lab in draft.board if lab.on == prop.card.id][:1]:
            trace = _Trace(prop, lab, draft.roles.get(lab.of, UNKNOWN))
            draft.handlers[prop.card.id].add(trace.owner)
            ways[_way_of_touching(draft, trace)].append(trace)
    if "innocent" in ways:
        ways["innocent"] += ways.pop("handler", [])
    for way, traces in ways.items():
        options, words = _wording(draft, way, traces)
        line = draft.choose(options, **words)
        beat = _place(draft, traces) if line.beat == "lab" else line.beat
        draft.lines.append(replace(line, beat=beat, cards=tuple(t.lab.id for t in traces)))


def _place(draft: Draft, traces: list[_Trace]) -> str:
    """Away from the other lines about these objects, so that none is named twice running."""
    things = {trace.prop.card.id for trace in traces}
    beats = {line.beat for line in draft.lines if things.intersection(line.cards)}
    if beats.isdisjoint(_BEATS[_BEATS.index("cover") : _BEATS.index("proof")]):
        return "lab"
    is_only_late = "proof" not in beats and not beats.isdisjoint(("plant", "looks", "care", "find"))
    return "sifted" if is_only_late else draft.random.choice(_PLACES)


def _way_of_touching(draft: Draft, trace: _Trace) -> str:
    """A handler's is one that the story accounts for already."""
    prop, owner = trace.prop, trace.owner
    home = draft.roles.get(prop.card.at, SCENE)
    if owner == "k" and (home != "k" or prop.travels):
        return "k"
    takes_it_home = owner == home and (owner in "kw" or (owner == "s" and "helper" in draft.facts))
    if owner in prop.users or takes_it_home:
        return "handler"
    return "struggle" if owner == "v" and prop.part in (props.WEAPON, props.BOND) else "innocent"


def _wording(draft: Draft, way: str, traces: list[_Trace]) -> tuple[list[str], dict[str, str]]:
    book, first = lore.book("objects")["traces"], traces[0]
    words = props.wording(draft, [trace.prop.card for trace in traces])
    words["trace"] = listed(dict.fromkeys(_SAMPLES[trace.lab.sample] for trace in traces))
    if way != "innocent":
        words["marks"] = _marks(draft, traces, named=way == "handler")
        return book["k_often" if way == "k" and traces[1:] else way], words
    if traces[1:]:
        return book["innocent_often"], {**words, "deeds": _deeds(draft, traces)}
    words |= {key: lore.writing(first.prop.card)[key] for key in ("stranger", "touched")}
    if first.owner == UNKNOWN:
        return book["unknown"], words
    at = first.prop.card.at
    early = [] if draft.roles.get(at) in ("k", "w") else book["early"]
    options = [*book[way], *early, *(book["scene"] if at == SCENE else [])]
    return options, {**words, "x": first.owner, "y": first.prop.users[0]}


def _marks(draft: Draft, traces: list[_Trace], *, named: bool) -> str:
    """As in "Alma's DNA on the rope and the keys"."""
    marks = defaultdict(list)
    for trace in traces:
        whose = f"{{{trace.owner.upper()}}}'s " if named else ""
        marks[whose + _SAMPLES[trace.lab.sample]].append(draft.token(trace.prop.card))
    return listed(f"{mark} on {listed(things)}" for mark, things in marks.items())


def _deeds(draft: Draft, traces: list[_Trace]) -> str:
    """As in "Alma had ironed the scarf and a waiter had uncorked the bottle"."""
    deeds, verbs = defaultdict(list), set()
    for trace in traces:
        written = lore.writing(trace.prop.card)
        choices = [written["touched"], *lore.book("objects")["traces"]["touched"]]
        verbs.add(verb := next((verb for verb in choices if verb not in verbs), choices[0]))
        who = written["stranger"] if trace.owner == UNKNOWN else f"{{{trace.owner.upper()}}}"
        deeds[who].append(f"{verb} {draft.token(trace.prop.card)}")
    return listed(f"{who} had {listed(done)}" for who, done in deeds.items())
