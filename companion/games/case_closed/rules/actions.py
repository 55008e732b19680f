"""Everything that a player can do, in one tap each. Cards and cases go by the id of the copy."""

from dataclasses import dataclass

from companion.games.case_closed.rules.cards import StepName


@dataclass(frozen=True)
class Recruit:
    """Play a detective to the headquarters."""

    card: int


@dataclass(frozen=True)
class Attach:
    """Give a gadget or a clue to a character."""

    card: int
    holder: int


@dataclass(frozen=True)
class Move:
    """Put a problem card face down at a case."""

    card: int
    case: int


@dataclass(frozen=True)
class Assign:
    card: int
    case: int


@dataclass(frozen=True)
class AssignAll:
    """Send every detective at the headquarters."""

    case: int


@dataclass(frozen=True)
class Reveal:
    card: int


@dataclass(frozen=True)
class Use:
    """Play an event, or expend a card for its effect."""

    card: int
    step: StepName
    target: int | None = None
    challenger: int | None = None


@dataclass(frozen=True)
class Expend:
    """Put a character's talents towards the case, or against it."""

    card: int


@dataclass(frozen=True)
class ExpendAll:
    """Expend every ready detective at the case."""


@dataclass(frozen=True)
class Discard:
    """Discard a card from the problem row."""

    card: int


@dataclass(frozen=True)
class Shelve:
    """Discard a case."""

    case: int


@dataclass(frozen=True)
class Done:
    """It names its turn and step, so that a late tap cannot end the next one."""

    turn: int
    step: StepName


Action = (
    Recruit | Attach | Move | Assign | AssignAll | Reveal | Use
    | Expend | ExpendAll | Discard | Shelve | Done
)  # fmt: skip

# These names are in users' databases and exports.
TYPES: dict[str, type[Action]] = {
    "recruit": Recruit,
    "attach": Attach,
    "move": Move,
    "assign": Assign,
    "assign_all": AssignAll,
    "reveal": Reveal,
    "use": Use,
    "expend": Expend,
    "expend_all": ExpendAll,
    "discard": Discard,
    "shelve": Shelve,
    "done": Done,
}
SIMULTANEOUS: tuple[StepName, ...] = ("main", "movement", "end")


def steps_of(action: Action) -> tuple[StepName, ...]:
    match action:
        case Use() | Done():
            return (action.step,)
        case Recruit() | Attach():
            return ("main",)
        case Move():
            return ("movement",)
        case Assign() | AssignAll():
            return ("assignment",)
        case Reveal():
            return ("assignment", "conflict")
        case Expend() | ExpendAll():
            return ("solve",)
        case Discard() | Shelve():
            return ("end",)
