"""Writes a draft: a job for every card, and then the steps of the plot that no card supplied."""

from companion.games.crimebox.computer.storyteller import lore, people, plain, props, traces
from companion.games.crimebox.computer.storyteller.draft import DISCOVERY, Draft
from companion.games.crimebox.computer.storyteller.props import Prop
from companion.games.crimebox.rules.cards import VICTIM

_DENIAL_BEATS = {"k": "spur", "v": "spur", "s": "silence", "w": "care"}
_ALSO_TOLD_BY = {"arrival": ("meeting", "bait"), "plant": ("looks",)}
_ROOMY = 11  # cards; a larger board leaves no room for ornament


def write(draft: Draft, denied: str = "") -> None:
    """It says the opposite of the card `denied`. Raises MisfitError if the plot will not do."""
    if denied:
        card = draft.board[denied]
        role = draft.roles.get(card.about, "k")
        draft.say(_DENIAL_BEATS[role], lore.writing(card)["denial"], denied, x=role)
    people.tell_motive(draft)
    people.tell_ties(draft)
    people.tell_reports(draft)
    objects = props.hand_out(draft)
    _night(draft, objects)
    props.tell(draft, objects)
    traces.tell(draft, objects)
    _extras(draft)
    _steps(draft)
    if len(draft.board) <= _ROOMY:
        _ornament(draft)


def _night(draft: Draft, objects: list[Prop]) -> None:
    parts, autopsy = {prop.part: prop.card for prop in objects}, draft.card("autopsy")
    written, explains = lore.writing(autopsy), [autopsy.id, VICTIM, "method"]
    if weapon := parts.get(props.WEAPON):
        token, wielded = draft.token(weapon), lore.writing(weapon).get("as_weapon", "$it")
        words = {"it": draft.choose([wielded], it=token).text, "armed": f" with {token}"}
        explains.append(weapon.id)
    else:
        words = {"it": draft.choose([written.get("improvised", "")]).text, "armed": ""}
    draft.say("kill", written["told"], *explains, **words)
    for card in draft.untold("observation"):
        bond = parts.get(props.BOND)
        ids, it = ([bond.id], draft.token(bond)) if bond else ([], "flex")
        draft.say("", lore.writing(card)["told"], card.id, *ids, bond=it)


def _extras(draft: Draft) -> None:
    """A case file may hold more cards of a kind than a plot has jobs for."""
    for card in [*draft.untold("place")[1:], *draft.untold("autopsy", "lab")]:
        words = plain.quotation(draft.board.describe(card))
        draft.say("", lore.book("plain")["extra"]["told"], card.id, card=words)


def _steps(draft: Draft) -> None:
    """Besides a plot's own, the police need a reason and the witness a way to the truth."""
    steps = draft.casting.written["steps"].split()
    if "suspect" in draft.facts and not draft.casting.written.get("evident"):
        steps += [] if draft.has("plant", "looks") or "plant" in steps else ["looks"]
    for beat in steps:
        if not draft.has(beat, *_ALSO_TOLD_BY.get(beat, ())):
            draft.say(beat, draft.stock("lines", beat))
    if not draft.has(*DISCOVERY):
        draft.say("lead", draft.stock("lines", "lead"))
    elif draft.has("test") and not draft.has("wary"):
        draft.say("wary", draft.stock("lines", "wary"))


def _ornament(draft: Draft) -> None:
    killer, witness = (lore.writing(draft.board[draft.people[role]]) for role in "kw")
    draft.say("mood", lore.writing(draft.card("place"))["mood"])
    if "murder" in draft.facts and "k" in killer:
        draft.say("plan", killer["k"])
    if "suspect" in draft.facts and "w" in witness and not draft.has("care", "doubt"):
        draft.say("doubt", witness["w"])
