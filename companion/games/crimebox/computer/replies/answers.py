"""Answers the question that was put, from one version of the murder, or says that it cannot."""

from collections.abc import Callable, Iterable
from random import Random

from companion.games.crimebox.computer import listening, placing
from companion.games.crimebox.computer.phrases import fact, point, say
from companion.games.crimebox.computer.replies import facts, particulars, reasons, yes_or_no
from companion.games.crimebox.computer.replies.asking import sharpened
from companion.games.crimebox.computer.replies.recall import Recall
from companion.games.crimebox.computer.replies.version import Version
from companion.games.crimebox.rules.cards import SUSPECTS, VICTIM
from companion.games.crimebox.rules.court import REMARK_LIMIT
from companion.games.crimebox.talk import lexicon, lines, questions
from companion.games.crimebox.talk.questions import Wanted
from companion.text.english import excerpt
from companion.text.sentences import as_typed

MOST_QUERIES = 2


def reply(version: Version, text: str, filed: str, random: Random) -> str:
    spoken = " ".join([version.speech, *(statement.text for statement in version.statements)])
    question = sharpened(questions.understand(version.board, text, filed, version.accused, spoken))
    if not (listening.can_follow(text) or lexicon.has("english_opening", question.text)):
        return say("reply", "foreign", random)
    recalls = [Recall(version, question, query, random) for query in question.queries]
    parts = _parts(recalls[:MOST_QUERIES])
    sentences = dict.fromkeys(sentence for part in parts for sentence in as_typed(part))
    kept = [sentence for sentence in sentences if not _begins_another(sentence, sentences)]
    return excerpt(" ".join(kept), REMARK_LIMIT - 2)


def _parts(recalls: list[Recall]) -> list[str]:
    first = recalls[0]
    if not first.question.subjects and first.says("trifle"):
        return [first.say("idle")]
    if admitted := _challenged(first):
        direct = particulars.answer(first)[:1] if first.query.wanted == "whether" else []
        return [*direct, *admitted]
    if not first.question.subjects:
        unasked = [first.say("idle")] if first.query.wanted == "about" else first.cannot()
        return particulars.answer(first) or unasked
    return [part for recall in recalls for part in _answer(recall)]


def _begins_another(sentence: str, sentences: Iterable[str]) -> bool:
    """As "Iris killed Hugo." does "Iris killed Hugo because…"."""
    return any(other.startswith(f"{sentence[:-1]} because") for other in sentences)


def _challenged(recall: Recall) -> list[str]:
    """The answer, if the question is about something that the version leaves out or gets wrong."""
    version, board, charge = recall.version, recall.board, recall.question.charge
    for card in recall.cards:
        known = version.account is not None
        if not version.about(card.id) and (card.id == version.flaw or not known):
            if known or card in recall.clues:
                return [recall.say("untold", point=point(board, card.id))]
        elif card.id == version.flaw:
            told = recall.told(card.id)
            printed = lines.meanings(lines.read(board, fact(board, card.id)))
            unsaid = printed - lines.meanings(lines.read(board, " ".join(told)))
            if charge == "contradiction" or unsaid & lines.meanings(recall.question.lines):
                return [*told, recall.say("unsquared", fact=fact(board, card.id))]
    left_out = charge == "omission" and recall.says("addressed")
    if left_out and recall.cards and version.speaker != "lawyer":
        return [recall.say("told"), *recall.told(recall.cards[0].id)]
    return []


def _answer(recall: Recall) -> list[str]:
    defending, wanted = recall.version.speaker == "lawyer", recall.query.wanted
    if particular := particulars.answer(recall):
        return particular
    if defending and (denial := _denial(recall)):
        return denial
    if recall.asks("alibi") or (recall.asks("doing") and not recall.clues):
        return facts.alibi(recall)
    if (
        recall.asks("witness")
        and not recall.asks("which_one")
        and (not recall.clues or wanted == "whether")
    ):
        return facts.witness(recall)
    if recall.asks("proof") and wanted != "whether":
        return [
            *(recall.telling()[:1] if recall.clues else []),
            *facts.proof(recall),
        ] or recall.cannot()
    answer = _ANSWERS[wanted](recall) or recall.cannot()
    if (
        defending
        and wanted != "whether"
        and recall.clues
        and recall.clues[0].kind in ("report", "relation")
    ):
        card = recall.clues[0]
        if placing.against(recall.board, card, recall.version.accused) > 0:
            answer.append(recall.say("no_crime"))
    return answer


