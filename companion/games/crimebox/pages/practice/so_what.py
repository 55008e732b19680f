"""Asks "So what?" of the cards that a story only recites."""

from companion.games.crimebox.pages.questions import Subject
from companion.games.crimebox.pages.reminders import short
from companion.games.crimebox.practice.scoring import MENDED, RECITED
from companion.games.crimebox.rules.actions import Elaborate
from companion.games.crimebox.rules.cards import VICTIM, Card, Kind, the
from companion.games.crimebox.rules.practice import PLAYER, State
from companion.games.crimebox.rules.weave import Weave
from companion.text.english import excerpt
from companion.ui.editor import Reminder, editor
from companion.ui.screen import Screen
from companion.ui.surface import Button, show

_QUOTED = 160  # characters
_QUESTIONS: dict[Kind, str] = {
    "place": "What brought {victim} there, and who wanted that?",
    "observation": "Who or what caused it, and why?",
    "autopsy": "Who did what to {victim}, and why that way?",
    "evidence": "Who used {thing}, or wanted it found? What came of that?",
    "lab": "What was being done with {thing}, to leave that trace?",
    "report": "What did it make {who} do, or what did somebody else make of it?",
    "relation": "What did one of them do because of it?",
}


def show_so_what(screen: Screen, state: State, weave: Weave) -> None:
    """One card at a time, with those not yet tried first."""
    board, tried = state.board, [answer.card for answer in state.elaborations]
    needed = state.terms.card if state.terms.card in weave.recited else ""
    cards = sorted(weave.recited, key=lambda c: (tried.count(c), c != needed, weave.recited[c]))
    if not cards:
        return
    occasion = len(state.elaborations)
    failed = tried[-1] if tried and tried[-1] in cards else None
    if (chosen := screen.choice("so_what", occasion)) not in cards:
        chosen = failed if failed and tried.count(failed) == 1 else cards[0]
    others = [
        Button(short(board, board[card]), screen.tap_to_choose("so_what", occasion, card))
        for card in cards
        if card != chosen
    ]
    show(
        "crimebox/so_what",
        "so_what",
        about=Subject.of(board, chosen),
        words=excerpt(state.hearing.story[slice(*weave.recited[chosen])], _QUOTED).strip(" ,;"),
        question=_question(state, board[chosen]),
        has_failed=chosen in tried,
        points=(RECITED, MENDED),
    )
    editor(
        f"{screen.id}:so_what:{PLAYER}:{chosen}:{tried.count(chosen)}",
        lambda text: screen.act(PLAYER, Elaborate(chosen, text)),
        label="What does it lead to?",
        button="Add it to the story",
        placeholder="Say who does what because of it.",
        rows=2,
        reminders=[Reminder(board.describe(board[chosen]), is_begun=True)],
    )
    if others:
        show("crimebox/other_recited", "other_recited", screen.taps, others=others)


def _question(state: State, card: Card) -> str:
    board = state.board
    return _QUESTIONS[card.kind].format(
        victim=board.name(VICTIM),
        thing=the(board[card.on].text if card.on else card.text),
        who=board.name(card.about or VICTIM),
    )
