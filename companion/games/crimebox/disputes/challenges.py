"""The arbiter's opinion on a challenge: on that card, and on the grounds that were given."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.disputes import rulebook
from companion.games.crimebox.disputes.casting import castings
from companion.games.crimebox.disputes.opinions import opinion_on, status_of
from companion.games.crimebox.rules.cards import PEOPLE, Board, Case
from companion.games.crimebox.rules.check import WORDS_LIMIT, Query
from companion.games.crimebox.rules.hearing import Challenge, Hearing
from companion.games.crimebox.rules.opinion import CloseLook, Opinion
from companion.games.crimebox.rules.ruling import Objection, Ruling, Span, Status
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.text.sentences import fold, split
from companion.text.words import stems

# Grounds that the rules do not allow: how they are put, the kind of card if only one, the answer.
_GROUNDS = (
    (
        r"\bhow\b.{0,60}\b(?:g[eo]ts?|end\w* up|c[oa]me to be|wound up|arrived?)\b"
        r"|\bwhy\b.{0,40}\b(?:there|home|house|flat|place)\b|\bwho (?:put|took|brought|moved)\b",
        "evidence",
        rulebook.JOURNEY,
    ),
    (
        r"far.?fetched|ridiculous|absurd|un(?:likely|realistic|believable)|implausible|stupid|silly"
        r"|\b(?:nobody|no ?one|who) would|would never|ma[dk]\w* (?:\w+ )?up\b|invent|coincidence"
        r"|(?:not|n'?t) (?:realistic|believ|buy)|convenient|not on (?:the|any) (?:board|card)",
        "",
        rulebook.INVENTION,
    ),
    (r"\b(?:job|occupation|profession|for a living)\b", "identity", rulebook.OCCUPATION),
    (
        r"(?:never|n'?t|not) (?:\w+ )?(?:sa(?:y|ys|id)|use[ds]?|mention\w*|name[ds]?)\b"
        r"|the word|only said|just said|not the same",
        "",
        rulebook.WORDING,
    ),
    (
        r"\b(?:lie[ds]?|lying|claim\w*|pretend\w*|plann\w+|told the (?:police|cops))\b",
        "",
        rulebook.HEARSAY,
    ),
    (
        r"\b(?:changed?|corrected|first (?:\w+ )?said|at first|took (?:\w+ )?back)\b",
        "",
        rulebook.LAST_WORD,
    ),
)
_ARGUING = stems("said says say told tell story card never explain mention didn't doesn't can't")
_FIRST_TOLD = {
    "missing": "As first told, the story left this out.",
    "contradicted": "As first told, the story went against this.",
    "doubtful": "As first told, the story left this in doubt.",
}
_KINDEST_FIRST: tuple[Status, ...] = ("explained", "doubtful", "missing", "contradicted")
_LOOKS = {
    "explained": "Read by themselves, the challenged words do not go against the card.",
    "doubtful": "By themselves the challenged words are unclear, but the story settles them.",
}


def opinion_of(hearing: Hearing, challenge: Challenge) -> Opinion | None:
    """None until the teller's reply has been read, or the table has decided without one."""
    ruling, about = hearing.ruling, challenge.objection.about
    is_heard = challenge.replies and challenge.replies[-1] < len(hearing.rulings)
    if ruling is None or not (is_heard or challenge.decision):
        return None
    opinion = opinion_on(hearing.board, ruling, about)
    if first := _mended(hearing, challenge, ruling):
        return _after_mending(opinion, first, challenge.look)
    if opinion.status == "explained" and challenge.look:
        opinion = _after_look(hearing.board, about, opinion, challenge.look)
    if opinion.status == "doubtful":
        for name in [o.name for o in ruling.objections if o.name][:1]:
            opinion = replace(opinion, reason=f"{opinion.reason} It may turn on who {name} is.")
    if opinion.status in ("explained", "doubtful"):
        rules = (*_answers_to(hearing.board, challenge.objection), *opinion.rules)
        opinion = replace(opinion, rules=tuple(dict.fromkeys(rules)))
    return opinion


