"""Answers a question that asks whether something is so."""

from companion.games.crimebox.computer.replies import facts
from companion.games.crimebox.computer.replies.recall import Recall
from companion.games.crimebox.computer.storyteller import Account, lore
from companion.games.crimebox.rules.cards import SCENE, SUSPECTS, VICTIM
from companion.games.crimebox.talk import lexicon, lines
from companion.games.crimebox.talk.lines import Line

_BORNE_OUT = 0.6  # of a question's words, if a statement says the same thing
_FRAME = Line("", " ".join(lexicon.words("framing")), ()).meanings
_REACH = 4  # words after a "not" that it denies

Finding = tuple[bool, list[str]]  # whether it is so, and the grounds


def answer(recall: Recall) -> list[str]:
    account = recall.version.account
    if recall.asks("proof") and not recall.clues and not recall.asks("certain"):
        grounds = facts.proof(recall)
        return grounds if recall.version.speaker == "lawyer" else [recall.say("yes"), *grounds[1:]]
    if recall.asks("either") or recall.asks("bearing"):
        return _one_or_the_other(recall)
    if account and recall.says("chance") and (chance := _chance(recall, account)):
        return chance
    put_back = recall.asks("certain") and recall.version.speaker != "lawyer"
    if put_back and recall.best and not recall.asks("killing"):
        return [recall.say("sure"), *recall.telling()]
    checks = (_of_the_crime, _of_guilt, _of_an_object, _of_people) if account else ()
    findings = (account and check(recall, account) for check in checks)
    if (found := next(filter(None, findings), None) or _by_the_words(recall)) is None:
        return [recall.say("not_so"), *recall.bearing()] if account else []
    is_so, grounds = found
    if recall.asks("disputing"):
        return [recall.say("undisputed" if is_so else "yes"), *grounds]
    if _denies(recall.query.line, recall.query.line.meanings, asked=True):
        return [recall.say("no" if is_so else "right"), *grounds]
    return [recall.say("yes" if is_so else "no"), *grounds]


def _one_or_the_other(recall: Recall) -> list[str]:
    if recall.asks("mishap"):
        return facts.culprit(recall)
    if recall.thing and (recall.asks("owning") or recall.asks("alternatives")):
        return facts.origin(recall, recall.thing)
    return recall.telling()


def _chance(recall: Recall, account: Account) -> list[str]:
    """What looks bad for somebody innocent is chance, unless the culprit arranged it."""
    card = recall.clues[0].id if recall.clues else recall.question.filed
    if not (told := recall.version.about(card)):
        return []
    arranged = any(statement.line.people[:1] == (account.culprit,) for statement in told)
    return [recall.say("no_chance" if arranged else "chance"), *recall.told(card)]


def _suspect(recall: Recall) -> str:
    return next((person for person in recall.query.line.people if person in SUSPECTS), "")


def _names_a_clue(recall: Recall) -> bool:
    return any(card in recall.clues for card in recall.named_cards)


def _of_the_crime(recall: Recall, account: Account) -> Finding | None:
    """Its weapon, and whether it was planned, or done alone."""
    if _suspect(recall) not in ("", account.culprit):
        return None
    if (thing := recall.thing) and (recall.is_of_the_killing or recall.asks("used_on")):
        return thing.id == account.how.weapon, [account.how.text, *recall.told(thing.id)]
    if not recall.clues and (recall.asks("intent") or recall.asks("mishap")):
        planned = account.plot in facts.PLANNED
        is_so = planned if recall.asks("intent") else account.plot == "accident"
        return is_so, [account.who, recall.say("planned" if planned else "unplanned")]
    if not _names_a_clue(recall) and recall.asks("helper"):
        helped = any(part.role == "accomplice" for part in account.people.values())
        return helped != recall.asks("alone"), facts.helper(recall)
    return None


def _of_guilt(recall: Recall, account: Account) -> Finding | None:
    named = _suspect(recall)
    suspect = named or next((p for p in recall.people if p in SUSPECTS), recall.version.accused)
    guilty, part = suspect == account.culprit, account.people[suspect].part
    if recall.asks("motive"):
        return guilty, [*([] if guilty else [recall.say("no_motive", suspect)]), account.why.text]
    if recall.asks("framing") and not guilty:
        return account.plot == "frame" and account.people[suspect].role == "suspected", [part]
    if recall.asks("implicating"):
        return guilty, [part, *recall.telling()[:2]]
    if named and recall.asks("killing") and (recall.asks("possible") or not _names_a_clue(recall)):
        clue = recall.telling()[:1] if recall.clues else []
        return guilty != recall.asks("innocent"), [part, account.who, *clue]
    return None


