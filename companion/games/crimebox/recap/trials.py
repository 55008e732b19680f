"""A trial: the hunt for clues, the accusation, the speeches, the questions and the vote."""

from companion.games.crimebox.recap.account import Account
from companion.games.crimebox.recap.clues import Clues, tell_opening
from companion.games.crimebox.recap.highlights import telling_clues
from companion.games.crimebox.recap.wording import Wording
from companion.games.crimebox.rules import trial
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.court import Address
from companion.games.crimebox.rules.exchanges import Exchange
from companion.games.crimebox.rules.roles import PROSECUTOR
from companion.games.crimebox.rules.trial import CourtView
from companion.recap.document import Recap
from companion.recap.writer import RecapWriter
from companion.text.english import counted, listed, number

_MOST_CLUES = 4


def tell_trial(writer: RecapWriter, game: Account[trial.View]) -> Recap:
    inquiry, court = game.inquiries[0], game.view.court
    words = Wording(writer, inquiry.board, game.players)
    writer.values["prosecution"] = listed(game.holders(PROSECUTOR))
    writer.values["winners"] = listed(game.names(game.outcome.winners))
    tell_opening(words)
    writer.heading("heading.counsel")
    counsel = [
        writer.say(
            "crew.counsel", lawyers=listed(game.holders(suspect)), client=words.name(suspect)
        )
        for suspect in SUSPECTS
    ]
    writer.paragraph(writer.say("crew.prosecution"), *counsel, writer.say("crew.lawyers"))
    if inquiry.finds:
        argued = [exchange.about for exchange in court.exchanges] if court else []
        telling = telling_clues(
            inquiry.board, argued, court.accused if court else None, _MOST_CLUES
        )
        Clues(words, game.players, telling).tell_finds(inquiry.finds)
    if inquiry.absent:
        writer.paragraph(writer.say("crew.absent", names=listed(game.names(inquiry.absent))))
    if court:
        _tell_accusation(words, game, court)
    ending = game.outcome.reason
    if ending == "dismissed" or court is None:
        writer.heading("heading.dismissed")
        writer.paragraph(writer.say("verdict.unspoken" if court else "verdict.unbrought"))
    else:
        _tell_speeches(words, game, court)
        _tell_vote(writer, game, court)
    writer.paragraph(writer.say(f"win.{ending}"))
    return writer.recap(writer.say(f"title.{ending}"), writer.say(f"standfirst.{ending}"))


def _tell_accusation(words: Wording, game: Account[trial.View], court: CourtView) -> None:
    writer, inquiry = words.writer, game.inquiries[0]
    writer.values |= {
        "accused": words.name(court.accused),
        "accused_name": words.full_name(court.accused),
        "defence": listed(game.holders(court.accused)),
        "jurors": listed(game.holders(*set(SUSPECTS) - {court.accused})),
    }
    writer.heading("heading.accusation")
    when = "early" if not inquiry.finds else "midway" if game.view.spread.open_slots() else "late"
    accuser, clues = game.players[inquiry.accuser], counted(len(inquiry.finds), "clue")
    writer.paragraph(
        writer.say(f"accuse.{when}", accuser=accuser, clues=clues), writer.say("accuse.seats")
    )


def _tell_speeches(words: Wording, game: Account[trial.View], court: CourtView) -> None:
    writer = words.writer
    _tell_address(words, game, court.indictment, "indictment")
    writer.heading("heading.pleading")
    if court.pleading.speech.text:
        _tell_address(words, game, court.pleading, "pleading")
    else:
        writer.paragraph(writer.say("pleading.silent"))
    if not court.exchanges:
        writer.paragraph(writer.say("cross.none"))
        return
    writer.heading("heading.cross")
    for exchange in court.exchanges:
        _tell_exchange(words, game, exchange)


def _tell_address(words: Wording, game: Account[trial.View], address: Address, name: str) -> None:
    writer = words.writer
    writer.paragraph(writer.say(f"{name}.open"))
    for part in address.speech.parts:
        writer.quotation(game.players[part.seat], part.text)
    if address.ruling:
        topics = words.topics(objection.about for objection in address.ruling.objections)
        writer.paragraph(writer.say(f"{name}.{'holes' if topics else 'sound'}", topics=topics))


def _tell_exchange(words: Wording, game: Account[trial.View], exchange: Exchange) -> None:
    writer, asker = words.writer, game.players[exchange.by]
    topic = words.topic(exchange.about)
    writer.paragraph(writer.say("cross.ask", asker=asker, side=exchange.side, topic=topic))
    writer.quotation(asker, exchange.question)
    if not exchange.answer or not exchange.answer.text:
        writer.paragraph(writer.say("cross.declined"))
        return
    writer.quotation(game.players[exchange.answer.seat], exchange.answer.text)
    mended = exchange.standing == "fits" != exchange.before
    writer.paragraph(writer.aside(f"cross.{'mended' if mended else exchange.standing}"))


def _tell_vote(writer: RecapWriter, game: Account[trial.View], court: CourtView) -> None:
    writer.heading("heading.verdict")
    told = [writer.say("vote.open")]
    for ballot in court.ballots:
        juror = game.players[ballot.seat]
        vote = {True: "guilty", False: "innocent", None: "absent"}[ballot.guilty]
        told.append(writer.say(f"vote.{vote}", juror=juror))
        if ballot.reason.strip():
            writer.paragraph(*told)
            writer.quotation(juror, ballot.reason)
            told = []
    writer.paragraph(*told)
    votes = [ballot.guilty for ballot in court.ballots]
    fewer, more = sorted([votes.count(True), votes.count(False)])
    verdict = "empty" if not more else "tie" if fewer == more else game.outcome.reason
    tally = f"{counted(more, 'vote')} to {number(fewer) if fewer else 'none'}"
    writer.paragraph(writer.say(f"verdict.{verdict}", tally=tally))
