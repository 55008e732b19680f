"""Hints. Each starts from the draft, and costs only for what the draft lacks."""

from random import Random

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.computer.ghostwriter import Ghostwriter
from companion.games.crimebox.computer.storyteller import Solution, compose, linking_question
from companion.games.crimebox.practice.lights import Lights, light
from companion.games.crimebox.practice.scoring import RECITED, WORKING
from companion.games.crimebox.practice.weaving.passages import card_stems
from companion.games.crimebox.rules.actions import AskHint, Hint, HintKind
from companion.games.crimebox.rules.cards import SUSPECTS, VICTIM, Case
from companion.games.crimebox.rules.practice import State
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.weave import Weave, clues
from companion.text.english import excerpt, quoted
from companion.text.words import stems

QUESTION, MOTIVE = 3, 8  # points
EXAMPLE_TRIES = 3
_QUOTED = 140  # characters of a draft


def prices(state: State, lights: Lights | None) -> dict[HintKind, int]:
    """The hints that would bring something new to a draft, with what each costs."""
    weave = lights.weave if lights else Weave()
    idle = sum(card.id not in weave.working for card in clues(state.board))
    culprit = _culprit(state, lights)
    given = {hint.kind for hint in state.hints if hint.culprit and culprit in ("", hint.culprit)}
    offers: dict[HintKind, int] = {}
    if idle:
        offers["question"] = QUESTION
    if not _has_motive(state, lights) and not given:
        offers["motive"] = QUESTION if state.terms.challenge == "motive" else MOTIVE
    if idle and not any(hint.kind == "example" and hint.culprit for hint in state.hints):
        offers["example"] = WORKING * idle - RECITED * len(weave.recited)
    return offers


def hint(state: State, wanted: AskHint, arbiter: Arbiter, writer: Ghostwriter, seed: str) -> Hint:
    """The draft is read again, since the page's lights may be a sentence behind."""
    lights, kind = light(state, wanted.draft, arbiter), wanted.kind
    if (cost := prices(state, lights).get(kind)) is None:
        return Hint(_needless(kind, state, lights, wanted.draft), kind=kind)
    if kind == "question":
        card, text = _question(state, lights, wanted.draft, Random(f"{seed} {len(state.hints)}"))
        return Hint(text, kind=kind, cost=cost, card=card)
    culprit = _culprit(state, lights) or Random(seed).choice(SUSPECTS)
    if kind == "motive" and state.terms.challenge == "motive":
        return Hint(_given_motive(state, culprit), culprit, kind=kind, cost=cost)
    solution = _example(state, culprit, arbiter, seed)
    if kind == "motive":
        return Hint(solution.motive, culprit, kind=kind, cost=cost)
    written = writer.solution(state.board, solution)
    notice = written.notice or (written.by and f"Written by {written.by}.")
    return Hint(written.work, culprit, notice, kind, cost)


def _culprit(state: State, lights: Lights | None) -> str:
    earlier = next((hint.culprit for hint in reversed(state.hints) if hint.culprit), "")
    return state.terms.culprit or (lights and lights.ruling.culprit) or earlier


def _has_motive(state: State, lights: Lights | None) -> bool:
    if lights is None:
        return False
    if state.terms.challenge == "motive":
        work = lights.weave.working.get(state.terms.card)
        return work is not None and work.job == "motive"
    return any(claim.kind == "motive" for claim in lights.ruling.claims)


def _needless(kind: HintKind, state: State, lights: Lights, draft: str) -> str:
    spans = [span for c in lights.ruling.claims if c.kind == "motive" for span in c.spans[:1]]
    if kind == "motive" and spans and _has_motive(state, lights):
        return f"Your draft has a motive already: {_quotation(draft, spans[0])}."
    if kind == "motive" or len(lights.weave.working) < len(clues(state.board)):
        return "You have had that hint already."
    return "Every clue in your draft is at work already."


def _question(state: State, lights: Lights, draft: str, random: Random) -> tuple[str, str]:
    """About a card that is left out, or else only recited, and one that the plot already uses."""
    board, weave = state.board, lights.weave
    asked = [hint.card for hint in state.hints]
    idle = [card for card in clues(board) if card.id not in weave.working]
    typed = stems(draft)
    card = min(
        idle,
        key=lambda c: (
            asked.count(c.id),
            c.id in weave.recited,
            bool(typed & card_stems(c)),
            random.random(),
        ),
    )
    used = [c for c in weave.working if board[c].kind not in ("place", "autopsy")] or [
        *weave.working
    ]
    partner, question = linking_question(board, card.id, used or [c.id for c in idle], random)
    if partner not in weave.working:
        return card.id, question
    return card.id, f"You wrote {_quotation(draft, weave.working[partner].span)}. {question}"


def _given_motive(state: State, culprit: str) -> str:
    board = state.board
    killer, victim = board.name(culprit), board.name(VICTIM)
    return (
        f"Suppose that {victim} had found out something about this: "
        f"{quoted(board.describe(board[state.terms.card]))}. What would {killer} lose if it came "
        f"out? Then write “{killer} killed {victim} because…”."
    )


def _example(state: State, culprit: str, arbiter: Arbiter, seed: str) -> Solution:
    """Any of the storyteller's would be valid, but the arbiter should think so too."""
    board = state.board
    drafts = [compose(board, culprit, Random(f"{seed} {n}")) for n in range(EXAMPLE_TRIES)]
    rulings = ((draft, arbiter.glance(RulingRequest(Case(board, draft.story)))) for draft in drafts)
    return next((draft for draft, ruling in rulings if not ruling.objections), drafts[0])


def _quotation(draft: str, span: tuple[int, int]) -> str:
    return quoted(excerpt(draft[slice(*span)], _QUOTED).strip(" ,;"))