def _of_an_object(recall: Recall, account: Account) -> Finding | None:
    person, thing = recall.person, recall.thing
    if not person or thing is None or thing.id not in account.things:
        return None
    if recall.asks("owning"):
        return person == facts.owner(recall, thing), recall.telling()[:2]
    if not recall.asks("handling"):
        return None
    grounds = facts.touch(recall) or recall.telling()
    if recall.asks("possible") and person == account.culprit:  # an innocent touch is suggested
        return False, [*recall.told(thing.id)[:1], *grounds]
    return person in account.things[thing.id].handlers, grounds


def _of_people(recall: Recall, account: Account) -> Finding | None:
    """Whether somebody was at the scene, or knew another."""
    if not (person := recall.person) or _names_a_clue(recall):
        return None
    if recall.asks("present") or any(card.kind == "place" for card in recall.named_cards):
        if recall.is_of_the_killing and person == VICTIM:
            return True, [account.where]
        return account.people[person].at_scene, facts.whereabouts(recall, person)
    if recall.asks("acquainted") and (tie := facts.tie(recall)):
        pair = set(list(dict.fromkeys(recall.query.line.people))[:2])
        ties = [lore.key(c) for c in recall.board.of_kind("relation") if set(c.between) == pair]
        return (bool(ties) or pair == {account.culprit, VICTIM}) and "strangers" not in ties, tie
    return None


def _by_the_words(recall: Recall) -> Finding | None:
    """Whether one statement, or the card itself, says what the question does."""
    board, line, version = recall.board, recall.query.line, recall.version
    grounds, asked = recall.telling(), recall.unexplained - _FRAME
    sources = [statement.line for _, statement in recall.ranked[:3]]
    for card in recall.named_cards:
        if card.id != version.flaw:
            sources[:0] = lines.read(board, board.describe(card), version.accused)
    puts_a_card = any(recall.asks(name) for name in ("tag", "granting", "disputing"))
    if recall.named_cards and puts_a_card and len(asked) == 1:  # the card, in other words
        asked = frozenset()
    for source in sources if asked or recall.named_cards else ():
        borne_out = len(asked & source.meanings) >= _BORNE_OUT * len(asked)
        if borne_out and set(line.people) <= set(source.people) and _same_way(recall, source):
            return not (_denies(source, line.meanings) or _only_meant(source, line)), grounds
    return (True, grounds) if grounds and recall.asks("certain") else None


def _same_way(recall: Recall, source: Line) -> bool:
    """Whether the two agree on who did it, and on where a thing was."""
    line, thing = recall.query.line, recall.thing
    if thing and lexicon.has("at_the_scene", line.text):
        account = recall.version.account
        held = account.things.get(thing.id) if account else None
        return (held.ends_at if held else thing.at) == SCENE
    one_way = [card for card in recall.named_cards if card.one_way]
    if one_way and one_way[0].id != recall.version.flaw and len(set(line.people)) > 1:
        return (line.people[0] == one_way[0].between[0]) != recall.asks("passive")
    acts = recall.asks("somebody_acts") and bool(source.people)
    return not acts or line.people[0] == source.people[0]


def _only_meant(source: Line, asked: Line) -> bool:
    """Whether what is asked about was only offered or threatened."""
    meant = lexicon.pattern("unfulfilled").search(source.text)
    if meant is None or source.part(*meant.span()).meanings & asked.meanings:
        return False
    return bool(
        Line("", " ".join(source.text[meant.end() :].split()[:1]), ()).meanings & asked.meanings
    )


def _denies(line: Line, words: frozenset[str], *, asked: bool = False) -> bool:
    """Whether a "not" comes just before one of these words. "Is it not so?" denies nothing."""
    text = lexicon.pattern("idle_negation").sub("", line.text) if asked else line.text
    return any(
        Line("", " ".join(text[match.end() :].split()[:_REACH]), ()).meanings & words
        for match in lexicon.pattern("negation").finditer(text)
    )
