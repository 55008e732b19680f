"""The plot: a motive, a night, a frame and its undoing, with a job in it for every card."""

from companion.games.crimebox.computer.storyteller import lore, plain, props
from companion.games.crimebox.computer.storyteller.draft import Draft
from companion.games.crimebox.computer.storyteller.props import Prop
from companion.games.crimebox.rules.cards import VICTIM, Card

_TIE_BEATS = {
    "kv": "motive", "ks": "grudge", "sv": "mark", "vw": "care", "sw": "doubt", "kw": "suspect",
}  # fmt: skip
_PROOF_BEATS = ("testimony", "proof", "search")
_REPORT_BEATS = {"k": "pressure", "v": "pressure", "s": "looks", "w": "dig"}
_DENIAL_BEATS = {"k": "pressure", "v": "pressure", "s": "denial", "w": "dig"}


def write(draft: Draft, denied: str = "") -> None:
    """Fills a draft. It says the opposite of the card `denied`."""
    if denied:
        card = draft.board[denied]
        role = draft.roles.get(card.about, "")
        draft.facts -= {lore.key(card), f"{lore.key(card)}:{role}"}
        draft.say(_DENIAL_BEATS.get(role, ""), lore.writing(card)["denial"], denied, x=role)
    for beat in ("hook", "resolve", "frame", "arrest", "witness", "ending"):
        draft.say(beat, lore.plot("lines", beat))
    _ties(draft)
    objects = props.hand_out(draft, props.lay_out(draft))
    props.tell(draft, objects)
    if not draft.has("motive"):
        _motive(draft)
    for card in _untold(draft, draft.board.of_kind("report")):
        role = draft.roles[card.about]
        draft.say(_REPORT_BEATS[role], lore.writing(card)[role], card.id)
    _night(draft, objects)
    _extras(draft)
    _fill_gaps(draft)
    _bridge(draft)


def _untold(draft: Draft, cards: list[Card]) -> list[Card]:
    return [card for card in cards if not any(card.id in line.cards for line in draft.lines)]


def _ties(draft: Draft) -> None:
    for card in draft.board.of_kind("relation"):
        pair, written = "".join(draft.roles[p] for p in card.between), lore.writing(card)
        beat = _TIE_BEATS["".join(sorted(pair))]
        draft.say(beat, written.get(pair) or written[pair[::-1]], card.id)


def _motive(draft: Draft) -> None:
    """With no tie or object to explain the murder, a report does, or failing that a trade."""
    reports = _untold(draft, draft.board.of_kind("report"))
    roots = [(card, draft.roles[card.about]) for card in reports]
    roots = [(card, role) for card, role in roots if f"{role}_motive" in lore.writing(card)]
    trades = [(draft.board[draft.people[role]], role) for role in "kv"]
    card, role = draft.random.choice(roots or trades)
    draft.say("motive", lore.writing(card)[f"{role}_motive"], card.id)


def _night(draft: Draft, objects: list[Prop]) -> None:
    parts = {prop.part: prop for prop in objects}
    if not draft.has("summons"):
        draft.say("summons", lore.plot("lines", "summons"), draft.card("place").id)
    for card in _untold(draft, draft.board.of_kind("observation")):
        bond = parts.get(props.BOND)
        ids, words = (bond.ids, bond.it) if bond else ((), "flex")
        draft.say("", lore.writing(card)["told"], card.id, *ids, bond=words)
    autopsy = draft.card("autopsy")
    explains = (autopsy.id, VICTIM, "method")
    if weapon := parts.get(props.WEAPON):
        lines = weapon.written.get("armed") or lore.writing(autopsy)["armed"]
        draft.say("kill", lines, *explains, *weapon.ids, it=weapon.it)
    else:
        draft.say("kill", lore.writing(autopsy)["bare"], *explains)


def _extras(draft: Draft) -> None:
    """A case file may hold more cards of a kind than the plot has jobs for."""
    board = draft.board
    for card in _untold(draft, [*board.of_kind("place")[1:], *board.of_kind("autopsy", "lab")]):
        words = plain.quotation(board.describe(card))
        draft.say("", lore.book("plain")["extra"]["told"], card.id, card=words)


def _fill_gaps(draft: Draft) -> None:
    """Supplies the steps of the plot that no card has, and ornament if there is room."""
    killer, witness = (lore.writing(draft.board[draft.people[role]]) for role in "kw")
    needs_a_start = not draft.has("travel") and (draft.has_room or draft.has("gate", "wait"))
    gaps = [
        ("night", lore.plot("lines", "night"), needs_a_start),
        ("arrival", lore.plot("lines", "arrival"), not draft.has("arrival", "entry")),
        ("meeting", lore.plot("lines", "meeting"), not draft.has("meeting", "seize")),
        ("plant", lore.plot("lines", "smear"), not draft.has("plant", "sender", "leave")),
        ("dig", witness["w"], not draft.has("dig", "find", "doubt", "care")),
        ("suspect", lore.plot("lines", "suspect"), not draft.has("suspect", "lead")),
        ("trap", lore.plot("lines", "trap"), not draft.has(*_PROOF_BEATS, "lead")),
        ("plan", killer["k"], draft.has_room and not draft.has("plan", "theft", "gather")),
        ("mood", lore.writing(draft.card("place"))["mood"], draft.has_room),
    ]
    for beat, lines, wanted in gaps:
        if wanted:
            draft.say(beat, lines)


def _bridge(draft: Draft) -> None:
    """Says why one stage of the inquiry was not enough, or what it made possible."""
    bridges = {
        "rebuff": draft.has_room and draft.has("care", "doubt") and draft.has("dig", "find"),
        "reopen": not draft.has("trap"),
    }
    for beat, wanted in bridges.items():
        if wanted:
            draft.say(beat, lore.plot("lines", beat))
