"""Games that end in a solution or in none: one case, or a series of them."""

from itertools import groupby

from companion.crimebox.hearing import Challenge
from companion.crimebox.ruling import WHOLE_STORY
from companion.english import counted, excerpt, listed, number, ordinal
from companion.narration.crimebox.account import Account, Find, Inquiry, Theory
from companion.narration.crimebox.clues import Clues, tell_opening
from companion.narration.crimebox.wording import Wording
from companion.narration.document import Recap
from companion.narration.pen import Pen

_EXCERPT = 240  # characters of a failed theory
_MOST_QUOTED = 4  # failed theories in a case


def tell_case(pen: Pen, game: Account) -> Recap:
    inquiry = game.inquiries[0]
    case = _Case(pen, game, inquiry)
    tell_opening(case.words)
    pen.heading("heading.folder" if case.is_folder else "heading.clues")
    crew = "team" if game.mode == "team" else "folder" if case.is_folder else "rivals"
    crew = "solo" if len(game.players) == 1 else crew
    pen.paragraph(pen.say(f"crew.{crew}", players=listed(game.players)))
    case.tell()
    winners = listed(game.names(game.outcome.winners))
    if winners:
        pen.paragraph(pen.say(f"win.{'rivals' if crew == 'folder' else crew}", winners=winners))
    else:
        pen.paragraph(pen.say("win.nobody"))
    ending = "solved" if inquiry.solution else "unsolved"
    return pen.recap(pen.say(f"title.{ending}"), pen.say(f"standfirst.{ending}"))


def tell_series(pen: Pen, game: Account) -> Recap:
    pen.values["cases"] = counted(len(game.inquiries), "case")
    pen.paragraph(pen.say("crew.series", players=listed(game.players)))
    for n, (inquiry, result) in enumerate(zip(game.inquiries, game.view.results, strict=True), 1):
        case = _Case(pen, game, inquiry)
        pen.heading("series.heading", nth=ordinal(n), number=number(n))
        tell_opening(case.words)
        case.tell()
        if result.winner is None:
            pen.paragraph(pen.say("series.blank"))
        else:
            winner, points = game.players[result.winner], counted(result.points, "point")
            pen.paragraph(pen.say("series.points", winner=winner, points=points))
    pen.heading("heading.standings")
    points, winners = game.view.points, game.names(game.outcome.winners)
    level = {n: [s for s, own in enumerate(points) if own == n] for n in sorted(points)[::-1]}
    scores = [
        f"{counted(n, 'point')} for {listed(game.names(seats))}" for n, seats in level.items()
    ]
    ending = "unsolved" if not winners else "won" if len(winners) == 1 else "tied"
    pen.paragraph(
        pen.say("series.standings", scores="; ".join(scores)) if winners else "",
        pen.say(f"series.{ending}", winners=listed(winners)),
    )
    return pen.recap(pen.say("title.series"), pen.say("standfirst.series"))


