"""A trial: the hunt for clues, the accusation, the speeches, the questions and the vote."""

from companion.crimebox.cards import SUSPECTS
from companion.crimebox.court import Address, Exchange
from companion.crimebox.roles import PROSECUTOR
from companion.crimebox.slots import FULL
from companion.crimebox.trial import CourtView
from companion.english import counted, listed, number
from companion.narration.crimebox.account import Account
from companion.narration.crimebox.clues import Clues, tell_opening
from companion.narration.crimebox.wording import Wording
from companion.narration.document import Recap
from companion.narration.pen import Pen


def tell_trial(pen: Pen, game: Account) -> Recap:
    inquiry, court = game.inquiries[0], game.view.court
    words = Wording(pen, inquiry.board, game.players)
    pen.values["prosecution"] = listed(game.holders(PROSECUTOR))
    pen.values["winners"] = listed(game.names(game.outcome.winners))
    tell_opening(words)
    pen.heading("heading.counsel")
    counsel = [
        pen.say("crew.counsel", lawyers=listed(game.holders(suspect)), client=words.name(suspect))
        for suspect in SUSPECTS
    ]
    pen.paragraph(pen.say("crew.prosecution"), *counsel, pen.say("crew.lawyers"))
    if inquiry.finds:
        Clues(words, game.players).tell_finds(inquiry.finds)
    if inquiry.absent:
        pen.paragraph(pen.say("crew.absent", names=listed(game.names(inquiry.absent))))
    if court:
        _tell_accusation(words, game, court)
    ending = game.outcome.reason
    if ending == "dismissed":
        pen.heading("heading.dismissed")
        pen.paragraph(pen.say("verdict.unspoken" if court else "verdict.unbrought"))
    else:
        _tell_speeches(words, game, court)
        _tell_vote(pen, game, court)
    pen.paragraph(pen.say(f"win.{ending}"))
    return pen.recap(pen.say(f"title.{ending}"), pen.say(f"standfirst.{ending}"))


def _tell_accusation(words: Wording, game: Account, court: CourtView) -> None:
    pen, inquiry = words.pen, game.inquiries[0]
    pen.values |= {
        "accused": words.name(court.accused),
        "accused_name": words.full_name(court.accused),
        "defence": listed(game.holders(court.accused)),
        "jurors": listed(game.holders(*set(SUSPECTS) - {court.accused})),
    }
    pen.heading("heading.accusation")
    when = "early" if not inquiry.finds else "late" if len(inquiry.board) == FULL else "midway"
    accuser, clues = game.players[inquiry.accuser], counted(len(inquiry.finds), "clue")
    pen.paragraph(pen.say(f"accuse.{when}", accuser=accuser, clues=clues), pen.say("accuse.seats"))


def _tell_speeches(words: Wording, game: Account, court: CourtView) -> None:
    pen = words.pen
    _tell_address(words, game, court.indictment, "indictment")
    pen.heading("heading.pleading")
    if court.pleading.speech.text:
        _tell_address(words, game, court.pleading, "pleading")
    else:
        pen.paragraph(pen.say("pleading.silent"))
    if not court.exchanges:
        pen.paragraph(pen.say("cross.none"))
        return
    pen.heading("heading.cross")
    for exchange in court.exchanges:
        _tell_exchange(words, game, exchange)


def _tell_address(words: Wording, game: Account, address: Address, name: str) -> None:
    pen = words.pen
    pen.paragraph(pen.say(f"{name}.open"))
    for part in address.speech.parts:
        pen.quotation(game.players[part.seat], part.text)
    if address.ruling:
        topics = words.topics(objection.about for objection in address.ruling.objections)
        pen.paragraph(pen.say(f"{name}.{'holes' if topics else 'sound'}", topics=topics))


def _tell_exchange(words: Wording, game: Account, exchange: Exchange) -> None:
    pen, asker = words.pen, game.players[exchange.by]
    topic = words.topic(exchange.about)
    pen.paragraph(pen.say("cross.ask", asker=asker, side=exchange.side, topic=topic))
    pen.quotation(asker, exchange.question)
    if not exchange.answer or not exchange.answer.text:
        pen.paragraph(pen.say("cross.declined"))
        return
    pen.quotation(game.players[exchange.answer.seat], exchange.answer.text)
    mended = exchange.after == "fits" != exchange.before
    pen.paragraph(pen.aside(f"cross.{'mended' if mended else exchange.after}"))


def _tell_vote(pen: Pen, game: Account, court: CourtView) -> None:
    pen.heading("heading.verdict")
    told = [pen.say("vote.open")]
    for ballot in court.ballots:
        juror = game.players[ballot.seat]
        vote = {True: "guilty", False: "innocent", None: "absent"}[ballot.guilty]
        told.append(pen.say(f"vote.{vote}", juror=juror))
        if ballot.reason.strip():
            pen.paragraph(*told)
            pen.quotation(juror, ballot.reason)
            told = []
    pen.paragraph(*told)
    votes = [ballot.guilty for ballot in court.ballots]
    fewer, more = sorted([votes.count(True), votes.count(False)])
    verdict = "empty" if not more else "tie" if fewer == more else game.outcome.reason
    tally = f"{counted(more, 'vote')} to {number(fewer) if fewer else 'none'}"
    pen.paragraph(pen.say(f"verdict.{verdict}", tally=tally))
