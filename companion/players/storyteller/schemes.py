"""A crowded board: one scheme that accounts for all the objects and their traces together."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.crimebox.cards import SCENE, UNKNOWN
from companion.english import listed
from companion.players.storyteller import lore
from companion.players.storyteller.draft import Draft
from companion.players.storyteller.props import Prop, wording

_CROWD = 4  # objects; one fewer on a board with no room
_DOSSIER = 0.6  # its share of the boards on which no object has to kill or bind


def is_crowded(draft: Draft) -> bool:
    return len(draft.board.of_kind("evidence")) >= _CROWD - (not draft.has_room)


def tell(draft: Draft, props: list[Prop]) -> None:
    is_dossier = not any(prop.part for prop in props) and draft.lot < _DOSSIER
    scheme = _Scheme(draft, props, lore.book("schemes")["dossier" if is_dossier else "staged"])
    motive = "worse" if draft.has("motive") else "motive"
    opening, beat = (motive, "dossier") if is_dossier else ("tale", "theft")
    scheme.premise(opening, beat)
    scheme.whereabouts()
    scheme.undoing(scheme.traces(beat))


@dataclass(frozen=True)
class _Scheme:
    draft: Draft
    props: list[Prop]
    written: lore.Entry

    def premise(self, opening: str, beat: str) -> None:
        tale = self._one_of("tales", "premise")
        self.draft.say(opening, tale["premise"], *_ids(self.props))
        clauses = []
        for part, names in tale["parts"].items():
            if group := [prop for prop in self.props if lore.key(prop.card) in names]:
                things = listed([prop.it + prop.written.get("detail", "") for prop in group])
                clauses.append(self.draft.choose([part], it=things).text)
        self.draft.say(beat, self._lines("kit"), *_ids(self.props), clauses=_series(clauses))

    def traces(self, beat: str) -> list[str]:
        """Tells how all but the killer's got there. Returns the lines that see through it."""
        groups = {role: self._touched_by(role) for role in self.written["traces"]}
        if not (touched := [prop for group in groups.values() for prop in group]):
            return self._lines("insight")
        occasion = self._one_of("occasions", "told")
        clauses = self._clauses("traces", groups, outsider=occasion["outsider"])
        labs = [prop.lab.id for prop in touched if prop.lab]
        self.draft.say(beat, occasion["told"], *labs, clauses=clauses)
        return list(occasion.get("insight", self._lines("insight")))

    def whereabouts(self) -> None:
        groups = {role: self._found_at(role) for role in self.written["homes"]}
        if housed := [prop for group in groups.values() for prop in group]:
            clauses = self._clauses("homes", groups)
            self.draft.say("", self._lines("homes"), *_ids(housed), clauses=clauses)
        self._say("shown", self._found_at(SCENE) + self._found_at("k"))
        self._say("scene", self._found_at(SCENE))
        self._say("k", self._found_at("k"))
        self.draft.say("", self._lines("police"))

    def undoing(self, insight: list[str]) -> None:
        looking = lore.plot("lines", "looking_again" if self.draft.has("suspect") else "looking")
        self.draft.say("lead", insight, looking=self.draft.choose(looking).text)
        if touched := self._touched_by("k"):
            labs = [prop.lab.id for prop in touched if prop.lab]
            self.draft.say("", self._lines("proof"), *labs, **wording(touched))
        self._say("search", self._found_at("k"))

    def _say(self, name: str, group: list[Prop]) -> None:
        if group and (lines := self._lines(name)):
            self.draft.say("", lines, *_ids(group), **wording(group))

    def _clauses(self, table: str, groups: Mapping[str, list[Prop]], **words: str) -> str:
        return _series(
            [
                self.draft.choose([self.written[table][role]], **wording(group), **words).text
                for role, group in groups.items()
                if group
            ]
        )

    def _lines(self, name: str) -> list[str]:
        return list(self.written["lines"].get(name, []))

    def _one_of(self, table: str, lines: str) -> lore.Entry:
        entries: list[lore.Entry] = list(self.written[table].values())
        return self.draft.random.choice([e for e in entries if self.draft.fitting(e[lines], {})])

    def _found_at(self, role: str) -> list[Prop]:
        return [p for p in self.props if self.draft.roles.get(p.card.at, SCENE) == role]

    def _touched_by(self, role: str) -> list[Prop]:
        return [p for p in self.props if p.lab and self.draft.roles.get(p.lab.of, UNKNOWN) == role]


def _ids(props: list[Prop]) -> list[str]:
    return [prop.card.id for prop in props]


def _series(clauses: list[str]) -> str:
    """Clauses have an "and" of their own, so the last is set off by a comma."""
    *most, last = clauses
    return f"{', '.join(most)}, and {last}" if most else last
