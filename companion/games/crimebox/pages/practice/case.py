"""A practice case, from the first sentence to its close."""

import time
from functools import partial

import streamlit as st

from companion.games.crimebox.pages.board import laid_out, numbers
from companion.games.crimebox.pages.captions import murder
from companion.games.crimebox.pages.hearing import show_examination
from companion.games.crimebox.pages.practice import guide
from companion.games.crimebox.pages.practice.hints import show_hints
from companion.games.crimebox.pages.practice.lights import lights, relight
from companion.games.crimebox.pages.practice.result import show_result
from companion.games.crimebox.pages.practice.so_what import show_so_what
from companion.games.crimebox.pages.practice.story_map import show_map
from companion.games.crimebox.pages.questions import show_questions
from companion.games.crimebox.pages.reminders import short, to_explain
from companion.games.crimebox.pages.sharing import show_sharing
from companion.games.crimebox.pages.speech import PLACEHOLDER, take_story_back
from companion.games.crimebox.pages.story import show_story
from companion.games.crimebox.practice import challenges, scoring
from companion.games.crimebox.practice.coach import story_draft
from companion.games.crimebox.practice.lights import Lights
from companion.games.crimebox.practice.score_lines import PAR, clock
from companion.games.crimebox.rules.actions import Action, Finish, Pass, Tell, TurnUp, Withdraw
from companion.games.crimebox.rules.practice import PLAYER, State
from companion.games.crimebox.rules.ruling import Ruling, Status
from companion.games.crimebox.rules.weave import Weave, clues
from companion.ui.editor import editor
from companion.ui.frame import board_and_panel
from companion.ui.live import watch
from companion.ui.recap import show_scene
from companion.ui.routes import go
from companion.ui.screen import Screen
from companion.ui.surface import Button, note, prompt, show, verdict

_BRIEF = (
    "Name the killer, the motive and the method. "
    "A card scores most when it causes something, gives a motive or misleads."
)


