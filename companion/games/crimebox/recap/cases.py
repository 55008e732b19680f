"""Games that end in a solution or in none: one case, or a series of them."""

from itertools import groupby

from companion.games.crimebox.recap.account import Account, Find, Inquiry, Theory
from companion.games.crimebox.recap.clues import Clues, tell_opening
from companion.games.crimebox.recap.highlights import telling_clues
from companion.games.crimebox.recap.wording import Wording
from companion.games.crimebox.rules import elite
from companion.games.crimebox.rules.hearing import Challenge
from companion.games.crimebox.rules.ruling import WHOLE_STORY
from companion.games.crimebox.rules.view import CaseView
from companion.recap.document import Recap
from companion.recap.writer import RecapWriter
from companion.text.english import counted, excerpt, listed, number, ordinal

_EXCERPT = 400  # characters of a failed theory
_MOST_QUOTED = 4  # failed theories in a case
_MOST_CLUES, _MOST_CLUES_IN_SERIES = 5, 2


def tell_case(writer: RecapWriter, game: Account[CaseView]) -> Recap:
    inquiry = game.inquiries[0]
    case = _Case(writer, game, inquiry)
    tell_opening(case.words)
    writer.heading("heading.folder" if case.is_folder else "heading.clues")
    crew = "team" if game.view.as_team else "folder" if case.is_folder else "rivals"
    crew = "solo" if len(game.players) == 1 else crew
    writer.paragraph(writer.say(f"crew.{crew}", players=listed(game.players)))
    case.tell()
    winners = listed(game.names(game.outcome.winners))
    if winners:
        writer.paragraph(
            writer.say(f"win.{'rivals' if crew == 'folder' else crew}", winners=winners)
        )
    else:
        writer.paragraph(writer.say("win.nobody"))
    ending = "solved" if inquiry.solution else "unsolved"
    return writer.recap(writer.say(f"title.{ending}"), writer.say(f"standfirst.{ending}"))


def tell_series(writer: RecapWriter, game: Account[elite.View]) -> Recap:
    writer.values["cases"] = counted(len(game.inquiries), "case")
    writer.paragraph(writer.say("crew.series", players=listed(game.players)))
    for n, (inquiry, result) in enumerate(zip(game.inquiries, game.view.results, strict=True), 1):
        case = _Case(writer, game, inquiry, in_series=True)
        writer.heading("series.heading", nth=ordinal(n), number=number(n))
        tell_opening(case.words)
        case.tell()
        if result.winner is None:
            writer.paragraph(writer.say("series.blank"))
        else:
            winner, paid = game.players[result.winner], counted(result.points, "point")
            writer.paragraph(writer.say("series.points", winner=winner, points=paid))
    writer.heading("heading.standings")
    points, winners = game.view.points, game.names(game.outcome.winners)
    level = {n: [s for s, own in enumerate(points) if own == n] for n in sorted(points)[::-1]}
    scores = [
        f"{counted(n, 'point')} for {listed(game.names(seats))}" for n, seats in level.items()
    ]
    ending = "unsolved" if not winners else "won" if len(winners) == 1 else "tied"
    writer.paragraph(
        writer.say("series.standings", scores="; ".join(scores)) if winners else "",
        writer.say(f"series.{ending}", winners=listed(winners)),
    )
    return writer.recap(writer.say("title.series"), writer.say("standfirst.series"))


