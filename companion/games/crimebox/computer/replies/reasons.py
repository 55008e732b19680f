"""Answers a question that asks why."""

from companion.games.crimebox.computer.replies import facts
from companion.games.crimebox.computer.replies.recall import Recall
from companion.games.crimebox.computer.replies.version import Statement
from companion.games.crimebox.rules.cards import VICTIM
from companion.games.crimebox.talk import lexicon


def answer(recall: Recall) -> list[str]:
    version, person, best = recall.version, recall.person, recall.best
    others = [p for p in recall.query.line.people if p not in (VICTIM, version.culprit)]
    passed_over = recall.asks("negation") or not recall.clues
    if others and version.speaker != "lawyer" and recall.asks("comparing") and passed_over:
        return [*facts.part(recall, others[0]), *facts.proof(recall)[1:]]
    if person in others and not recall.clues and recall.is_of_the_killing:
        return [*facts.part(recall, person), *facts.motive(recall)]
    if recall.asks("comparing") and not recall.cards and not (best and recall.asks("police")):
        return facts.proof(recall)
    if recall.asks("in_the_dock") and version.speaker != "lawyer" and recall.clues:
        return [*recall.told(recall.clues[0].id)[:1], *facts.proof(recall)]
    in_passing = best and not recall.asks("killing") and recall.unexplained & best.line.meanings
    of_the_crime = (recall.is_of_the_killing and not in_passing) or recall.asks("motive")
    if of_the_crime and not recall.thing and recall.cards[:1] != facts.places(recall):
        own = [text for card in recall.clues[:1] for text in recall.told(card.id)]
        return [*facts.motive(recall), *own]
    if not recall.clues and recall.cards[:1] == facts.places(recall) and version.account:
        summons = facts.summons(recall)
        if person == VICTIM or any(lexicon.has("reason", s.line.text) for s in summons):
            return [statement.text for statement in summons]
        return [recall.say("purpose.place"), *(statement.text for statement in summons[:1])]
    if version.account and recall.asks("why_not") and not (best and _is_negative(best)):
        return [_omission(recall), *recall.bearing()]
    if best is None:
        vague = not recall.query.line.meanings or "motive" in recall.question.subjects
        return facts.motive(recall) if vague else []
    if not recall.unexplained and (background := recall.background("why")):
        return background
    if _gives_a_reason(best, recall):
        return recall.telling()
    reasoned = recall.best_with("reason")
    if reasoned and reasoned != best and not recall.unexplained & best.line.meanings:
        told = recall.telling()
        return told if reasoned.text in told else [reasoned.text]
    return facts.purpose(recall, best)


def _gives_a_reason(statement: Statement, recall: Recall) -> bool:
    """In "A, so B" there is a reason for B, and none for A."""
    text = statement.line.text
    if (so := lexicon.pattern("therefore").search(text)) is None:
        return lexicon.has("reason", text)
    cause, effect = statement.line.part(0, so.start()), statement.line.part(so.end())
    asked = recall.query.line.meanings
    return len(asked & effect.meanings) >= len(asked & cause.meanings) or lexicon.has(
        "reason", cause.text
    )


def _is_negative(statement: Statement) -> bool:
    return lexicon.has("negation", statement.line.text)


def _omission(recall: Recall) -> str:
    """Why somebody did not do a thing."""
    person, culprit = recall.person or recall.version.culprit, recall.version.culprit
    phrase = {culprit: "thoughtless", VICTIM: "needless"}.get(person, "no_need")
    return recall.say(f"purpose.{phrase}", person)
