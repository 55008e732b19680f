"""One line for each move of a replay. It is read off the table's view, so it tells only what
everybody saw."""

from companion.games.the_case.pages.wording import counted
from companion.games.the_case.rules import actions
from companion.games.the_case.rules.state import Happening
from companion.games.the_case.rules.view import View


def caption(name: str, action: actions.Action, view: View) -> str:
    """`view` is the table's, after the move."""
    last = next((each for each in reversed(view.happenings) if each.kind != "drew"), None)
    return f"{name} {_deed(action, view, last or Happening('kept', view.active))}"


def _deed(action: actions.Action, view: View, last: Happening) -> str:
    match action:
        case actions.File() | actions.Pick():
            return "files a card, and so must everybody else"
        case actions.Play(_, rival):
            played = next(each for each in reversed(view.happenings) if each.kind == "played")
            against = "" if rival is None else f" against {view.players[rival]}"
            return f"plays {played.cards[0].title}{against}"
        case actions.Call(points):
            result = "wrong" if last.kind == "called_wrong" else "right"
            return f"calls {counted(points, 'point')}, and is {result}"
        case actions.Bury():
            return "makes the rival log their top card"
        case actions.PutDown() | actions.TakeBack():
            return "sorts through their hand"
        case actions.Declare():
            return f"begins to log {counted(view.declared)}"
        case actions.Accuse():
            result = "right" if last.kind == "caught" else "wrong"
            return f"accuses {view.players[view.active]} of tampering, and is {result}"
        case actions.LetGo():
            return "lets the stack go"
        case actions.Search():
            return "looks at their top four cards"
        case actions.Place() if view.stage != "file":
            return "puts cards in order"
        case _:
            return _passed(view, last)


def _passed(view: View, last: Happening) -> str:
    """What was turned down shows in where the game has got to."""
    match view.stage, last.kind:
        case "play", _:
            return "does not file"
        case "stack", "left":
            return "leaves the rival's top card where it is"
        case "stack", "played":
            return "puts cards in order"
        case "stack", _:
            return "plays no effect"
        case "order", _:
            return "files none of the four"
        case _, "caught":
            return "does not look at their top four cards"
        case _, "logged":
            return f"logs {counted(last.count)}"
        case _:
            return "logs nothing"
