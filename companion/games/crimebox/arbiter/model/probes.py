"""What the network is shown: the story, and one short statement (a probe) for each fact to check.

People appear under fixed stand-in names, so the network never depends on how a name is spelt.
Training and ruling share this file.
"""

import re
from dataclasses import dataclass

from companion.games.crimebox.arbiter.cast import Cast
from companion.games.crimebox.rules.cards import (
    PEOPLE,
    SCENE,
    SUSPECTS,
    UNKNOWN,
    VICTIM,
    Board,
    Card,
    the,
)
from companion.text.sentences import Sentence, Word

# The order of each tuple is part of the trained weights.
TOPICS = (
    *("place", "observation", "autopsy", "report", "relation", "lab"),
    *("evidence", "whereabouts", "identity", "culprit", "motive", "method", "coherence"),
    "against",
)
# These are asked twice. The second probe, `against`, cannot see the line that the first rests on,
# or it would stop at "he cannot swim" and overlook him swimming.
ASKED_TWICE = ("observation", "autopsy", "report", "relation")
ANSWERS = ("yes", "silent", "no")
ENDINGS = ("unsaid", SCENE, *PEOPLE, "elsewhere")
HANDLERS = (*PEOPLE, UNKNOWN)
TRAITS = (
    "broached",  # some words are about the card, whether or not they tell it
    "idle",  # the object is only named
    "root",  # the motive grows out of the card
)
OUTPUTS = (ANSWERS, ENDINGS, HANDLERS, TRAITS)

STAND_INS = {
    VICTIM: {"she": "Vera", "he": "Victor", "": "Robin"},
    "suspect1": {"she": "Anna", "he": "Adam", "": "Alex"},
    "suspect2": {"she": "Beth", "he": "Ben", "": "Blake"},
    "suspect3": {"she": "Clara", "he": "Carl", "": "Casey"},
}
_WHOLE_QUESTIONS = {"culprit": "Q: Who? A: ", "motive": "Q: Why? A: ", "method": "Q: How? A: "}
_LONGEST_SUBJECT = 100
_TAKEN = {name.lower() for names in STAND_INS.values() for name in names.values()}


@dataclass(frozen=True)
class Probe:
    topic: str
    about: str  # a card id; the suspect for `culprit`; else empty
    text: str


class Script:
    """Puts a board and its story into the words that the network reads."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.cast = Cast(board)
        self._names = {p: STAND_INS[p].get(board[p].pronoun, STAND_INS[p][""]) for p in PEOPLE}

    def heading(self) -> str:
        jobs = {person: self._plain(self.board[person].text[:40]) for person in PEOPLE}
        victim, *suspects = (
            f"{self._names[person]} the {job}" if job else self._names[person]
            for person, job in jobs.items()
        )
        return f"Victim: {victim}. Suspects: {', '.join(suspects)}."

    def line(self, sentence: Sentence) -> str:
        words = [self._word(word) for word in sentence.words]
        named = {word.person for word in sentence.words}
        for i, person in self.cast.by_occupation(sentence).items():
            if person not in named and not words[i].endswith("'s"):
                words[i] += f" {self._names[person]}"
        text = re.sub(r"[A-Za-z]", lambda letter: letter[0].upper(), _join(words), count=1)
        stop = "." if text[-1:].isalnum() else ""
        return f"{self._question(sentence.asked)}{text}{stop}"

    def _question(self, about: str) -> str:
        """What an answer follows, so that its "it" and "that" have something to stand for."""
        if about not in self.board:
            return _WHOLE_QUESTIONS.get(about, "")
        card = self.board[about]
        match card.kind:
            case "identity":
                subject = self._names[about]
            case "evidence":
                subject = self._plain(the(card.text))
            case _:
                subject = self.probes_for(card)[0].text
        return f"Q: {subject[:_LONGEST_SUBJECT]}? A: "

    def probes(self) -> list[Probe]:
        victim = self._names[VICTIM]
        return [
            *(probe for card in self.board for probe in self.probes_for(card)),
            *(Probe("culprit", s, f"{self._names[s]} killed {victim}") for s in SUSPECTS),
            Probe("motive", "", "The killer has a motive"),
            Probe("method", "", "The murder method is told"),
            Probe("coherence", "", f"The story is consistent, and {victim} does nothing once dead"),
        ]

    def probes_for(self, card: Card) -> list[Probe]:
        text = self._plain(card.text)
        match card.kind:
            case "identity":
                if not text:  # no occupation, so nothing to contradict
                    return []
                text = f"{self._names[card.id]} is a {text}"
            case "place":
                text = f"Body found at {text}"
            case "autopsy" if "death" not in text and "die" not in text:
                text = f"Death: {text}"
            case "report":
                text = f"{self._names[card.about]}: {text}"
            case "relation":
                tie = card.tie("qqa", "qqb")
                a, b = (self._names[person] for person in card.between)
                text = self._plain(tie).replace("qqa", a).replace("qqb", b)
            case "lab":
                owner = self._names.get(card.of, "Someone else")
                trace = "DNA is" if card.sample == "dna" else "prints are"
                text = f"{owner}'s {trace} on {self._plain(the(self.board[card.on].text))}"
            case "evidence":
                spot = "by the body" if card.at == SCENE else f"at {self._names[card.at]}'s home"
                ends = f"{self._plain(the(card.text))[4:]} ends up {spot}"
                return [
                    Probe("evidence", card.id, f"There is {text}"),
                    Probe("whereabouts", card.id, ends),
                ]
        topics = (card.kind, "against") if card.kind in ASKED_TWICE else (card.kind,)
        return [Probe(topic, card.id, text) for topic in topics]

    def _plain(self, text: str) -> str:
        return _join([self._word(word) for word in self.cast.phrase(text)]).rstrip(".")

    def _word(self, word: Word) -> str:
        if word.person:
            return self._names[word.person] + word.text
        stem, mark, ending = word.text.partition("'")
        if not stem.isascii() and not stem.isalnum() and stem not in "£€":  # emoji and bullets
            return ""
        if stem in _TAKEN:  # somebody off the board who happens to have a stand-in's name
            return f"Morgan{mark}{ending}"
        if word.outsider or word.unplaced:
            return word.text.capitalize()
        return {"i": "I", "dna": "DNA"}.get(stem, stem) + mark + ending


def _join(words: list[str]) -> str:
    text = re.sub(r" ([.,;:!?)%]|(?<=s )'(?= ))", r"\1", " ".join(filter(None, words)))
    text = re.sub(r"([($£€]) ", r"\1", text).replace(" - ", "-")
    return re.sub(r'" ([^"]*?) "', r'"\1"', text)