def _denial(recall: Recall) -> list[str]:
    """A lawyer does not accept what a question takes for granted about the client."""
    version, line, client = recall.version, recall.query.line, recall.version.accused
    if client in recall.people and recall.asks("confessing"):
        return [recall.say("invented")]
    if recall.person != client or recall.query.wanted in ("whether", "who"):
        return []
    if recall.asks("deed"):
        return [recall.say("did_not_kill", client), *facts.motive(recall)]
    traced = any(lab.of == client for lab in recall.board.of_kind("lab") if recall.thing)
    if not recall.asks("client_acts") or recall.asks("negation"):
        return []
    if (traced and recall.asks("handling")) or (
        recall.query.wanted == "where" and recall.asks("was_somebody")
    ):
        return []
    if recall.cards == facts.places(recall):
        seen = [t for c in facts.reports(recall, client, "seen") for t in recall.told(c.id)]
        return [*facts.whereabouts(recall, client), *seen]
    if (best := recall.best) and recall.cards:
        printed = lines.meanings(lines.read(recall.board, fact(recall.board, recall.cards[0].id)))
        another = best.line.people[:1] != (client,) and recall.cards[0].kind not in _PERSONAL
        deed = line.meanings - printed or recall.cards[0].kind == "observation"
        return [recall.say("denial", client), *recall.telling()] if another and deed else []
    alleged = lines.read(recall.board, version.speech, client)
    is_alleged = any(len(line.meanings & other.meanings) >= 2 for other in alleged)
    return [recall.say("invented")] if is_alleged and not recall.clues else []


def _when(recall: Recall) -> list[str]:
    version, best = recall.version, recall.best
    if version.account and recall.asks("last_seen") and recall.person in SUSPECTS:
        present = version.account.people[recall.person].at_scene
        return [version.account.when] if present else [recall.say("not_that_night", recall.person)]
    if recall.asks("handling") and (touch := facts.touch(recall)):
        return touch
    after = version.comes_after_the_killing(best) if best else None
    ordered = [recall.say("after" if after else "before"), best.text] if best else []
    if after is not None and recall.says("order"):
        return ordered
    if version.account and ((recall.is_of_the_killing and not recall.clues) or not best):
        return [version.account.when, *facts.stopped_watch(recall)]
    if timed := recall.best_with("time"):
        return [timed.text]
    if background := recall.background("when"):
        return background
    return [] if after is None else ordered


def _amount(recall: Recall) -> list[str]:
    counted = recall.best_with("figure")
    if counted and recall.unexplained & counted.line.meanings:
        return [counted.text]
    return recall.background("when") or ([counted.text] if counted and recall.asks("span") else [])


def _where(recall: Recall) -> list[str]:
    account, thing = recall.version.account, recall.thing
    if thing and recall.asks("origin"):
        return facts.origin(recall, thing)
    if recall.asks("fit_in") and recall.cards:
        return recall.telling()
    if account and recall.person and (recall.asks("was_somebody") or recall.asks("spouse")):
        return facts.whereabouts(recall, recall.person)
    if not thing and (weapon := facts.weapon(recall)):
        return weapon
    if account and thing and thing.id in account.things:
        return [account.things[thing.id].where, *recall.told(thing.id)[-1:]]
    if account and (recall.is_of_the_killing or not recall.clues):
        if recall.person and recall.asks("moving"):
            return facts.afterwards(recall, recall.person)
        if recall.is_of_the_killing or recall.asks("of_the_case") or not recall.unexplained:
            return [account.where]
    if placed := recall.best_with("spot"):
        return [placed.text]
    return recall.telling() if recall.cards and recall.cards[0].kind == "observation" else []


