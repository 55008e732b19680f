"""A practice case, from the first sentence to the score."""

import time
from functools import partial

import streamlit as st

from companion.games.crimebox.pages.board import laid_out, numbers
from companion.games.crimebox.pages.captions import murder
from companion.games.crimebox.pages.hearing import show_examination
from companion.games.crimebox.pages.practice import guide, starting
from companion.games.crimebox.pages.practice.lights import lights, relight
from companion.games.crimebox.pages.sharing import show_sharing
from companion.games.crimebox.pages.speech import BRIEF, PLACEHOLDER, take_story_back
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.practice import scoring
from companion.games.crimebox.practice.coach import story_draft
from companion.games.crimebox.rules.actions import AskHint, Finish, Pass, Tell, Withdraw
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.practice import HINTS, PLAYER, State
from companion.games.crimebox.rules.ruling import Ruling, Status
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.live import watch
from companion.ui.recap import show_recap, show_scene
from companion.ui.routes import go
from companion.ui.screen import Screen
from companion.ui.surface import Button, note, prompt, show, verdict

_HINTS = {
    "cards": "Which cards are left?",
    "question": "A question to get me thinking",
    "motive": "A possible motive",
    "example": "A whole example solution",
}


class Desktop:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._game = screen, screen.access.game
        self._state: State = screen.view()
        self._telling = self._state.hearing.stage == "telling" and not self._state.outcome
        self._lights = lights(screen)[0]
        self._ruling: Ruling | None = self._lights if self._telling else self._state.hearing.ruling
        self._explained = scoring.explained(self._ruling)

    def show(self) -> None:
        state = self._state
        self._watch()
        board, panel = board_and_panel()
        with board:
            ruling = None if self._telling else self._ruling
            show("crimebox/board", "board", **laid_out(state.board, ruling, marks=self._marks()))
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
                    show_examination(self._screen, state.hearing, self._closers(), suggestion)
            self._show_hints()
            with st.container():
                if self._telling and not state.terms.guided:
                    show_scene(self._game)
            self._show_tools()

    def _watch(self) -> None:
        access, game = self._screen.access, self._game

        def look() -> object:
            return access.latest_version(), lights(self._screen)[0]

        watch(look, (game.version, self._lights), game.id)

    def _marks(self) -> dict[str, Status]:
        """A draft is unfinished, so nothing in it is missing or doubtful yet."""
        cards = self._lights.cards.items() if self._lights and self._telling else ()
        return {card: f.status for card, f in cards if f.status in ("explained", "contradicted")}

    def _seconds(self) -> int:
        return int(time.time() - self._game.created)

    def _show_heading(self) -> None:
        state, terms = self._state, self._state.terms
        text = BRIEF if self._telling and not terms.guided else ""
        if terms.culprit:
            text = f"This time the killer has to be {state.board[terms.culprit].name}."
        show(
            "crimebox/practice_heading",
            "heading",
            kicker=f"The case of the day, {terms.day}" if terms.day else "",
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
        screen, board = self._screen, self._state.board
        show(
            "crimebox/progress", "progress", board=board, marks=self._marks(), order=numbers(board)
        )
        editor(
            story_draft(screen.id),
            lambda story: screen.act(PLAYER, Tell(story)),
            label="The story",
            button="Ask for a ruling",
            placeholder=PLACEHOLDER,
            rows=6 if self._state.terms.guided else 10,
            on_typed=partial(relight, screen),
            suggestion=suggestion,
        )

    def _closers(self) -> list[Button]:
        screen = self._screen

        def finish() -> None:
            screen.act(PLAYER, Finish(self._seconds()))

        def edit() -> None:
            take_story_back(screen, PLAYER, self._state.hearing.story, Withdraw())
            relight(screen)

        close = Button("Close the case", screen.on("finish", finish), primary=True)
        return (
            [close]
            if screen.may(PLAYER, Finish())
            else [Button("Edit the story", screen.on("edit", edit))]
        )

    def _show_hints(self) -> None:
        state, screen, button = self._state, self._screen, None
        left = [card for card in state.board if card.id not in self._explained]
        if screen.may(PLAYER, AskHint()) and left and not state.terms.guided:
            kind, culprit = HINTS[len(state.hints)], self._ruling and self._ruling.culprit
            wanted = AskHint(culprit or "", tuple(card.id for card in left))
            points = scoring.hint_cost(kind, state.board)
            cost = f"hint {len(state.hints) + 1} of {len(HINTS)}, "
            cost += f"costs {points} points" if points else "free"
            button = Button(
                _HINTS[kind], screen.on("hint", partial(screen.act, PLAYER, wanted)), hint=cost
            )
        hints = [(_HINTS[kind], kind, hint) for kind, hint in zip(HINTS, state.hints, strict=False)]
        busy = bool(state.wanted)
        show(
            "crimebox/hints",
            "hints",
            screen.taps,
            hints=hints,
            left=left,
            board=state.board,
            offer=button,
            busy=busy,
        )

    def _show_tools(self) -> None:
        screen = self._screen
        with st.container(horizontal=True):
            if self._state.terms.guided:
                st.button("Skip the walk-through", on_click=go, args=["practice"])
                return
            show_sharing(self._state.board)
            with st.popover("Give up", disabled=not screen.may(PLAYER, Pass())):
                end = Button("Leave it unsolved", screen.tap(PLAYER, Pass()), primary=True)
                prompt("give_up", "", "You can try the same board again.", [end], screen.taps)

    def _show_result(self) -> None:
        state, screen, ruling = self._state, self._screen, self._state.hearing.ruling
        solved = bool(state.outcome and state.outcome.winners)
        if solved:
            verdict(
                "outcome", "explained", "Case solved!", f"You score {scoring.total(state)} points."
            )
            show("crimebox/score", "score", lines=scoring.lines(state), total=scoring.total(state))
        else:
            verdict("outcome", "missing", "The case goes unsolved", "The board will keep.")
        size = max(len(state.board), starting.GENTLE)
        buttons = [
            Button(
                "Another case", screen.on("next", partial(starting.deal_case, size)), primary=True
            ),
            Button("My history", screen.on("menu", partial(go, "practice", show="record"))),
        ]
        prompt("next", "", "", buttons, screen.taps)
        blamed = ruling.culprit if ruling and solved else None
        others = [
            Button(
                state.board.name(s),
                screen.on(s, partial(starting.open_case, state.board, culprit=s)),
            )
            for s in SUSPECTS
            if s != blamed
        ]
        text = "Same board, another culprit:" if solved else "Try it again, and make the killer:"
        prompt("again", "", text, others, screen.taps)
        show_sharing(state.board)
        if ruling:
            show_story("Your story", state.board, state.hearing.story, ruling)
        show_recap(screen.access)
