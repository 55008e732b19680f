"""What a ruling says about one point, with the reason, the words and the rule."""

from collections.abc import Callable

from companion.games.crimebox.arbiter.claims import ELSEWHERE, REVERSED
from companion.games.crimebox.disputes.rulebook import rules_for
from companion.games.crimebox.rules.cards import SCENE, UNKNOWN, Board, Card, the
from companion.games.crimebox.rules.opinion import Opinion
from companion.games.crimebox.rules.ruling import Ruling, StatedClaim, Status

Namer = Callable[[str], str]

# Why a point is explained, missing and contradicted.
_REASONS = {
    "identity": (
        "{who} has a part",
        "{who} is given no part",
        "what is said of {who} is not what the card says",
    ),
    "place": (
        "the death or the body is put there",
        "nothing puts the death or the body there",
        "the body is left somewhere else",
    ),
    "observation": (
        "the words account for what was observed",
        "nothing accounts for what was observed",
        "the words go against what was observed",
    ),
    "autopsy": (
        "that way of dying gives this finding",
        "no way of dying is told that gives this finding",
        "that death does not give this finding",
    ),
    "evidence": (
        "the words give {thing} a part",
        "the words give {thing} no part",
        "the words go against {thing} being found {found}",
    ),
    "lab": (
        "the words show how {trace} got on {thing}",
        "nothing shows how {trace} got on {thing}",
        "the words rule out {trace} on {thing}",
    ),
    "report": (
        "the words state or use this fact about {who}",
        "nothing states or uses this fact about {who}",
        "the words go against what is reported of {who}",
    ),
    "relation": (
        "the words state or use this tie",
        "nothing states or uses this tie",
        "the words go against this tie",
    ),
    "culprit": ("the story settles on {who}", "the story settles on no suspect", ""),
    "motive": ("the killer has a reason", "no reason is given that grows out of a card", ""),
    "method": ("the story tells how it was done", "nothing tells how it was done", ""),
    "coherence": ("the story agrees with itself", "the story does not hold together", ""),
}


def status_of(ruling: Ruling, about: str) -> Status:
    if about in ruling.cards:
        return ruling.cards[about].status
    objection = next((o for o in ruling.objections if o.about == about), None)
    if objection is None:
        return "explained"
    if not objection.sure:
        return "doubtful"
    return "contradicted" if about == "coherence" else "missing"


def opinion_on(board: Board, ruling: Ruling, about: str, name: Namer | None = None) -> Opinion:
    """`name` gives what a person is called, if that is not their name on the board."""
    status, card = status_of(ruling, about), board.get(about)
    subject = card.kind if card else about
    facts = _facts(board, card, ruling, name or board.name)
    told, untold, denied = (text.format_map(facts) for text in _REASONS[subject])
    flaw = _particular_flaw(ruling.claims, card, facts, name or board.name, denied) if card else ""
    doubt = f"the arbiter cannot tell whether {told}"
    if flaw:
        doubt = f"the arbiter is not sure, but it may be that {flaw}"
    elif any((claim.kind, claim.card) == ("mention", about) for claim in ruling.claims):
        doubt = f"it seems that {told}, but the arbiter is not sure that all of it fits the card"
    reason = {
        "explained": told,
        "missing": flaw if flaw.startswith("the words only") else untold,
        "contradicted": flaw or denied or untold,
        "doubtful": doubt,
    }[status]
    if card:
        spans = ruling.cards[about].spans
    else:
        raised = [span for o in ruling.objections if o.about == about for span in o.spans]
        spans = tuple(raised or [s for c in ruling.claims if c.kind == about for s in c.spans[:1]])
    return Opinion(status, f"{reason[0].upper()}{reason[1:]}.", spans, rules_for(subject, status))


def _facts(board: Board, card: Card | None, ruling: Ruling, name: Namer) -> dict[str, str]:
    if card is None:
        return {"who": name(ruling.culprit) if ruling.culprit else "one suspect"}
    facts = {"thing": the(board[card.on].text if card.on else card.text)}
    if card.kind == "evidence":
        facts["found"] = _where(card.at, name)
    elif card.kind == "lab":
        owner = "an unknown person" if card.of == UNKNOWN else name(card.of)
        facts["trace"] = f"{owner}'s {'DNA' if card.sample == 'dna' else 'fingerprints'}"
    elif card.kind in ("identity", "report"):
        facts["who"] = name(card.about or card.id)
    return facts


def _particular_flaw(
    claims: tuple[StatedClaim, ...], card: Card, facts: dict[str, str], name: Namer, denied: str
) -> str:
    """What the claims hold against the card, if anything."""
    for claim in claims:
        if (claim.kind, claim.card, claim.value) == ("no_contact", card.on, card.of):
            return denied
        if claim.card != card.id:
            continue
        if claim.kind == "whereabouts" and claim.value not in (None, card.at):
            left = _where(claim.value or ELSEWHERE, name)
            return f"the words leave {facts['thing']} {left}, and not {facts['found']}"
        if claim.kind == "denial":
            return _instead(card, claim.value, name) or denied
    if any((claim.kind, claim.card) == ("only_named", card.id) for claim in claims):
        return f"the words only name {facts['thing']}"
    return ""


def _instead(card: Card, value: str | None, name: Namer) -> str:
    if value == REVERSED:
        return "the words have the tie the other way round"
    if value and card.kind == "report":
        return f"the words say this of {name(value)}, and not of {name(card.about)}"
    return f"the words tell a death by {value}" if value and card.kind == "autopsy" else ""


def _where(area: str, name: Namer) -> str:
    places = {SCENE: "at the scene", ELSEWHERE: "somewhere else"}
    return places.get(area) or f"in {name(area)}'s home"
