"""Crimebox's moves that are no seat's: rulings, hints and the answers of a drill's teller."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.computer.referee import Referee
from companion.game import AnyRules, Json
from companion.games.crimebox.arbiter import judge
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.arbiter.words import WordsReader
from companion.games.crimebox.computer import decide, teller
from companion.games.crimebox.computer.ghostwriter import Ghostwriter
from companion.games.crimebox.disputes import quick_check
from companion.games.crimebox.disputes.challenges import close_looks
from companion.games.crimebox.practice import hints
from companion.games.crimebox.practice.lights import light
from companion.games.crimebox.practice.weaving import read_weave
from companion.games.crimebox.rules import check
from companion.games.crimebox.rules.actions import Action, AskHint, Hint, Reply, Rule
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.drill import Inquiry
from companion.games.crimebox.rules.practice import State as PracticeState
from companion.games.crimebox.rules.ruling import CardFinding, Objection, Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.games.crimebox.rules.view import CaseView
from companion.games.crimebox.rules.weave import Weave
from companion.llm import TokenCounter, ask_or_fall_back


class CrimeboxReferee(Referee):
    def __init__(self, arbiter: Arbiter) -> None:
        self.arbiter = arbiter

    def answer(
        self, rules: AnyRules, state: Any, counter: TokenCounter | None = None, seed: str = ""
    ) -> Action | check.Read | None:
        match rules.request(state):
            case RulingRequest() as request if rules is DISPUTE:
                rule = self._rule(request, counter)
                return replace(rule, looks=close_looks(state, rule.ruling, self.arbiter))
            case RulingRequest() as request:
                rule = self._rule(request, counter)
                if request.apart:
                    rule = replace(rule, apart=self.arbiter.glance(request.apart).objections)
                return _woven(state, request, rule)
            case check.Query() as query:
                rule_on = partial(self.arbiter.rule_on, counter=counter)
                glance = self.arbiter.glance if self.arbiter.reader == "chat" else None
                return quick_check.read(query, rule_on, glance)
            case AskHint() as wanted:
                writer = Ghostwriter(self.arbiter, counter)
                return hints.hint(state, wanted, self.arbiter, writer, seed)
            case Inquiry() as inquiry:
                text = teller.answer(state.board, state.testimony, inquiry)
                return Reply(state.asked.index(inquiry), text)
        return None

    def _rule(self, request: RulingRequest, counter: TokenCounter | None) -> Rule:
        ruling = self.arbiter.rule_on(request, counter)
        has_just_failed = self.arbiter.reader == "chat" and ruling.reader != "chat"
        if self.arbiter.chat is None or has_just_failed:
            return Rule(ruling)
        outcome = ask_or_fall_back(
            self.arbiter.chat,
            lambda _: Rule(ruling, self.arbiter.press(request, ruling, counter)),
            Rule(ruling),
            "The questions are the arbiter's own.",
        )
        return replace(outcome.work, ruling=ruling.noting(outcome.notice))

    def fall_back(self, rules: AnyRules, state: Any, cause: str) -> Action | check.Read:
        if isinstance(request := rules.request(state), check.Query):
            notice = f"The arbiter failed on these words ({cause}), so the table has to judge them."
            return quick_check.unread(request, notice)
        if isinstance(request, Inquiry):
            return Reply(state.asked.index(request), state.testimony.answers[request.about])
        if not isinstance(request, RulingRequest):
            notice = f"Writing it failed ({cause})."
            return Hint("There is no hint this time.", notice=notice, kind=state.wanted.kind)
        failure = f"The arbiter failed on this story ({cause})"
        try:
            ruling = judge.rule_on(request, WordsReader())
            notice = f"{failure}, so it was read by word matching."
            return _woven(state, request, Rule(replace(ruling, notice=notice)))
        except Exception:  # noqa: BLE001 - the same fault may be in every reader
            weave = Weave() if isinstance(state, PracticeState) else None
            return Rule(_unread(request, f"{failure}, so the table has to judge it."), weave=weave)

    def decide(self, view: CaseView, legal: Sequence[Action]) -> Action | None:
        return decide(view, legal)

    def reword(
        self, view: CaseView, seat: int, action: Action, counter: TokenCounter | None
    ) -> Action:
        return Ghostwriter(self.arbiter, counter).action(view, seat, action)

    def preview(self, state: PracticeState, text: str) -> Json:
        return light(state, text, self.arbiter).to_json()


def _woven(state: object, request: RulingRequest, rule: Rule) -> Rule:
    is_practice = isinstance(state, PracticeState)
    return replace(rule, weave=read_weave(request, rule.ruling)) if is_practice else rule


def _unread(request: RulingRequest, notice: str) -> Ruling:
    """Every card is in doubt, and one question leaves the whole story to the table."""
    cards = {card.id: CardFinding("doubtful") for card in request.case.board}
    question = Objection("coherence", "Does the story explain every card, and go against none?")
    return Ruling(WordsReader.name, "open", None, (), cards, (question,), notice)
