"""The evidence: the part that each object takes, and where it ends up."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from companion.games.crimebox.computer.storyteller import lore
from companion.games.crimebox.computer.storyteller.draft import DISCOVERY, Draft, MisfitError
from companion.games.crimebox.rules.cards import SCENE, Card
from companion.text.english import listed

WEAPON, BOND, HOLD = "weapon", "bond", "hold"
_BEATS = {
    "way": "gate", "cover": "cover", "brought": "meeting", "bait": "bait", "spur": "spur",
    "sleuth": "test",
}  # fmt: skip
_COSTS = {"sleuth": -0.8, "spur": -0.5, "herring": -0.5, "way": 0.4, "cover": 0.4, "bait": 0.5}
_AGAIN = 3  # the cost of a part that another object has
_UNPLANNED = 1  # of preparing the way, when nobody means to kill
_WHIM = 1.2
_ONLY_ONE = ("bait", "token", "sleuth")
_LEFT_ON_PURPOSE = (BOND, "brought", "bait", "token")  # nobody need say why these are at the scene


@dataclass(frozen=True)
class Prop:
    card: Card
    part: str
    users: str  # the roles that handle it in its part, with the one who has it first
    travels: bool = True  # it is at the scene that night, and goes on to where it was found


def could_kill(draft: Draft, thing: Card) -> bool:
    return bool(draft.facts & set(lore.writing(thing).get("kills", ())))


def hand_out(draft: Draft) -> list[Prop]:
    """Gives each object a part, so that the parts differ as far as the board allows."""
    evidence, untold = draft.board.of_kind("evidence"), draft.untold("evidence")
    props: list[Prop] = []
    for card in draft.random.sample(evidence, len(evidence)):
        taken = [prop.part for prop in props]
        if card not in untold:
            props.append(Prop(card, HOLD, draft.casting.feud[::-1], travels=False))
        elif could_kill(draft, card) and WEAPON not in taken:
            drunk = "kv" if "poisoning" in draft.facts else "k"
            props.append(Prop(card, WEAPON, "vk" if "defence" in draft.facts else drunk))
        elif "tied" in draft.facts and lore.writing(card).get("binds") and BOND not in taken:
            props.append(Prop(card, BOND, "k"))
        else:
            parts = [
                p for p in _parts(draft, card) if p.part not in _ONLY_ONE or p.part not in taken
            ]
            if not (fitting := [prop for prop in parts if _fits(draft, prop)]):
                raise MisfitError
            props.append(min(fitting, key=lambda prop: _cost(draft, prop, props)))
    draft.doubled = len(props) - len({prop.part for prop in props})
    draft.handlers = {prop.card.id: set(prop.users) for prop in props}
    return props


def _parts(draft: Draft, card: Card) -> Iterator[Prop]:
    host, guest, home = draft.casting.host, draft.casting.guest, draft.roles.get(card.at, SCENE)
    traced = {draft.roles.get(lab.of) for lab in draft.board if lab.on == card.id}
    helps = "helper" in draft.facts and "s" in (home, *traced)
    yield Prop(card, "cover", "s" if helps else "k")
    yield Prop(card, "way", "s" if helps and "intent" in draft.facts else host)
    yield Prop(card, "token", "v")
    if "talk" in draft.facts:
        yield Prop(card, "brought", guest)
    if "lure" in draft.facts and (home == guest or "blind" not in draft.facts):
        yield Prop(card, "bait", host + guest, travels=home != guest)
    if home == guest and f"met:{host}{guest}" in draft.facts:
        yield Prop(card, "spur", guest, travels=False)
    if home in (SCENE, "s"):
        yield Prop(card, "staged" if home == SCENE else "planted", "k", travels=False)
    if home in ("s", "w") and "k" not in traced:
        is_free = home == "w" and not traced and not draft.has(*DISCOVERY)
        yield Prop(card, "sleuth" if is_free else "herring", home, travels=False)


def _lines(prop: Prop) -> list[str]:
    return list(lore.book("objects")["parts"].get(prop.part) or _own(prop).get(prop.part, []))


def _own(prop: Prop) -> lore.Writing:
    return lore.writing(prop.card)


def _fits(draft: Draft, prop: Prop) -> bool:
    return bool(draft.fitting(_lines(prop), x=prop.users[0]))


def _cost(draft: Draft, prop: Prop, others: list[Prop]) -> float:
    cost = _COSTS.get(prop.part, 0) + _AGAIN * sum(other.part == prop.part for other in others)
    if prop.part == "way" and "intent" not in draft.facts:
        cost += _UNPLANNED
    return cost + _WHIM * draft.random.random()


def tell(draft: Draft, props: list[Prop]) -> None:
    """The weapon, the bond and the motive have had their parts told already."""
    fates = defaultdict(list)
    for prop in props:
        if prop.part not in (WEAPON, BOND, HOLD):
            phrases = ("suggests", "really", "staged")
            words = {key: draft.choose([_own(prop)[key]]).text for key in phrases}
            words |= {"x": prop.users[0], **wording(draft, [prop.card])}
            words["bare"] = words["it"].replace("}", ".bare}")
            draft.say(_BEATS.get(prop.part, ""), _lines(prop), prop.card.id, **words)
        for fate in _fates(draft, prop):
            fates[fate].append(prop.card)
    for fate, cards in fates.items():
        ids = [card.id for card in cards]
        draft.say("", lore.book("objects")["fates"][fate], *ids, **wording(draft, cards))
        if fate in draft.people:
            for card in ids:
                draft.handlers[card] |= {"k"} if fate == "v" else {"k", fate}


def _fates(draft: Draft, prop: Prop) -> Iterator[str]:
    if prop.part in ("cover", WEAPON) and prop.card.at == SCENE:  # it was last used by the body
        return
    if prop.part == "bait":
        yield "carried" if prop.travels else "received"
    if prop.travels and (prop.card.at != SCENE or prop.part not in _LEFT_ON_PURPOSE):
        yield draft.roles.get(prop.card.at, SCENE)


def wording(draft: Draft, things: list[Card]) -> dict[str, str]:
    several = len(things) > 1 or lore.writing(things[0]).get("plural")
    return {"it": listed(map(draft.token, things)), "them": "them" if several else "it"}
