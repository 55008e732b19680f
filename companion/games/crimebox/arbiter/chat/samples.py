"""A few model-labelled cases, on which `companion doctor` tries a chat model with no help."""

import json
from dataclasses import dataclass
from importlib.resources import files

from companion.games.crimebox.arbiter.chat import second_opinion
from companion.games.crimebox.arbiter.chat.trust import UnreliableError
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, TokenCounter


@dataclass(frozen=True)
class Sample:
    name: str
    case: Case
    culprit: str
    flaw: str  # the one card that the story fails, if any

    def mistake(self, chat: Chat, counter: TokenCounter) -> str:
        """What the model gets wrong, if anything. Raises ChatError if it gives no reading."""
        try:
            ruling = second_opinion.rule_on(RulingRequest(self.case), chat, None, counter)
        except UnreliableError as error:
            return str(error)
        raised = {objection.about for objection in ruling.objections}
        if self.flaw and self.flaw not in raised:
            return "It missed the flaw."
        if raised - {self.flaw}:
            return "It objected to what is sound."
        return "" if ruling.culprit == self.culprit else "It named the wrong culprit."


def samples() -> list[Sample]:
    data = json.loads(files(__package__).joinpath("samples.json").read_text("utf-8"))
    board, story = Board.from_json(data["cards"]), data["story"]
    return [
        Sample(
            e["name"], Case(board, story.replace(e["old"], e["new"])), data["culprit"], e["flaw"]
        )
        for e in data["edits"]
    ]
