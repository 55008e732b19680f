"""Players' words: their limits, and a story that a team puts together in parts."""

from dataclasses import dataclass

from companion.game import Refused
from companion.games.crimebox.rules.actions import Action, Contribute, Revise, Tell
from companion.games.crimebox.rules.cards import STORY_LIMIT, Board
from companion.games.crimebox.rules.ruling import WHOLE_STORY

QUESTION_LIMIT = 600
MOST_PARTS = 200
BREAK = "\n\n"


@dataclass(frozen=True)
class Part:
    seat: int
    text: str  # empty once struck out


@dataclass(frozen=True)
class Speech:
    parts: tuple[Part, ...] = ()

    @property
    def text(self) -> str:
        return BREAK.join(part.text for part in self.parts if part.text)

    def legal_actions(self, seat: int) -> list[Action]:
        own = [n for n, part in enumerate(self.parts) if part.seat == seat and part.text]
        more: list[Action] = [Contribute()] if len(self.parts) < MOST_PARTS else []
        return [*more, Tell(), *map(Revise, own)]

    def after(self, seat: int, action: Contribute | Revise | Tell) -> "Speech":
        parts = list(self.parts)
        match action:
            case Contribute(text):
                parts.append(Part(seat, checked_story(text).strip()))
            case Revise(n, text):
                parts[n] = Part(seat, text.strip())
            case Tell(text) if text.strip() or not self.text:
                parts.append(Part(seat, checked_story(text).strip()))
        speech = Speech(tuple(parts))
        within(speech.text, STORY_LIMIT, "story")
        return speech


def within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        message = f"The {what} would have {len(text):,} characters; the limit is {limit:,}."
        raise Refused(f"{what}_too_long", message)
    return text


def checked_story(story: str) -> str:
    if not story.strip():
        raise Refused("empty_story", "There is nothing to read yet. Type your words first.")
    return within(story, STORY_LIMIT, "story")


def checked_question(board: Board, about: str, question: str) -> str:
    if about not in board and about not in WHOLE_STORY:
        raise Refused("no_such_card", "Choose the card that your question is about.")
    if not question.strip():
        raise Refused("bad_question", "Type your question first.")
    return within(question.strip(), QUESTION_LIMIT, "question")