class _Case:
    def __init__(
        self,
        writer: RecapWriter,
        game: Account[CaseView],
        inquiry: Inquiry,
        *,
        in_series: bool = False,
    ) -> None:
        self.words = Wording(writer, inquiry.board, game.players)
        self.is_folder = game.view.spread is None
        self._writer, self._game, self._inquiry = writer, game, inquiry
        self._in_series = in_series
        self._failed: list[Theory] = []

    def tell(self) -> None:
        """From the first clue to the solution, or the want of one."""
        writer, inquiry = self._writer, self._inquiry
        argued = [flaw.objection.about for theory in inquiry.failures for flaw in theory.flaws[:1]]
        blamed = inquiry.theories[-1].suspect if inquiry.theories else None
        most = _MOST_CLUES_IN_SERIES if self._in_series else _MOST_CLUES
        clues = Clues(
            self.words, self._game.players, telling_clues(inquiry.board, argued, blamed, most)
        )
        if self.is_folder:
            clues.tell_folder()
        elif not inquiry.finds:
            writer.paragraph(writer.say("clues.none"))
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
            writer.paragraph(
                writer.say("crew.absent", names=listed(self._game.names(inquiry.absent)))
            )
        if solution := inquiry.solution:
            self._heading("solution")
            self._tell_solution(solution)
            return
        self._heading("unsolved")
        passed = listed(self._game.names(inquiry.passed))
        writer.paragraph(
            passed and writer.say("unsolved.passed", names=passed),
            writer.say("unsolved.tried" if self._failed else "unsolved.untried"),
        )

    def _heading(self, name: str) -> None:
        if not self._in_series:
            self._writer.heading(f"heading.{name}")

    def _is_retry(self, theory: Theory) -> bool:
        return any(failed.teller == theory.teller for failed in self._failed)

    def _tell_failure(self, theory: Theory) -> None:
        writer, players = self._writer, self._game.players
        call = "theory.again" if self._is_retry(theory) else "theory.call"
        suspect = theory.suspect and self.words.name(theory.suspect)
        opening = [
            writer.say(call, teller=players[theory.teller]),
            writer.say("theory.blames", suspect=suspect) if suspect else "",
        ]
        part = theory.parts[0]
        heard = any(
            failed.parts[0].text[:_EXCERPT] == part.text[:_EXCERPT] for failed in self._failed
        )
        if len(self._failed) < _MOST_QUOTED and not heard:
            writer.paragraph(*opening)
            writer.quotation(players[part.seat], excerpt(part.text, _EXCERPT))
            opening = []
        self._failed.append(theory)
        flaws = sorted(theory.flaws, key=lambda flaw: flaw.by is None)  # a player's comes first
        if not flaws:
            writer.paragraph(*opening, writer.say("sunk.end"))
            return
        first, *others = flaws
        opening.append(self._flaw(theory, first))
        if first.by is not None:
            writer.paragraph(*opening)
            writer.quotation(players[first.by], first.objection.question)
            opening = []
        rest = [c.objection.about for c in others if c.objection.about != first.objection.about]
        writer.paragraph(
            *opening,
            writer.aside("sunk.patched") if first.answers else "",
            writer.say("sunk.more", topics=self.words.topics(rest)) if rest else "",
            writer.say("sunk.end"),
        )

    def _flaw(self, theory: Theory, flaw: Challenge) -> str:
        about, ruling = flaw.objection.about, theory.hearing.ruling
        topic = self.words.topic(about)
        if flaw.by is not None:
            return self._writer.say(
                "sunk.objector", objector=self._game.players[flaw.by], topic=topic
            )
        if flaw.by_arbiter and about in WHOLE_STORY:
            return self._writer.say(f"sunk.{about}")
        status = ruling.cards[about].status if ruling and flaw.by_arbiter else "doubtful"
        return self._writer.say(f"sunk.{status.replace('explained', 'doubtful')}", topic=topic)

    def _tell_solution(self, theory: Theory) -> None:
        writer, players = self._writer, self._game.players
        call = "again" if self._is_retry(theory) else "call"
        call = "team" if len({part.seat for part in theory.parts}) > 1 else call
        writer.paragraph(writer.say(f"solution.{call}", teller=players[theory.teller]))
        for part in theory.parts:
            writer.quotation(players[part.seat], part.text)
        challenges = theory.hearing.challenges
        overruled = [c.objection.about for c in challenges if c.decision == "overruled"]
        met = [c.objection.about for c in challenges if c.objection.about not in overruled]
        told = [
            writer.say(f"solution.{fate}", topics=self.words.topics(abouts))
            for fate, abouts in (("answered", met), ("overruled", overruled))
            if abouts
        ] or [writer.say("solution.clean")]
        if theory.suspect is None:
            told.append(writer.say("solution.nameless"))
        else:
            told.append(
                writer.say("solution.culprit", culprit=self.words.full_name(theory.suspect))
            )
            near = [t.teller for t in self._failed if t.suspect == theory.suspect]
            if near and theory.teller not in near and not theory.hearing.shared:
                told.append(writer.aside("solution.near", teller=players[near[0]]))
        writer.paragraph(*told)
