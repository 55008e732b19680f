"""One line for each move of a replay, from what the whole table saw happen."""

from companion.games.case_closed.rules import actions
from companion.games.case_closed.rules.cards import StepName
from companion.games.case_closed.rules.guide import told
from companion.games.case_closed.rules.state import Happening, What
from companion.games.case_closed.rules.view import View

_BEGINS_WITH: dict[type, set[What]] = {
    actions.Recruit: {"recruit"},
    actions.Attach: {"attach"},
    actions.Move: {"move"},
    actions.Assign: {"assign"},
    actions.Reveal: {"reveal", "bluff"},
    actions.Use: {"use"},
    actions.Expend: {"expend"},
    actions.Discard: {"discard"},
    actions.Shelve: {"shelve"},
}
_DONE: dict[StepName, str] = {
    "main": "finished the main step",
    "movement": "finished moving",
    "assignment": "finished assigning",
    "conflict": "passed",
    "solve": "passed",
    "end": "ended their turn",
}


def caption(name: str, action: actions.Action, view: View) -> str:
    """`view` is the table's, after the move."""
    match action:
        case actions.Done(_, step):
            is_over = step == "solve" and (view.step != "solve" or view.outcome)
            sequel = _since(view, {"solved", "unsolved"}) if is_over else ()
            opening = [f"{name} {_DONE[step]}."]
        case actions.AssignAll():
            sent = _since(view, {"assign"})
            sequel = sent[1:]
            opening = [f"{name} sent everybody to {last.case}." for last in sent[:1]]
        case actions.ExpendAll():
            sequel = _since(view, {"expend"})[1:]
            opening = [f"{name} expended all their detectives at the case."]
        case _:
            sequel, opening = _since(view, _BEGINS_WITH[type(action)]), []
    return " ".join([*opening, *(told(view, happening) for happening in sequel)])


def _since(view: View, kinds: set[What]) -> tuple[Happening, ...]:
    """The latest happening of one of these kinds, and all that came of it."""
    places = [n for n, happening in enumerate(view.happenings) if happening.what in kinds]
    return view.happenings[places[-1] :] if places else ()
