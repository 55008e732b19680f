"""A game in one voice: the best attempts in full, and the other solutions in brief."""

from collections.abc import Iterable

from companion.games.case_closed.recap.account import Account, Attempt, Twist
from companion.games.case_closed.rules.cards import Card
from companion.recap.document import Recap
from companion.recap.short import Line, ShortRecap, fitted
from companion.recap.writer import RecapWriter
from companion.text.english import counted, listed, number, ordinal, quoted

MOST_CHAPTERS, MOST_SETBACKS = 6, 3
MOST_TWISTS = 4  # in one attempt
MOST_NAMED = 3  # of a team


def tell_game(writer: RecapWriter, game: Account) -> Recap:
    ending = _introduce(writer, game)
    _tell_opening(writer, game)
    teller = _Teller(writer, game)
    for attempt in game.attempts:
        teller.tell(attempt)
    writer.heading("heading.ending")
    _tell_tally(writer, game)
    writer.paragraph(writer.say(f"ending.{ending}"))
    kind = "won" if game.winners else "unsolved"
    return writer.recap(writer.say(f"title.{kind}"), writer.say(f"standfirst.{kind}"))


def tell_in_brief(writer: RecapWriter, game: Account) -> ShortRecap:
    """A winner's hardest-fought case, with its answer, and the standings."""
    ending, lines = _introduce(writer, game), []
    if solutions := [a for a in game.attempts if a.seat in game.winners and not a.cause]:
        lines += _Teller(writer, game).in_brief(
            max(solutions, key=lambda a: (len(a.twists), a.turn))
        )
        lines.append(Line(writer.say("tally.standings", scores=_scores(game)), spare=True))
    else:
        lines.append(Line(writer.say("opening.rivals", players=listed(game.players))))
    lines.append(Line(writer.say(f"ending.{ending}")))
    kind, stamp = ("won", "Case closed") if game.winners else ("unsolved", "Unsolved")
    return fitted(writer.voice, writer.say(f"title.{kind}"), lines, stamp)


def _introduce(writer: RecapWriter, game: Account) -> str:
    """Gives the kind of ending."""
    winners = [game.players[seat] for seat in game.winners]
    writer.values |= {"winners": listed(winners), "turns": counted(game.view.turn, "turn")}
    if winners[1:]:
        return "shared"
    return game.view.outcome.reason if game.view.outcome else "unsolved"


def _scores(game: Account) -> str:
    return listed(f"{name} with {counted(n, 'case')}" for name, n in game.standings)


def _tell_opening(writer: RecapWriter, game: Account) -> None:
    hires = [
        writer.say("opening.hire", player=game.players[seat], detective=_the(card))
        for seat, card in sorted(game.first_hires.items())
    ]
    writer.paragraph(
        writer.say("opening.rivals", players=listed(game.players)),
        *hires or [writer.say("opening.nobody")],
    )


def _tell_tally(writer: RecapWriter, game: Account) -> None:
    bluffs = sum(piece.card.kind == "clue" for piece in game.planted)
    writer.paragraph(
        writer.say("tally.planted", cards=counted(len(game.planted), "card"))
        if game.planted
        else "",
        writer.say("tally.bluffs", bluffs=counted(bluffs, "bluff")) if bluffs else "",
        writer.say("tally.standings", scores=_scores(game)) if game.winners else "",
    )