def _who(recall: Recall) -> list[str]:
    account, thing = recall.version.account, recall.thing
    if recall.asks("helper") and not recall.clues:
        return facts.helper(recall)
    if not recall.clues and recall.asks("arriving") and (summons := facts.summons(recall)):
        return [statement.text for statement in summons]
    bare = not recall.best and not recall.unexplained
    if not recall.clues and (recall.is_of_the_killing or recall.asks("motive") or bare):
        return [*facts.culprit(recall), *facts.motive(recall)]
    if account and thing and recall.asks("made_out"):
        return facts.origin(recall, thing)
    if thing and recall.asks("origin") and recall.cards[0].kind != "lab":
        return facts.origin(recall, thing)
    if account and thing and thing.id in account.things and recall.asks("handling"):
        return [*facts.handlers(recall, thing), *recall.telling()]
    return recall.telling() if recall.is_covered else []


def _how(recall: Recall) -> list[str]:
    if recall.asks("reasoning") or recall.asks("possible"):
        return _about(recall)
    if recall.is_of_the_killing:
        return [*facts.method(recall), *(t for c in recall.clues[:1] for t in recall.told(c.id))]
    travels = recall.asks("travel") and (recall.asks("somebody_acts") or recall.asks("they"))
    if recall.asks("getting_in") and recall.asks("a_home") and recall.version.account:
        return [recall.say("spare_key"), *recall.telling()[-1:]]
    if travels and not recall.thing:
        return facts.journey(recall, recall.person or recall.version.culprit)
    if recall.asks("acquainted") and not recall.clues and (tie := facts.tie(recall)):
        return tie
    if recall.cards and recall.cards[0].kind == "lab":
        return [statement.text for statement in recall.version.about(recall.cards[0].id)]
    return recall.telling()


def _what(recall: Recall) -> list[str]:
    if recall.asks("quoting") and not recall.best_with("speaking"):
        return []
    if recall.asks("motive") and not recall.thing:
        return reasons.answer(recall)
    if recall.person and recall.asks("afterwards") and not recall.clues:
        return facts.afterwards(recall, recall.person)
    if recall.is_of_the_killing and not recall.clues and not recall.asks("part"):
        return facts.method(recall)
    account, thing = recall.version.account, recall.thing
    if account and thing and thing.id in account.things and recall.asks("fate"):
        return [*recall.telling(), account.things[thing.id].where]
    if recall.asks("what_over") and (background := recall.background("why")):
        return background
    if recall.asks("acquainted") and not recall.clues and (tie := facts.tie(recall)):
        return tie
    if recall.asks("which_one") and not recall.is_of_the_killing and not recall.asks("part"):
        return []
    return _about(recall) if recall.clues or recall.is_covered or recall.asks("part") else []


def _about(recall: Recall) -> list[str]:
    subjects = recall.question.subjects
    if recall.cards and recall.best:
        doubted = recall.question.charge == "contradiction" and recall.version.speaker != "lawyer"
        return [*([recall.say("standing")] if doubted else []), *recall.telling()]
    if "motive" in subjects or "method" in subjects:
        return facts.motive(recall) if "motive" in subjects else facts.method(recall)
    if recall.best and len(recall.query.line.meanings & recall.best.line.meanings) > 1:
        return recall.telling()
    if recall.person not in ("", VICTIM, recall.version.culprit):
        return [*facts.part(recall, recall.person), *recall.telling()]
    general = not recall.query.line.meanings or recall.asks("that_night") or recall.asks("killing")
    return recall.telling() or ([*facts.motive(recall), *facts.method(recall)] if general else [])


_PERSONAL = ("report", "relation", "lab")
_ANSWERS: dict[Wanted, Callable[[Recall], list[str]]] = {
    "why": reasons.answer,
    "when": _when,
    "amount": _amount,
    "where": _where,
    "who": _who,
    "how": _how,
    "what": _what,
    "about": _about,
    "whether": yes_or_no.answer,
}
