"""The plots of data/plots.toml, and how well each suits a board."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from random import Random
from typing import get_args

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.computer.storyteller.account import Plot
from companion.games.crimebox.rules.cards import SUSPECTS, VICTIM, Board

_PER_LIKING = 1.5
_TIE_AS_MOTIVE = 2.5  # how much likelier a plot is if a tie joins the two at odds


@dataclass(frozen=True)
class Casting:
    """A plot with the board's people in its roles."""

    plot: Plot
    people: Mapping[str, str]  # by role: k, v, s and w
    facts: frozenset[str]

    @property
    def written(self) -> lore.Writing:
        written: lore.Writing = lore.book("plots")[self.plot]
        return written

    @property
    def feud(self) -> str:
        """The role with the motive, and the role that it is against."""
        return str(self.written["feud"])

    @property
    def host(self) -> str:
        return "v" if self.guest == "k" else "k"

    @property
    def guest(self) -> str:
        return self.feud[1]


def hold(needs: list[str], facts: Container[str]) -> bool:
    return all((need.lstrip("!") in facts) != need.startswith("!") for need in needs)


def castings(board: Board, culprit: str, random: Random, denied: str = "") -> list[Casting]:
    """Those that the board allows, shuffled so that the ones that suit it tend to come first."""
    if culprit not in SUSPECTS:
        raise ValueError(f"The culprit is one of {', '.join(SUSPECTS)}, not {culprit!r}.")
    allowed = []
    for third, witness in permutations(suspect for suspect in SUSPECTS if suspect != culprit):
        people = {"k": culprit, "v": VICTIM, "s": third, "w": witness}
        facts = frozenset(_board_facts(board, people, denied))
        for plot in get_args(Plot):
            talk = {"talk"} if "met:kv" in facts and "blind" not in _plot_facts(plot) else set()
            casting = Casting(plot, people, facts | _plot_facts(plot) | talk)
            if hold(casting.written.get("needs", "").split(), casting.facts):
                allowed.append(casting)
    return sorted(allowed, key=lambda casting: random.expovariate(_odds(casting)))


def _odds(casting: Casting) -> float:
    likings = sum(liking in casting.facts for liking in casting.written["likes"].split())
    odds: float = casting.written["odds"] * (1 + _PER_LIKING * likings)
    return odds * _TIE_AS_MOTIVE if f"tie:{casting.feud}" in casting.facts else odds


@cache
def _plot_facts(plot: Plot) -> frozenset[str]:
    return frozenset([plot, *lore.book("plots")[plot]["facts"].split()])


def _board_facts(board: Board, people: Mapping[str, str], denied: str) -> Iterator[str]:
    roles = {person: role for role, person in people.items()}
    strangers = set()
    for card in board:
        if card.id == denied:
            continue
        if card.kind in ("observation", "autopsy"):
            yield lore.key(card)
        elif card.kind == "report":
            yield from (f"{fact}:{roles[card.about]}" for fact in (lore.key(card), "report"))
        elif card.kind == "evidence" and card.at in roles:
            yield f"home:{roles[card.at]}"
        elif card.kind == "lab" and card.of in roles:
            yield f"trace:{roles[card.of]}"
        elif card.kind == "relation":
            tie, pair = lore.key(card), "".join(roles[person] for person in card.between)
            if tie == "strangers":
                strangers |= {pair, pair[::-1]}
            else:
                yield from (f"tie:{pair}", f"tie:{pair[::-1]}")
            yield f"{tie}:{pair}"
            if not card.one_way:
                yield f"{tie}:{pair[::-1]}"
    pairs = map("".join, permutations(people, 2))
    yield from (f"met:{pair}" for pair in pairs if pair not in strangers)
    yield from (f"{role}={role}" for role in people)
