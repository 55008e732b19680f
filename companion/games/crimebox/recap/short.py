"""A game or a dispute in brief: who, why and how, the best line and the turning point."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from companion.computer.player import COMPUTER_NAMES
from companion.games.crimebox.decks.codes import code_of
from companion.games.crimebox.recap.account import Account, Inquiry
from companion.games.crimebox.recap.highlights import best_line, key_clue
from companion.games.crimebox.recap.wording import Wording
from companion.games.crimebox.rules import elite, trial
from companion.games.crimebox.rules.cards import VICTIM, Board
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.ruling import Ruling
from companion.games.crimebox.rules.speech import Part
from companion.games.crimebox.rules.view import CaseView
from companion.recap.short import Line, Photo, ShortRecap, fitted
from companion.recap.writer import RecapWriter
from companion.text.english import counted, listed
from companion.text.sentences import whole_spans

_STAMPS = {"guilty": "Guilty", "acquitted": "Not guilty", "dismissed": "Dismissed"}
_ANNOUNCES_THE_MOTIVE = re.compile(
    r"(?:(?:the |his |her )?motive|the reason|here is why) ?[:=-] *(?P<why>\S+(?:\s+\S+){3,})",
    re.I,
)
_POINTS_BACK = re.compile(r"(?:and )?(?:so|therefore|th(?:at|is)(?: is| was|.s) why)\b", re.I)


def short_case(writer: RecapWriter, game: Account[CaseView]) -> ShortRecap:
    inquiry = game.inquiries[0]
    lines = _case(writer, game, inquiry)
    ending = "solved" if inquiry.solution else "unsolved"
    lines.append(Line(_winners(writer, game)))
    return _fitted(writer, ending, lines, ending.capitalize(), inquiry.board, _killer(inquiry))


def short_series(writer: RecapWriter, game: Account[elite.View]) -> ShortRecap:
    """The series is told by its best case: the one that paid a winner most."""
    inquiry, result = max(
        zip(game.inquiries, game.view.results, strict=True),
        key=lambda case: (case[1].winner in game.outcome.winners, case[1].points),
    )
    writer.values["cases"] = counted(len(game.inquiries), "case")
    body, *lines = _case(writer, game, inquiry)
    if winners := listed(game.names(game.outcome.winners)):
        points = counted(max(game.view.points), "point")
        won = writer.say("short.series_won", winners=winners, points=points)
    else:
        won = writer.say("short.nobody")
    lines = [Line(f"{writer.say('short.series')} {body.text}"), *lines, Line(won)]
    stamp = "Unsolved" if result.winner is None else "Solved"
    return _fitted(writer, "series", lines, stamp, inquiry.board, _killer(inquiry))


def short_trial(writer: RecapWriter, game: Account[trial.View]) -> ShortRecap:
    inquiry, court, ending = game.inquiries[0], game.view.court, game.outcome.reason
    words = Wording(writer, inquiry.board, game.players)
    lines = [Line(writer.say("short.body"))]
    if court is None or ending == "dismissed":
        lines.append(Line(f"{writer.say('short.dismissed')} {_winners(writer, game)}"))
        return _fitted(writer, ending, lines, _STAMPS[ending], inquiry.board, ("Killer", None))
    writer.values["accused"] = words.name(court.accused)
    writer.values["accused_name"] = words.full_name(court.accused)
    indictment = court.indictment
    reasons = _why_and_how(writer, indictment.speech.text, indictment.ruling)
    said = [
        *indictment.speech.parts,
        *court.pleading.speech.parts,
        *(Part(exchange.by, exchange.question) for exchange in court.exchanges),
        *(exchange.answer for exchange in court.exchanges if exchange.answer),
        *(Part(ballot.seat, ballot.reason) for ballot in court.ballots),
    ]
    lines = [
        Line(f"{lines[0].text} {writer.say('short.charged')}"),
        *reasons,
        _best(game, inquiry.board, said, reasons),
        Line(
            _in_court(words, game, court)
            or _key_clue(words, game, inquiry, court.accused, indictment.ruling)
        ),
        Line(f"{writer.say(f'short.{ending}')} {_winners(writer, game)}"),
    ]
    accused = ("Accused", court.accused)
    return _fitted(writer, ending, lines, _STAMPS[ending], inquiry.board, accused)


def short_dispute(hearing: Hearing, ruling: Ruling, voice: str) -> ShortRecap:
    """A dispute has no players and no end, so this tells how its latest ruling stands."""
    writer = RecapWriter(__package__, voice, hearing.story)
    words = Wording(writer, hearing.board)
    fate = {True: "stands", False: "falls", None: "open"}[hearing.stands]
    against = "sustained" if fate == "falls" else None
    sore = [
        c.objection.about for c in hearing.challenges if c.decision == against and not c.dropped
    ]
    blames = ruling.culprit and writer.say("short.blames", suspect=words.full_name(ruling.culprit))
    reasons = _why_and_how(writer, hearing.story, ruling)
    best = best_line(hearing.board, [Part(0, hearing.story)], [line.quote for line in reasons])
    lines = [
        Line(f"{writer.say('short.body')} {blames or ''}".strip()),
        *reasons,
        Line(quote=best.text, speaker="The story") if best else Line(),
        Line(writer.say(f"short.dispute_{fate}", topics=words.topics(sore))),
    ]
    stamp = {"stands": "It stands", "falls": "It falls", "open": "In dispute"}[fate]
    return _fitted(writer, "dispute", lines, stamp, hearing.board, ("Accused", ruling.culprit))


def _fitted(
    writer: RecapWriter,
    ending: str,
    lines: Sequence[Line],
    stamp: str,
    board: Board,
    blamed: tuple[str, str | None],
) -> ShortRecap:
    """`blamed` is the label of the last photo, and the suspect in it."""
    code = ""
    with suppress(ValueError):  # typed-in cards have none
        code = code_of(board)
    label, suspect = blamed
    photos = (
        Photo("Victim", board[VICTIM].name, board[VICTIM]),
        *(Photo("Scene", place.text, place) for place in board.of_kind("place")[:1]),
        Photo(label, board[suspect].name, board[suspect]) if suspect else Photo(label, "Unknown"),
    )
    short = fitted(writer.voice, writer.say(f"title.{ending}"), lines, stamp, code)
    return replace(short, photos=photos)


def _killer(inquiry: Inquiry) -> tuple[str, str | None]:
    return "Killer", inquiry.solution.suspect if inquiry.solution else None


def _winners(writer: RecapWriter, game: Account[CaseView]) -> str:
    winners = game.names(game.outcome.winners)
    return (
        writer.say("short.won", winners=listed(winners)) if winners else writer.say("short.nobody")
    )


def _case(writer: RecapWriter, game: Account[CaseView], inquiry: Inquiry) -> list[Line]:
    words, solution = Wording(writer, inquiry.board, game.players), inquiry.solution
    reasons: list[Line] = []
    if solution is None:
        found = writer.say("short.unsolved")
    else:
        reasons = _why_and_how(writer, solution.hearing.story, solution.hearing.ruling)
        if solution.suspect:
            found = writer.say("short.culprit", culprit=words.full_name(solution.suspect))
        else:
            found = writer.say("short.nameless")
    said = [part for theory in inquiry.theories for part in theory.parts]
    said += [
        Part(challenge.by, challenge.objection.question)
        for theory in inquiry.theories
        for challenge in theory.hearing.challenges
        if challenge.by is not None
    ]
    return [
        Line(f"{writer.say('short.body')} {found}"),
        *reasons,
        _best(game, inquiry.board, said, reasons),
        Line(_turning_point(words, game, inquiry)),
    ]


def _why_and_how(writer: RecapWriter, story: str, ruling: Ruling | None) -> list[Line]:
    """The sentences in which the arbiter read them, unless the teller labels the motive."""
    sentences = whole_spans(story)
    told: dict[str, str] = {}
    for claim in ruling.claims if ruling else ():
        if claim.kind in ("motive", "method") and claim.spans:
            so_far = [story[a:b].strip() for a, b in sentences if a <= claim.spans[0][0]]
            if claim.kind == "motive" and so_far[1:] and _POINTS_BACK.match(so_far[-1]):
                so_far.pop()  # "So he killed her" follows the reason
            told.setdefault(claim.kind, "".join(so_far[-1:]))
    announced = (_ANNOUNCES_THE_MOTIVE.match(story[a:b].strip()) for a, b in sentences)
    why = next((found["why"] for found in announced if found), told.get("motive"))
    how = told.get("method")
    lines = [Line(writer.say("short.why"), why)] if why else []
    if how and how != why:
        lines.append(Line(writer.say("short.how"), how, spare=bool(why)))
    return lines


def _best(
    game: Account[CaseView], board: Board, said: Sequence[Part], quoted: Sequence[Line]
) -> Line:
    """A person's line comes before a computer player's, whose lines are stock."""
    quotes = [line.quote for line in quoted]
    by_people = [part for part in said if game.players[part.seat] not in COMPUTER_NAMES]
    best = best_line(board, by_people, quotes) or best_line(board, said, quotes)
    return Line(quote=best.text, speaker=game.players[best.seat]) if best else Line()


def _turning_point(words: Wording, game: Account[CaseView], inquiry: Inquiry) -> str:
    """The last theory to fall; or else a doubt that the solution met, or the strongest clue."""
    writer, solution = words.writer, inquiry.solution
    for theory in reversed(inquiry.failures):
        if theory.flaws:
            teller = game.players[theory.teller]
            topic = words.topic(theory.flaws[0].objection.about)
            if theory.suspect is None:
                return writer.say("short.sunk_nameless", teller=teller, topic=topic)
            suspect = words.name(theory.suspect)
            return writer.say("short.sunk", teller=teller, topic=topic, suspect=suspect)
    if solution is None:
        return ""
    for challenge in solution.hearing.challenges:
        if challenge.answers and challenge.dropped:
            return writer.say("short.saved", topic=words.topic(challenge.objection.about))
    return _key_clue(words, game, inquiry, solution.suspect, solution.hearing.ruling)


def _key_clue(
    words: Wording,
    game: Account[CaseView],
    inquiry: Inquiry,
    suspect: str | None,
    ruling: Ruling | None,
) -> str:
    if not (clue := key_clue(inquiry.board, suspect, ruling)):
        return ""
    topic = words.topic(clue.id)
    for find in inquiry.finds:
        if find.card.id == clue.id:
            return words.writer.say("short.found", topic=topic, finder=game.players[find.seat])
    return words.writer.say("short.clue", topic=topic)


def _in_court(words: Wording, game: Account[CaseView], court: trial.CourtView) -> str:
    """A question of the winning side's that told, or else one of the losing side's that was met."""
    winning = "prosecution" if game.outcome.reason == "guilty" else "defence"
    hits = [e for e in court.exchanges if e.side == winning and e.standing != "fits"]
    parries = [e for e in court.exchanges if e.side != winning and e.standing == "fits"]
    if not hits and not parries:
        return ""
    exchange = [*hits, *parries][0]
    asker, topic = game.players[exchange.by], words.topic(exchange.about)
    return words.writer.say("short.hit" if hits else "short.parried", asker=asker, topic=topic)