def _mended(hearing: Hearing, challenge: Challenge, ruling: Ruling) -> Status | None:
    """How the point stood at first, if it has been explained by words that a reply added."""
    about = challenge.objection.about
    if not any(a.added for a in challenge.answers) or status_of(ruling, about) != "explained":
        return None
    first = status_of(hearing.rulings[challenge.replies[0] - 1], about)
    return None if first == "explained" else first


def _after_mending(opinion: Opinion, first: Status, look: CloseLook | None) -> Opinion:
    """Beside its question, even "yes I did" can pass for an answer."""
    if look and look.status in ("missing", "contradicted"):
        reason = f"{_FIRST_TOLD[first]} By itself, the reply does not seem to explain the card."
        return replace(opinion, status="doubtful", reason=reason, spans=(look.span,))
    rule = rulebook.LAST_WORD if first == "contradicted" else rulebook.ANSWERS
    reason = f"{_FIRST_TOLD[first]} The reply mends it."
    return replace(opinion, reason=reason, rules=(*opinion.rules, rule))


def _after_look(board: Board, about: str, opinion: Opinion, look: CloseLook) -> Opinion:
    spans = tuple(sorted({*opinion.spans, look.span}))
    if look.status in _LOOKS:
        return replace(opinion, reason=f"{opinion.reason} {_LOOKS[look.status]}", spans=spans)
    reason = (
        "Read by themselves, the challenged words go against the card, but in the whole story they"
        " do not seem to. Are they a fact of the story, and the teller's last word?"
    )
    against = rulebook.rules_for(board[about].kind, "contradicted")
    return Opinion("doubtful", reason, spans, (*against, rulebook.HEARSAY, rulebook.LAST_WORD))


def _answers_to(board: Board, objection: Objection) -> Iterator[str]:
    card, grounds = board.get(objection.about), fold(objection.question)
    kind = card.kind if card else ""
    rules = [r for how, only, r in _GROUNDS if only in ("", kind) and re.search(how, grounds)]
    for rule in rules[:1]:
        yield rule
        if card and kind == "evidence" and rule == rulebook.WORDING and len(stems(card.text)) > 1:
            yield rulebook.ADJECTIVE


def close_looks(hearing: Hearing, ruling: Ruling, arbiter: Arbiter) -> tuple[CloseLook, ...]:
    """For the challenges to cards whose replies `ruling` has just read."""
    looks = []
    for n, challenge in enumerate(hearing.challenges):
        card = hearing.board.get(challenge.objection.about)
        if not card or challenge.by_arbiter or len(hearing.rulings) not in challenge.replies:
            continue
        if _mended(hearing, challenge, ruling):
            span = [answer.span for answer in challenge.answers if answer.added][-1]
            query = Query.on(hearing.board, card, hearing.story[slice(*span)][:WORDS_LIMIT])
            found = {arbiter.glance(way.request()).cards[card.id].status for way in castings(query)}
            looks.append(CloseLook(n, span, next(s for s in _KINDEST_FIRST if s in found)))
        elif len(challenge.replies) == 1 and (aimed := _aimed_at(hearing, challenge)):
            start, span = aimed
            case = Case(hearing.board, hearing.story[start : span[1]])
            request = RulingRequest(case, partial=True, outsiders=hearing.outsiders)
            finding = arbiter.glance(request).cards[card.id]
            is_of_it = any(start + end > span[0] for _, end in finding.spans)
            looks.append(CloseLook(n, span, finding.status if is_of_it else "explained"))
    return tuple(looks)


def _aimed_at(hearing: Hearing, challenge: Challenge) -> tuple[int, Span] | None:
    """The sentence, after the start of the one before it, which its pronouns may need."""
    board, story = hearing.board, hearing.story
    printed = stems(board.describe(board[challenge.objection.about]))
    names = stems(" ".join(name for p in PEOPLE for name in (board[p].name, *board[p].aka)))
    own = stems(challenge.objection.question) - printed - names - _ARGUING
    end = min((a.span[0] for a in challenge.answers if a.added), default=len(story))
    spans = [sentence.span for sentence in split(story[:end])]

    def likeness(n: int) -> int:
        said = stems(story[slice(*spans[n])])
        return (shared := len(own & said)) and shared + bool((printed - names) & said)

    best = max(range(len(spans)), key=likeness, default=None)
    if best is None or likeness(best) < 2:
        return None
    return spans[max(best - 1, 0)][0], spans[best]
