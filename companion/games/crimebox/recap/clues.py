"""The body, the suspects and the clues."""

from collections.abc import Collection, Sequence
from math import ceil

from companion.games.crimebox.recap.account import Find
from companion.games.crimebox.recap.highlights import suits_the_death, swings
from companion.games.crimebox.recap.wording import Wording, key
from companion.games.crimebox.rules.cards import (
    AREAS,
    SCENE,
    SUSPECTS,
    UNKNOWN,
    VICTIM,
    Board,
    Card,
)
from companion.games.crimebox.rules.slots import OPENING, PILES, slot_of
from companion.recap.writer import RecapWriter
from companion.text.english import counted, listed

_PER_PARAGRAPH = 3


def scene(board: Board, voice: str) -> str:
    """The same words however many cards have been played since the deal."""
    writer = RecapWriter("companion.games.crimebox.recap", voice, str(board.to_json()[:OPENING]))
    words = Wording(writer, board)
    suspects = writer.say("body.hook", suspects=listed(map(words.full_name, SUSPECTS)))
    return " ".join([*_body(words), suspects])


def _body(words: Wording) -> list[str]:
    found = words.writer.say("body.found", **words.person(VICTIM))
    return [found, *filter(None, map(words.finding, ("observation", "autopsy")))]


def tell_opening(words: Wording) -> None:
    writer = words.writer
    found, *findings = _body(words)
    writer.paragraph(found, writer.aside(key(words.only("place"), "asides")), *findings)
    suspects = [writer.say(f"suspects.{person}", **words.person(person)) for person in SUSPECTS]
    writer.paragraph(writer.say("suspects.open"), *suspects)


class Clues:
    """Tells a board's telling clues and how they moved the suspicion. The rest are only counted."""

    def __init__(self, words: Wording, players: Sequence[str], telling: Collection[str]) -> None:
        self._words, self._writer, self._players = words, words.writer, players
        self._telling = [card for card in words.board if card.id in telling]
        self._swings = swings(words.board)
        self._told: list[Card] = []
        self._favourite = ""
        self._remarked = False

    def tell_finds(self, finds: Sequence[Find]) -> None:
        """In the order found."""
        if not (finds := [find for find in finds if find.card in self._telling]):
            return
        paragraphs = ceil(len(finds) / _PER_PARAGRAPH)
        opener = (
            self._writer.aside("clues.resume") if self._told else self._writer.say("clues.first")
        )
        for n in range(paragraphs):
            told = [opener if n == 0 else self._writer.aside("clues.later")]
            for find in finds[len(finds) * n // paragraphs : len(finds) * (n + 1) // paragraphs]:
                told += [self._clue(find.card, self._players[find.seat]), self._heat(find.card)]
            self._writer.paragraph(*told, self._the_rest() if n == paragraphs - 1 else "")

    def tell_folder(self) -> None:
        """Nobody found these, so they go by area, with each lab slip beside its evidence."""
        board = self._words.board
        for area in AREAS:
            cards = [card for card in self._telling if slot_of(board, card).area == area]
            cards.sort(key=lambda c: (c.kind != "report", c.kind != "relation", c.on or c.id))
            if cards:
                who = "" if area == SCENE else self._words.name(area)
                opener = self._writer.say(
                    f"folder.{'suspect' if area in SUSPECTS else area}", who=who
                )
                self._writer.paragraph(
                    opener, *[self._clue(card, None) for card in cards], self._the_rest()
                )

    def _the_rest(self) -> str:
        """Nothing until the last telling clue has been told."""
        rest = len(self._words.board.of_kind(*PILES)) - len(self._telling)
        if not rest or len(self._told) < len(self._telling):
            return ""
        return self._writer.say("clues.rest", clues=counted(rest, "clue"))

    def _follows_its_evidence(self, lab: Card) -> bool:
        cards = self._words.board.cards
        return cards[cards.index(lab) - 1].id == lab.on

    def _clue(self, card: Card, finder: str | None) -> str:
        values, frame = self._words.values(card), str(card.kind)
        if card.kind == "evidence":
            frame = "scene" if card.at == SCENE else "home"
        elif card.kind == "lab" and self._follows_its_evidence(card):
            frame = "lab_at_once"
        if finder is None:
            sentence = self._writer.say(f"filed.{frame.removesuffix('_at_once')}", **values)
        else:
            sentence = self._writer.say(f"found.{frame}", finder=finder, **values)
        remark = self._remark(card, values)
        self._told.append(card)
        self._remarked = bool(remark)
        return f"{sentence} {remark}".strip()

    def _remark(self, card: Card, values: dict[str, str]) -> str:
        if suits_the_death(self._words.board, card):
            return self._writer.aside("clues.echo")
        if not self._writer.chance(0.4 if self._remarked else 0.7):
            return ""
        if card.kind == "lab":
            return self._writer.aside(f"trace.{self._meaning(card)}", **values)
        return self._writer.aside(key(card, "asides"), **values)

    def _meaning(self, lab: Card) -> str:
        area = self._words.board[lab.on].at
        if lab.of == UNKNOWN:
            return "stranger"
        if lab.of == area:
            return "at_home"
        if lab.of == VICTIM:
            return "victim_at_scene" if area == SCENE else "victim_away"
        if any(card.of == lab.of for card in self._told):
            return "again"
        return "at_scene" if area == SCENE else "away"

    def _heat(self, card: Card) -> str:
        favourite = self._swings.get(card.id, self._favourite)
        if favourite == self._favourite:
            return ""
        earlier, self._favourite = self._favourite, favourite
        who = self._words.name(favourite)
        if earlier:
            return self._writer.aside("clues.shift", who=who, earlier=self._words.name(earlier))
        return self._writer.aside("clues.heat", who=who)
