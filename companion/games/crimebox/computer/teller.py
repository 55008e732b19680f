"""The teller of a drill, who answers from the story that was told."""

from random import Random

from companion.game import from_json
from companion.games.crimebox.computer import listening
from companion.games.crimebox.computer.replies import reply, version
from companion.games.crimebox.computer.storyteller import Account, Flaw, Solution
from companion.games.crimebox.rules.cards import SUSPECTS, Board
from companion.games.crimebox.rules.drill import Inquiry, Testimony


def answer(board: Board, testimony: Testimony, inquiry: Inquiry) -> str:
    told = _version(board, testimony)
    return reply(told, inquiry.question, inquiry.about, Random(inquiry.question))


def _version(board: Board, testimony: Testimony) -> version.Version:
    """A drill that was stored without its account has only the story to go by."""
    story = testimony.story
    if not testimony.account:
        culprit = listening.listen(board, story).culprit or SUSPECTS[0]
        return version.of_speech(board, "teller", culprit, story)
    account = from_json(Account, testimony.account)
    passages = {**testimony.answers, "motive": account.why.text, "method": account.how.text}
    if testimony.left_out:
        del passages[testimony.flaw]
    flaw = Flaw(testimony.flaw, "left_out" if testimony.left_out else "denied", "")
    solution = Solution(story, account.culprit, account.why.text, passages, account, flaw)
    return version.of_solution(board, "teller", account.culprit, solution, story)
