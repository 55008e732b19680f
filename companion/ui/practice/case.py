"""A practice case, from the first sentence to the score."""

import time
from functools import partial

import streamlit as st

from companion.crimebox import scoring
from companion.crimebox.actions import AskHint, Finish, Pass, Tell, Withdraw
from companion.crimebox.cards import SUSPECTS
from companion.crimebox.practice import HINTS, PLAYER, State
from companion.crimebox.ruling import Ruling, Status
from companion.rooms.clerk import reading
from companion.rooms.coach import story_draft
from companion.ui.crimebox.board import laid_out, numbers
from companion.ui.crimebox.hearing import show_examination
from companion.ui.crimebox.sharing import show_sharing
from companion.ui.crimebox.speech import BRIEF, PLACEHOLDER
from companion.ui.crimebox.story import show_story
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.games import murder
from companion.ui.live import watch
from companion.ui.practice import guide, starting
from companion.ui.recap import show_recap, show_scene
from companion.ui.routes import go
from companion.ui.services import house
from companion.ui.surface import Button, note, prompt, show, verdict
from companion.ui.table import Table

POLL = 0.15  # seconds, and only while something is on its way
_HINTS = {
    "cards": "Which cards are left?",
    "question": "A question to get me thinking",
    "motive": "A possible motive",
    "example": "A whole example solution",
}


class Desktop:
    def __init__(self, table: Table) -> None:
        self._table, self._game = table, table.sitting.game
        self._state: State = table.view()
        self._telling = self._state.hearing.stage == "telling" and not self._state.outcome
        self._lights, self._lighting = house().lights.latest(table.id)
        self._ruling: Ruling | None = self._lights if self._telling else self._state.hearing.ruling
        self._explained = scoring.explained(self._ruling)

    def show(self) -> None:
        state = self._state
        self._watch()
        board, panel = board_and_panel()
        with board:
            ruling = None if self._telling else self._ruling
            show("board", "board", **laid_out(state.board, ruling, marks=self._marks()))
        with panel:
            if state.outcome:
                self._show_result()
                return
            self._show_heading()
            suggestion = self._show_guide()
            with st.container():
                if self._telling:
                    self._show_writing(suggestion)
                else:
                    show_examination(self._table, state.hearing, self._closers(), suggestion)
            self._show_hints()
            with st.container():
                if self._telling and not state.terms.guided:
                    show_scene(self._game)
            self._show_tools()

    def _watch(self) -> None:
        here, game = house(), self._game
        due = (self._telling and self._lighting) or reading(game) or self._state.wanted

        def look() -> object:
            return here.store.version(game.id), here.lights.latest(game.id)[0]

        if due:
            watch(look, (game.version, self._lights), POLL)

    def _marks(self) -> dict[str, Status]:
        """A draft is unfinished, so nothing in it is missing or doubtful yet."""
        cards = self._lights.cards.items() if self._lights and self._telling else ()
        return {card: f.status for card, f in cards if f.status in ("explained", "contradicted")}

    def _seconds(self) -> int:
        return int(time.time() - self._game.created)

    def _show_heading(self) -> None:
        state, terms = self._state, self._state.terms
        text = BRIEF * (self._telling and not terms.guided)
        if terms.culprit:
            text = f"This time the killer has to be {state.board[terms.culprit].name}."
        show(
            "practice_heading",
            "heading",
            kicker=f"The case of the day, {terms.day}" * bool(terms.day),
            title=murder(state),
            text=text,
            seconds=self._seconds() if terms.timed else None,
            par=scoring.clock(scoring.PAR * len(state.board)),
        )

    def _show_guide(self) -> str:
        if not self._state.terms.guided:
            return ""
        advice, sentence = guide.next_step(self._state.hearing, self._lights)
        note(advice, "guide", "info")
        return sentence

    def _show_writing(self, suggestion: str) -> None:
        table, board = self._table, self._state.board
        show("progress", "progress", board=board, marks=self._marks(), order=numbers(board))
        editor(
            story_draft(table.id),
            lambda story: table.act(PLAYER, Tell(story)),
            label="The story",
            button="Ask for a ruling",
            placeholder=PLACEHOLDER,
            rows=6 if self._state.terms.guided else 10,
            on_typed=partial(house().light, table.sitting.visitor, table.id),
            suggestion=suggestion,
            edition=table.count(PLAYER, Withdraw),
        )

    def _closers(self) -> list[Button]:
        table = self._table

        def finish() -> None:
            table.act(PLAYER, Finish(self._seconds()))

        def edit() -> None:
            house().store.save_draft(story_draft(table.id), self._state.hearing.story)
            table.act(PLAYER, Withdraw())
            house().light(table.sitting.visitor, table.id)

        close = Button("Close the case", table.on("finish", finish), primary=True)
        return (
            [close]
            if table.may(PLAYER, Finish())
            else [Button("Edit the story", table.on("edit", edit))]
        )

    def _show_hints(self) -> None:
        state, table, button = self._state, self._table, None
        left = [card for card in state.board if card.id not in self._explained]
        if table.may(PLAYER, AskHint()) and left and not state.terms.guided:
            kind, culprit = HINTS[len(state.hints)], self._ruling and self._ruling.culprit
            wanted = AskHint(culprit or "", tuple(card.id for card in left))
            points = scoring.hint_cost(kind, state.board)
            cost = f"hint {len(state.hints) + 1} of {len(HINTS)}, "
            cost += f"costs {points} points" if points else "free"
            button = Button(
                _HINTS[kind], table.on("hint", partial(table.act, PLAYER, wanted)), hint=cost
            )
        hints = [(_HINTS[kind], kind, hint) for kind, hint in zip(HINTS, state.hints, strict=False)]
        busy = bool(state.wanted)
        show(
            "hints",
            "hints",
            table.taps,
            hints=hints,
            left=left,
            board=state.board,
            offer=button,
            busy=busy,
        )

    def _show_tools(self) -> None:
        table = self._table
        with st.container(horizontal=True):
            if self._state.terms.guided:
                st.button("Skip the walk-through", on_click=go, args=["practice"])
                return
            show_sharing(self._state.board)
            with st.popover("Give up", disabled=not table.may(PLAYER, Pass())):
                end = Button("Leave it unsolved", table.tap(PLAYER, Pass()), primary=True)
                prompt("give_up", "", "You can try the same board again.", [end], table.taps)

    def _show_result(self) -> None:
        state, table, ruling = self._state, self._table, self._state.hearing.ruling
        solved = bool(state.outcome and state.outcome.winners)
        if solved:
            verdict(
                "outcome", "explained", "Case solved!", f"You score {scoring.total(state)} points."
            )
            show("score", "score", lines=scoring.lines(state), total=scoring.total(state))
        else:
            verdict("outcome", "missing", "The case goes unsolved", "The board will keep.")
        size = max(len(state.board), starting.GENTLE)
        buttons = [
            Button(
                "Another case", table.on("next", partial(starting.deal_case, size)), primary=True
            ),
            Button("My history", table.on("menu", partial(go, "practice", show="record"))),
        ]
        prompt("next", "", "", buttons, table.taps)
        blamed = ruling.culprit if ruling and solved else None
        others = [
            Button(
                state.board.name(s),
                table.on(s, partial(starting.open_case, state.board, culprit=s)),
            )
            for s in SUSPECTS
            if s != blamed
        ]
        text = "Same board, another culprit:" if solved else "Try it again, and make the killer:"
        prompt("again", "", text, others, table.taps)
        show_sharing(state.board)
        if ruling:
            show_story("Your story", state.board, state.hearing.story, ruling)
        show_recap(self._game)
