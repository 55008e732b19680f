"""The details that tables ask about and no story gives, settled once for a case by data/*.toml."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from companion.games.crimebox.computer import habits
from companion.games.crimebox.computer.replies import facts
from companion.games.crimebox.computer.replies.circumstances import Circumstances
from companion.games.crimebox.computer.replies.recall import Recall
from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.rules.cards import Card
from companion.games.crimebox.talk import lexicon
from companion.text.phrases import fill


@dataclass(frozen=True)
class Particular:
    asks: str
    wanted: str = ""
    card: str = ""
    when: str = ""
    story: str = ""
    say: tuple[str, ...] = ()
    then: str = ""


@cache
def particulars() -> tuple[Particular, ...]:
    folder = files(__package__) / "data"
    return tuple(
        Particular(**{**written, "say": tuple(written.get("say", ()))})
        for name in ("objects", "people", "night")
        for written in tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))["particular"]
    )


def answer(recall: Recall) -> list[str]:
    """Nothing is added to another's story, or to a card that the version does not fit."""
    if (account := recall.version.account) is None:
        return []
    for particular in particulars():
        if particular.wanted and recall.query.wanted not in particular.wanted.split():
            continue
        if not lexicon.compiled(particular.asks).search(recall.query.line.text):
            continue
        card = _card(recall, particular.card.split())
        case = Circumstances(recall, account, card)
        if (card or not particular.card) and case.hold(particular.when):
            return _said(particular, case)
    return []


def _card(recall: Recall, sorts: list[str]) -> Card | None:
    version, filed = recall.version, recall.board.get(recall.question.filed)
    for card in recall.clues or ([filed] if filed else []):
        held = card.kind != "evidence" or (version.account and card.id in version.account.things)
        if held and card.id != version.flaw and {card.kind, lore.key(card)} & set(sorts):
            return card
    return None


def _said(particular: Particular, case: Circumstances) -> list[str]:
    if particular.story:
        like = lexicon.compiled(particular.story)
        if told := [s.text for s in case.statements if like.search(s.line.text)]:
            return told[:1]
    luck = habits.luck(case.recall.board, particular.say)
    said = [fill(luck.choice(particular.say), case.words())] if particular.say else []
    return [*said, *_SEQUELS[particular.then](case)]


def _card_told(case: Circumstances) -> list[str]:
    return [text for card in case.cards[:1] for text in case.recall.told(card.id)]


_SEQUELS: dict[str, Callable[[Circumstances], list[str]]] = {
    "": lambda _: [],
    "card": lambda case: _card_told(case)[:1],
    "fate": lambda case: _card_told(case)[-1:],
    "whereabouts": lambda case: facts.whereabouts(case.recall, case.person),
    "afterwards": lambda case: facts.afterwards(case.recall, case.person)[:2],
    "summons": lambda case: [statement.text for statement in facts.summons(case.recall)[:1]],
    "looks": lambda case: facts.false_trail(case.recall),
    "proof": lambda case: facts.proof(case.recall)[1:],
    "method": lambda case: facts.method(case.recall),
    "motive": lambda case: facts.motive(case.recall),
}