class _Teller:
    def __init__(self, writer: RecapWriter, game: Account) -> None:
        self._writer, self._game = writer, game
        solutions = [attempt for attempt in game.attempts if not attempt.cause]
        failures = [attempt for attempt in game.attempts if attempt.cause]
        solutions.sort(key=lambda a: (a.seat not in game.winners, -len(a.twists)))
        answered = {attempt.case.id for attempt in solutions[:MOST_CHAPTERS]}
        failures.sort(key=lambda a: (a.case.id not in answered, -len(a.twists)))
        self._in_full = {id(a) for a in solutions[:MOST_CHAPTERS] + failures[:MOST_SETBACKS]}
        self._solved = [0] * len(game.players)
        self._opened: set[str] = set()
        self._answered: set[str] = set()
        self._chapter: Attempt | None = None

    def in_brief(self, attempt: Attempt) -> list[Line]:
        self._turn_to(attempt)
        writer, key = self._writer, f"case.{attempt.case.card.id}"
        is_known = writer.knows(f"{key}.premise")
        twists = [self._twist(twist) for twist in _best(attempt.twists)[-1:]]
        return [
            Line(writer.say(f"{key}.premise") if is_known else f"{attempt.case.card.name}."),
            Line(" ".join([writer.say("sent", team=_team(attempt.team, 1)), *twists])),
            Line(writer.say(f"{key}.answer") if is_known else ""),
        ]

    def _turn_to(self, attempt: Attempt) -> None:
        self._writer.values |= {
            "player": self._game.players[attempt.seat],
            "case": attempt.case.card.name,
            "turn": number(attempt.turn),
        }

    def tell(self, attempt: Attempt) -> None:
        writer = self._writer
        self._turn_to(attempt)
        if not attempt.cause:
            self._solved[attempt.seat] += 1
        if id(attempt) in self._in_full:
            self._open(attempt)
            writer.paragraph(
                writer.say("sent", team=_team(attempt.team)),
                *map(self._twist, _best(attempt.twists)),
                writer.say(f"failed.{attempt.cause}") if attempt.cause else "",
            )
            if not attempt.cause:
                self._close(attempt)
        elif not attempt.cause:
            self._chapter = None
            writer.paragraph(writer.say("meanwhile", nth=ordinal(self._solved[attempt.seat])))

    def _open(self, attempt: Attempt) -> None:
        writer, card, last = self._writer, attempt.case.card, self._chapter
        self._chapter = attempt
        if last and last.cause and last.case.id == attempt.case.id:
            return
        writer.heading("heading.again" if card.id in self._opened else "heading.case")
        if card.id in self._answered:
            writer.paragraph(writer.say("copycat"))
        elif card.id not in self._opened and writer.knows(premise := f"case.{card.id}.premise"):
            writer.paragraph(writer.say(premise), writer.aside("intrigue"))
        self._opened.add(card.id)

    def _close(self, attempt: Attempt) -> None:
        writer, card, count = self._writer, attempt.case.card, self._solved[attempt.seat]
        is_news = card.id not in self._answered and writer.knows(answer := f"case.{card.id}.answer")
        self._answered.add(card.id)
        unsprung = [
            writer.aside(
                "unsprung.bluff" if piece.card.kind == "clue" else "unsprung.trap",
                rival=self._game.players[piece.owner],
                card=piece.card.name.lower(),
            )
            for piece in attempt.unsprung[:1]
        ]
        writer.paragraph(
            writer.say("solved", clues=listed(dict.fromkeys(map(_the, attempt.clues)))),
            writer.say(answer) if is_news else "",
            *unsprung,
            writer.say(f"score.{ordinal(count)}"),
        )

    def _twist(self, twist: Twist) -> str:
        card, target = twist.piece.card, twist.target
        return self._writer.say(
            f"twist.{twist.kind}",
            rival=self._game.players[twist.piece.owner],
            card=quoted(card.name) if card.kind == "event" else _the(card),
            target=_the(target.card) if target else "",
            beat=self._writer.say(f"beat.{twist.talent}") if twist.talent else "",
        )


def _best(twists: list[Twist]) -> list[Twist]:
    """In order, with the challenges and those who fought them kept before the rest."""
    twists = list({(t.kind, (t.target or t.piece).card.id): t for t in twists}.values())
    duels = [twist for twist in twists if twist.talent]
    fought = {piece.id for duel in duels for piece in (duel.piece, duel.target) if piece}
    ranked = sorted(range(len(twists)), key=lambda n: twists[n].piece.id not in fought)
    return [twists[n] for n in sorted(ranked[:MOST_TWISTS])]


def _the(card: Card) -> str:
    return f"the {card.name.lower()}"


def _team(team: Iterable[Card], most: int = MOST_NAMED) -> str:
    """The dearest by name."""
    names = [_the(card) for card in sorted(team, key=lambda card: -card.cost)]
    named = list(dict.fromkeys(names))[:most]
    rest = len(names) - len(named)
    others = "a colleague" if rest == 1 else counted(rest, "colleague")
    return listed([*named, others] if rest else named)
