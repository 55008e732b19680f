"""What every version of a murder is asked for. Each is empty where the version is silent."""

from companion.games.crimebox.computer import placing
from companion.games.crimebox.computer.phrases import fact, point
from companion.games.crimebox.computer.replies.recall import Recall
from companion.games.crimebox.computer.replies.version import Statement
from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.rules.cards import VICTIM, Card
from companion.games.crimebox.talk import lexicon, lines
from companion.games.crimebox.talk.mentions import cards_in
from companion.text.english import listed

PLANNED = ("frame", "league", "revenge", "devotion", "wrong_victim")


def culprit(recall: Recall) -> list[str]:
    account = recall.version.account
    return [account.who if account else recall.say("guilty")]


def motive(recall: Recall) -> list[str]:
    account = recall.version.account
    return [account.why.text] if account else recall.told("motive")


def method(recall: Recall) -> list[str]:
    account = recall.version.account
    return [account.how.text] if account else recall.told("method")


def part(recall: Recall, person: str) -> list[str]:
    if account := recall.version.account:
        return [account.people[person].part, account.people[person].where]
    return [s.text for s in recall.version.statements if person in s.line.people][:2]


def reports(recall: Recall, person: str, *keys: str) -> list[Card]:
    return [c for c in recall.board.of_kind("report") if c.about == person and lore.key(c) in keys]


def whereabouts(recall: Recall, person: str) -> list[str]:
    if (account := recall.version.account) is None:
        return []
    about_that_night = reports(recall, person, "seen", "dinner")
    told = [
        text for card in about_that_night for text in recall.told(card.id) if card in recall.cards
    ]
    return [account.people[person].where, *told]


def alibi(recall: Recall) -> list[str]:
    person = next(iter(recall.people), recall.version.accused)
    if not (where := whereabouts(recall, person)):
        return recall.cannot()
    unvouched = recall.query.wanted in ("who", "whether") and not reports(recall, person, "dinner")
    return [*([recall.say("no_alibi")] if unvouched else []), *where]


def proof(recall: Recall) -> list[str]:
    """Traces and objects come before what is only said of the culprit."""
    version, board = recall.version, recall.board
    links = version.account.links if version.account else ()
    exposing = {link.cause for link in links if link.kind == "exposes"}

    def weight(card: Card) -> float:
        against = placing.against(board, card, version.culprit)
        is_solid = against > 0 and card.kind != "relation"
        return against + (3 if is_solid else 0) + (2.5 if card.id in exposing else 0)

    cards = sorted((c for c in board if weight(c) > 0 and c.id != version.flaw), key=weight)
    told = [text for card in reversed(cards) for text in recall.told(card.id)[-1:]]
    texts = [text for text in told if board.name(version.culprit) in text][:2] or motive(recall)
    opening = recall.say("no_burden" if version.speaker == "lawyer" else "evidence")
    return [opening, *texts] if texts else []


def false_trail(recall: Recall) -> list[str]:
    """What made an innocent person look guilty."""
    links = recall.version.account.links if recall.version.account else ()
    told = (recall.told(link.cause)[-1:] for link in links if link.kind == "misleads")
    return list(dict.fromkeys(text for texts in told for text in texts))[:2]


def witness(recall: Recall) -> list[str]:
    version = recall.version
    seen = [t for card in reports(recall, version.accused, "seen") for t in recall.told(card.id)]
    if seen and recall.asks("lying"):
        return [recall.say("no"), *seen]
    if version.speaker == "lawyer" and not recall.is_of_the_killing:
        return [*(seen or [recall.say("no_alibi")]), *whereabouts(recall, version.accused)]
    if recall.clues and not recall.is_of_the_killing:
        return [recall.say("unseen"), *recall.telling()[:1]]
    own = seen if version.accused == version.culprit else []
    is_so = bool(own) and not recall.is_of_the_killing
    verdict = [recall.say("yes" if is_so else "no")] if recall.query.wanted == "whether" else []
    if is_so:
        return [*verdict, *own]
    return [*verdict, recall.say("no_eyewitness"), *(own or proof(recall))]


def helper(recall: Recall) -> list[str]:
    if (account := recall.version.account) is None:
        return []
    helpers = [person.part for person in account.people.values() if person.role == "accomplice"]
    return helpers or [recall.say("alone")]


def handlers(recall: Recall, thing: Card) -> list[str]:
    account = recall.version.account
    people = account.things[thing.id].handlers if account else ()
    words = {
        "names": listed(map(recall.board.name, people)),
        "point": point(recall.board, thing.id),
    }
    return [recall.say("handled", **words)] if people else []


def touch(recall: Recall) -> list[str]:
    """How the person who is asked about left a trace on the object."""
    pair = (recall.thing.id if recall.thing else "", recall.person)
    labs = [lab.id for lab in recall.board.of_kind("lab") if (lab.on, lab.of) == pair]
    return [text for lab in labs for text in recall.told(lab)[:1]]


def origin(recall: Recall, thing: Card) -> list[str]:
    """Who first had an object, and where they got it."""
    labs = [lab.id for lab in recall.board.of_kind("lab") if lab.on == thing.id]
    statements = [s for about in (thing.id, *labs) for s in recall.version.about(about)]
    kind = "ownership" if recall.asks("whose") else "source"
    sourced = [s.text for s in statements if lexicon.has(kind, s.line.text)]
    if kind == "ownership" and recall.version.account and (whose := owner(recall, thing)):
        said = recall.say("owner", whose, point=point(recall.board, thing.id))
        return [said, *(sourced or [s.text for s in statements])[:1]]
    if sourced or not (statements and statements[0].line.people and recall.version.account):
        return sourced[:2]
    words = {
        "point": point(recall.board, thing.id),
        "seller": lore.writing(thing).get("stranger", ""),
    }
    phrase = "origin" if words["seller"] else "owner"
    return [recall.say(phrase, owner(recall, thing), **words), statements[0].text]