class Desktop:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._game = screen, screen.access.game
        self._state: State = screen.view()
        self._telling = self._state.hearing.stage == "telling" and not self._state.outcome
        self._lights = lights(screen)

    def show(self) -> None:
        state, hearing = self._state, self._state.hearing
        self._watch()
        board, panel = board_and_panel()
        with board:
            ruling = None if self._telling else hearing.ruling
            show("crimebox/board", "board", **laid_out(state.board, ruling, marks=self._marks()))
        with panel:
            if state.outcome:
                show_result(self._screen, state)
                return
            self._show_heading()
            suggestion = self._show_guide()
            with st.container():
                if self._telling:
                    self._show_writing(suggestion)
                elif hearing.stage == "examining" and hearing.stands and hearing.ruling:
                    self._show_standing(hearing.ruling, state.weave)
                else:
                    self._show_lack()
                    show_examination(self._screen, hearing, [self._edit()], suggestion)
            told = Lights(hearing.ruling, state.weave or Weave()) if hearing.ruling else None
            show_hints(self._screen, state, self._lights if self._telling else told)
            with st.container():
                if self._telling and not state.terms.guided:
                    show_scene(self._game)
            self._show_tools()

    def _watch(self) -> None:
        access, game = self._screen.access, self._game

        def look() -> object:
            return access.latest_version(), lights(self._screen)

        watch(look, (game.version, self._lights), game.id)

    def _marks(self) -> dict[str, Status]:
        """A draft is unfinished, so nothing in it is missing or doubtful yet."""
        cards = self._lights.ruling.cards.items() if self._lights and self._telling else ()
        return {card: f.status for card, f in cards if f.status in ("explained", "contradicted")}

    def _seconds(self) -> int:
        return int(time.time() - self._game.created)

    def _show_heading(self) -> None:
        state, terms = self._state, self._state.terms
        culprit = (
            terms.culprit and f"This time the killer has to be {state.board[terms.culprit].name}."
        )
        show(
            "crimebox/practice_heading",
            "heading",
            kicker=f"The case of the day, {terms.day}" if terms.day else "",
            title=murder(state),
            text=_BRIEF if self._telling and not terms.guided else "",
            task=f"{culprit} {challenges.task(state)}".strip(),
            seconds=self._seconds() if terms.timed else None,
            par=clock(PAR * len(state.board)),
        )

    def _show_guide(self) -> str:
        if not self._state.terms.guided:
            return ""
        advice, sentence = guide.next_step(
            self._state.hearing, self._lights.ruling if self._lights else None
        )
        note(advice, "guide", "info")
        return sentence

    def _show_writing(self, suggestion: str) -> None:
        screen, board = self._screen, self._state.board
        ruling, weave = (
            (self._lights.ruling, self._lights.weave) if self._lights else (None, Weave())
        )
        recited = {card: short(board, board[card]) for card in weave.recited}
        show(
            "crimebox/progress", "progress",
            board=board, marks=self._marks(), order=numbers(board), recited=recited,
        )  # fmt: skip
        editor(
            story_draft(screen.id),
            lambda story: screen.act(PLAYER, Tell(story)),
            label="The story",
            button="Ask for a ruling",
            placeholder=PLACEHOLDER,
            rows=6 if self._state.terms.guided else 10,
            on_typed=partial(relight, screen),
            suggestion=suggestion,
            reminders=to_explain(board, ruling, weave),
            words=self._state.terms.words,
        )

    def _show_lack(self) -> None:
        """At once, so that nobody overrules a dozen objections in vain."""
        state = self._state
        with st.container():
            if state.lacks and state.hearing.stage == "examining" and state.hearing.ruling:
                note(". ".join(_lack(state, state.hearing.ruling)), "lack", "info")

    def _show_standing(self, ruling: Ruling, weave: Weave | None) -> None:
        """No objection is left. What remains is how much the story is worth."""
        screen, state = self._screen, self._state
        with st.container():
            if state.lacks:
                headline, detail = _lack(state, ruling)
                edit = [self._edit(primary=True)]
                verdict("verdict", "missing", headline, detail, buttons=edit, taps=screen.taps)
            else:
                self._show_holding(ruling, weave)
        if weave and not state.lacks:
            with st.container():
                show_so_what(screen, state, weave)
            show_map(
                state.hearing.story,
                state.board,
                weave,
                ruling.culprit,
                with_loose=not weave.recited,
            )
        show_questions(screen, state.hearing)
        show_story("The story", state.board, state.hearing.story, ruling)

    def _show_holding(self, ruling: Ruling, weave: Weave | None) -> None:
        screen, state, detail = self._screen, self._state, "No objection stands."
        if weave:
            detail = f"{len(weave.working)} of its {len(clues(state.board))} clues do work."
            detail += f" As it stands, it scores {scoring.worth(state)} points."
        missed = "" if state.awaits_twist else challenges.shortfall(state)
        if state.awaits_twist:
            close = Button("Turn up the last card", self._take_back(TurnUp()), primary=True)
        else:
            finish = screen.on("finish", lambda: screen.act(PLAYER, Finish(self._seconds())))
            close = Button(
                "Close the case", finish, primary=not (missed or (weave and weave.recited))
            )
        verdict(
            "verdict", "explained", "The story holds", detail,
            footnote=missed and f"The challenge is not met yet. {missed}", notice=ruling.notice,
        )  # fmt: skip
        prompt("close", "", "", [close, self._edit()], screen.taps)

    def _edit(self, *, primary: bool = False) -> Button:
        return Button("Edit the story", self._take_back(Withdraw()), primary)

    def _take_back(self, action: Action) -> str:
        def take_back() -> None:
            take_story_back(self._screen, PLAYER, self._state.hearing.story, action)
            relight(self._screen)

        return self._screen.on(action, take_back)

    def _show_tools(self) -> None:
        screen = self._screen
        with st.container(horizontal=True):
            if self._state.terms.guided:
                st.button("Skip the walk-through", on_click=go, args=["practice"])
                return
            show_sharing(self._state.board)
            with st.popover("Give up", disabled=not screen.may(PLAYER, Pass())):
                end = Button("Leave it unsolved", screen.tap(PLAYER, Pass()), primary=True)
                text = "You can see how it might have gone, and try the same board again."
                prompt("give_up", "", text, [end], screen.taps)


def _lack(state: State, ruling: Ruling) -> tuple[str, str]:
    if state.lacks == "culprit" and ruling.culprit:
        blamed, wanted = map(state.board.name, (ruling.culprit, state.terms.culprit))
        return "The wrong killer", f"This story blames {blamed}. Say plainly that {wanted} did it."
    return "Too little is explained", (
        f"Whatever you overrule, the arbiter has to find at least {state.fewest_clues} of the "
        f"{len(clues(state.board))} clues explained."
    )