class _Case:
    def __init__(self, pen: Pen, game: Account, inquiry: Inquiry) -> None:
        self.words = Wording(pen, inquiry.board, game.players)
        self.is_folder = game.mode in ("closed-folder", "practice")
        self._pen, self._game, self._inquiry = pen, game, inquiry
        self._in_series = game.mode == "elite"
        self._failed: list[Theory] = []

    def tell(self) -> None:
        """From the first clue to the solution, or the want of one."""
        pen, inquiry = self._pen, self._inquiry
        clues = Clues(self.words, self._game.players, brisk=self._in_series or self.is_folder)
        if self.is_folder:
            clues.tell_folder()
        elif not inquiry.finds:
            pen.paragraph(pen.say("clues.none"))
        events = [e for e in inquiry.events if isinstance(e, Find) or not e.hearing.stands]
        for is_find, group in groupby(events, lambda event: isinstance(event, Find)):
            run = list(group)
            if is_find:
                clues.tell_finds([find for find in run if isinstance(find, Find)])
            elif run[-1] is events[-1]:
                self._heading("theories")
            for theory in run:
                if isinstance(theory, Theory):
                    self._tell_failure(theory)
        if inquiry.absent:
            pen.paragraph(pen.say("crew.absent", names=listed(self._game.names(inquiry.absent))))
        if solution := inquiry.solution:
            self._heading("solution")
            self._tell_solution(solution)
            return
        self._heading("unsolved")
        passed = listed(self._game.names(inquiry.passed))
        pen.paragraph(
            passed and pen.say("unsolved.passed", names=passed),
            pen.say("unsolved.tried" if self._failed else "unsolved.untried"),
        )

    def _heading(self, name: str) -> None:
        if not self._in_series:
            self._pen.heading(f"heading.{name}")

    def _is_retry(self, theory: Theory) -> bool:
        return any(failed.teller == theory.teller for failed in self._failed)

    def _tell_failure(self, theory: Theory) -> None:
        pen, players = self._pen, self._game.players
        call = "theory.again" if self._is_retry(theory) else "theory.call"
        suspect = theory.suspect and self.words.name(theory.suspect)
        opening = [
            pen.say(call, teller=players[theory.teller]),
            pen.say("theory.blames", suspect=suspect) if suspect else "",
        ]
        part = theory.parts[0]
        heard = any(
            failed.parts[0].text[:_EXCERPT] == part.text[:_EXCERPT] for failed in self._failed
        )
        if len(self._failed) < _MOST_QUOTED and not heard:
            pen.paragraph(*opening)
            pen.quotation(players[part.seat], excerpt(part.text, _EXCERPT))
            opening = []
        self._failed.append(theory)
        flaws = sorted(theory.flaws, key=lambda flaw: flaw.by is None)  # a player's comes first
        if not flaws:
            pen.paragraph(*opening, pen.say("sunk.end"))
            return
        first, *others = flaws
        opening.append(self._flaw(theory, first))
        if first.by is not None:
            pen.paragraph(*opening)
            pen.quotation(players[first.by], first.objection.question)
            opening = []
        rest = [c.objection.about for c in others if c.objection.about != first.objection.about]
        pen.paragraph(
            *opening,
            pen.aside("sunk.patched") if first.answers else "",
            pen.say("sunk.more", topics=self.words.topics(rest)) if rest else "",
            pen.say("sunk.end"),
        )

    def _flaw(self, theory: Theory, flaw: Challenge) -> str:
        about, ruling = flaw.objection.about, theory.hearing.ruling
        topic = self.words.topic(about)
        if flaw.by is not None:
            return self._pen.say("sunk.objector", objector=self._game.players[flaw.by], topic=topic)
        if flaw.by_arbiter and about in WHOLE_STORY:
            return self._pen.say(f"sunk.{about}")
        status = ruling.cards[about].status if ruling and flaw.by_arbiter else "doubtful"
        return self._pen.say(f"sunk.{status.replace('explained', 'doubtful')}", topic=topic)

    def _tell_solution(self, theory: Theory) -> None:
        pen, players = self._pen, self._game.players
        call = "again" if self._is_retry(theory) else "call"
        call = "team" if len({part.seat for part in theory.parts}) > 1 else call
        pen.paragraph(pen.say(f"solution.{call}", teller=players[theory.teller]))
        for part in theory.parts:
            pen.quotation(players[part.seat], part.text)
        challenges = theory.hearing.challenges
        overruled = [c.objection.about for c in challenges if c.decision == "overruled"]
        met = [c.objection.about for c in challenges if c.objection.about not in overruled]
        told = [
            pen.say(f"solution.{fate}", topics=self.words.topics(abouts))
            for fate, abouts in (("answered", met), ("overruled", overruled))
            if abouts
        ] or [pen.say("solution.clean")]
        if theory.suspect is None:
            told.append(pen.say("solution.nameless"))
        else:
            told.append(pen.say("solution.culprit", culprit=self.words.full_name(theory.suspect)))
            near = [t.teller for t in self._failed if t.suspect == theory.suspect]
            if near and theory.teller not in near and not theory.hearing.shared:
                told.append(pen.aside("solution.near", teller=players[near[0]]))
        pen.paragraph(*told)