def weapon(recall: Recall) -> list[str]:
    """Where the weapon came from or went, if that is what is asked. No card need show it."""
    account, used = recall.version.account, recall.version.about("method")
    named = recall.unexplained & lines.meanings(tuple(statement.line for statement in used))
    meant = recall.says("a_weapon") or (named and not recall.is_of_the_killing)
    if account is None or not meant or (recall.person and not recall.asks("origin")):
        return []
    if account.how.weapon and recall.asks("origin"):
        return origin(recall, recall.board[account.how.weapon])
    if held := account.things.get(account.how.weapon):
        return [held.where]
    source = "to_hand" if account.plot in ("quarrel", "accident") else "brought"
    return [recall.say(source if recall.asks("origin") else "no_weapon"), account.how.text]


def owner(recall: Recall, thing: Card) -> str:
    """Whoever the story says that an object belongs to, or else first has it."""
    labs = [lab.id for lab in recall.board.of_kind("lab") if lab.on == thing.id]
    for statement in (s for about in (thing.id, *labs) for s in recall.version.about(about)):
        if named := lexicon.pattern("belonging").search(statement.line.text):
            return statement.line.part(named.start()).people[0]
    return next((p for s in recall.version.about(thing.id) for p in s.line.people), "")


def is_moving(statement: Statement) -> bool:
    """Whether somebody puts a thing somewhere in it."""
    return bool(statement.line.people) and lexicon.has("moved", statement.line.text)


def places(recall: Recall) -> list[Card]:
    return recall.board.of_kind("place")[:1] or [Card("", "place")]


def summons(recall: Recall) -> list[Statement]:
    """How the two came to meet where they did."""
    version, place = recall.version, places(recall)[0].id
    earlier = (s for s in version.statements if version.comes_after_the_killing(s) is False)
    return [s for s in earlier if place in cards_in(recall.board, s.line)][:2]


def stopped_watch(recall: Recall) -> list[str]:
    watches = [c for c in recall.board.of_kind("observation") if lore.key(c) == "watch"]
    return [text for card in watches for text in recall.told(card.id)]


def tie(recall: Recall) -> list[str]:
    if len(people := list(dict.fromkeys(recall.query.line.people))) < 2:
        return []
    cards = [c for c in recall.board.of_kind("relation") if set(c.between) == set(people[:2])]
    told = [text for card in cards for text in recall.told(card.id)]
    if cards or set(people[:2]) == {recall.version.culprit, VICTIM}:
        stated = [recall.say("fact", fact=fact(recall.board, card.id)) for card in cards]
        return told or stated or motive(recall)
    a, b = map(recall.board.name, people[:2])
    return [recall.say("no_tie", a=a, b=b)]


def journey(recall: Recall, person: str) -> list[str]:
    """Nobody in the storyteller's plots drives."""
    version = recall.version
    if version.account is None or not version.account.people[person].at_scene:
        return whereabouts(recall, person) or recall.telling()
    if recall.asks("getting_in"):
        forced = [s.text for s in version.statements if lexicon.has("way_in", s.line.text)]
        return forced[:1] or [recall.say("unlocked"), *(s.text for s in summons(recall)[:1])]
    own = (s for s in version.statements if s.line.people[:1] == (person,))
    if ways := [s.text for s in own if lexicon.has("conveyance", s.line.text)]:
        return ways[:1]
    told = recall.telling() if recall.clues else [s.text for s in summons(recall)[:1]]
    return [recall.say("on_foot", person), *told]


def afterwards(recall: Recall, person: str) -> list[str]:
    version = recall.version
    later = [s for s in version.statements if version.comes_after_the_killing(s)]
    own = [s.text for s in later if s.line.people[:1] == (person,)]
    return own[:3] if person == version.culprit else whereabouts(recall, person)


def purpose(recall: Recall, deed: Statement) -> list[str]:
    """Why somebody did a thing follows from their role, and from when they did it."""
    version = recall.version
    if (account := version.account) is None or not deed.line.people:
        return []
    named = recall.asks("why_somebody") and recall.person in deed.line.people
    who = recall.person if named else deed.line.people[0]
    after = version.comes_after_the_killing(deed)
    kinds = {link.kind for link in account.links if link.cause in deed.cards}
    role = account.people[who].role
    if role == "killer" and "motive" in kinds:
        return [deed.text, *motive(recall)]
    if role == "killer" and not after:
        phrase = "ensnare" if account.plot in PLANNED else "prepare"
    elif role == "killer":
        phrase = "blame" if "misleads" in kinds else "conceal"
    elif role == "suspected" and not recall.asks("comparing"):
        return recall.telling()
    elif role == "suspected":
        phrase = "police"
    elif role == "victim":
        phrase = "upper_hand"
    else:
        phrase = "help" if role == "accomplice" else "inquire"
    if phrase == "inquire":
        who = next((p for p, part in account.people.items() if part.role == "witness"), who)
    return [recall.say(f"purpose.{phrase}", who), *recall.telling()]
