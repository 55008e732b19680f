"""The plot: a motive, a night, a frame and its undoing, with a job in it for every card."""

from companion.crimebox.cards import VICTIM, Card
from companion.players.storyteller import lore, props
from companion.players.storyteller.draft import Draft
from companion.players.storyteller.props import Prop

_TIE_BEATS = {
    "kv": "motive", "ks": "grudge", "sv": "looks", "vw": "care", "sw": "doubt", "kw": "suspect",
}  # fmt: skip
_REPORT_BEATS = {"k": "pressure", "v": "lure", "s": "looks", "w": "dig"}
_DENIAL_BEATS = {"k": "pressure", "v": "lure", "s": "arrest", "w": "dig"}


def write(draft: Draft, denied: str = "") -> None:
    """Fills a draft. It says the opposite of the card `denied`."""
    if denied:
        card = draft.board[denied]
        role = draft.roles.get(card.about, "")
        draft.facts -= {lore.key(card), f"{lore.key(card)}:{role}"}
        draft.say(_DENIAL_BEATS.get(role, ""), lore.entry(card)["denial"], denied, x=role)
    objects = props.hand_out(draft)
    for beat in ("hook", "resolve", "frame", "witness", "ending"):
        draft.say(beat, lore.plot("lines", beat))
    _ties(draft)
    if not draft.has("motive"):
        _motive(draft, objects)
    for card in _untold(draft, draft.board.of_kind("report")):
        role = draft.roles[card.about]
        draft.say(_REPORT_BEATS[role], lore.entry(card)[role], card.id)
    _night(draft, objects)
    props.tell_uses(draft, objects)
    props.tell_fates(draft, objects)
    props.tell_late_traces(draft, objects)
    props.tell_proof(draft, objects)
    _fill_gaps(draft)


def _untold(draft: Draft, cards: list[Card]) -> list[Card]:
    return [card for card in cards if not any(card.id in line.cards for line in draft.lines)]


def _ties(draft: Draft) -> None:
    for card in draft.board.of_kind("relation"):
        pair, written = "".join(draft.roles[p] for p in card.between), lore.entry(card)
        beat = _TIE_BEATS["".join(sorted(pair))]
        draft.say(beat, written.get(pair) or written[pair[::-1]], card.id)


def _motive(draft: Draft, objects: list[Prop]) -> None:
    """With no tie to explain the murder, a report or an object does, or failing that a trade."""
    reports = _untold(draft, draft.board.of_kind("report"))
    roots: list[tuple[Card, str, Prop | None]] = [(c, draft.roles[c.about], None) for c in reports]
    roots += [(p.card, p.bearer, p) for p in objects if p.traced in ("", "k", "v")]
    roots = [(card, role, p) for card, role, p in roots if f"{role}_motive" in lore.entry(card)]
    trades = [(draft.board[draft.people[role]], role, None) for role in "kv"]
    card, role, prop = draft.random.choice(roots or trades)
    ids, words = (prop.ids, prop.words) if prop else ((card.id,), {})
    draft.say("motive", lore.entry(card)[f"{role}_motive"], *ids, **words)


def _night(draft: Draft, objects: list[Prop]) -> None:
    jobs = {prop.job: prop for prop in objects}
    draft.say("summons", lore.plot("lines", "summons"), draft.card("place").id)
    for card in _untold(draft, draft.board.of_kind("observation")):
        bond = jobs.get("bond")
        words = props.introduced(draft, bond) if bond else "flex"
        draft.say("", lore.entry(card)["told"], card.id, *(bond.ids if bond else ()), bond=words)
    autopsy = draft.card("autopsy")
    explains = (autopsy.id, VICTIM, "method")
    if weapon := jobs.get("weapon"):
        lines = weapon.written.get("armed") or lore.entry(autopsy)["armed"]
        draft.say("kill", lines, *explains, *weapon.ids, **weapon.words)
    else:
        draft.say("kill", lore.entry(autopsy)["bare"], *explains)


def _fill_gaps(draft: Draft) -> None:
    """Supplies the steps of the plot that no card has, and ornament if there is room."""
    killer, witness = (lore.entry(draft.board[draft.people[role]]) for role in "kw")
    gaps = [
        ("meeting", lore.plot("lines", "meeting"), draft.has_room and not draft.has("seize")),
        ("looks", lore.plot("lines", "smear"), not draft.has("looks", "plant")),
        ("arrest", lore.plot("lines", "arrest"), True),
        ("dig", witness["w"], not draft.has("dig", "find", "doubt")),
        ("suspect", lore.plot("lines", "suspect"), not draft.has("suspect", "proof")),
        ("plan", killer["k"], draft.has_room and not draft.has("plan", "lure")),
        ("mood", lore.entry(draft.card("place"))["mood"], draft.has_room),
    ]
    for beat, lines, wanted in gaps:
        if wanted:
            draft.say(beat, lines)
