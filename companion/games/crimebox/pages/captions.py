"""One line for each move of a replay. It tells only what everybody saw."""

from companion.games.crimebox.rules import actions
from companion.games.crimebox.rules.cards import VICTIM
from companion.games.crimebox.rules.ruling import VERDICTS
from companion.games.crimebox.rules.view import CaseView

_PLAIN: dict[type, str] = {
    actions.Announce: "calls “I know the culprit!”",
    actions.Withdraw: "takes the call back",
    actions.Drop: "is satisfied, and drops an objection",
    actions.Retell: "takes the story back to edit it",
    actions.Pass: "offers no solution",
    actions.Skip: "is skipped",
    actions.Excuse: "is no longer waited for",
    actions.Tell: "has spoken",
    actions.Submit: "submits a solution",
    actions.Contribute: "adds a part",
    actions.Revise: "rewords a part",
    actions.Object: "objects",
    actions.Point: "answers by pointing at a sentence",
    actions.Stand: "stands by the story",
    actions.Identify: "says whom a name stands for",
    actions.Add: "answers by adding to the story",
    actions.Elaborate: "answers “So what?”",
    actions.TurnUp: "turns up one more card",
    actions.Close: "closes the hearing",
    actions.NextCase: "opens the next case",
    actions.Ask: "puts a question",
    actions.Reply: "answers",
    actions.Rest: "has no further questions",
    actions.Overrule: "overrules the arbiter, or takes that back",
    actions.Vote: "votes",
}


def caption(name: str, action: actions.Action, view: CaseView) -> str:
    """`view` is the table's, after the move."""
    board = view.board
    match action:
        case actions.Draw(pile):
            return f"{name} draws two {pile} cards"
        case actions.Play():
            return f"{name} pins: {board.describe(board.cards[-1])}"
        case actions.Rule(ruling) if view.hearing:  # in a trial, a ruling is one side's secret
            return f"The arbiter: {VERDICTS[ruling.verdict]}"
        case actions.Rule():
            return "The arbiter has read it"
        case actions.Decide(_, decision):
            return f"An objection is {decision or 'reopened'}"
        case actions.Accuse(suspect):
            return f"{name} accuses {board[suspect].name}"
        case _:
            return f"{name} {_PLAIN.get(type(action), 'moves')}"


def murder(view: CaseView) -> str:
    return f"Who killed {view.board[VICTIM].name}?"
