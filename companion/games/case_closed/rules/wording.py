"""A card's rules text, written from its data so that the two cannot disagree."""

from collections import Counter
from collections.abc import Iterable

from companion.games.case_closed.rules.cards import Card, ClueType, Effect, Talents
from companion.text.english import listed, tallied


def talent_list(talents: Talents) -> str:
    return listed(f"{value} {talent}" for talent, value in talents.above_zero().items())


def clue_list(types: Iterable[ClueType]) -> str:
    return listed(tallied(number, f"{clue} clue") for clue, number in Counter(types).items())


def rules_text(card: Card) -> str:
    sentences = [_standing(card)]
    if card.effect:
        sentences.append(f"{_timing(card, card.effect)} {_deed(card, card.effect)}.")
    return " ".join(filter(None, sentences))


def _standing(card: Card) -> str:
    if card.kind == "case":
        return f"Needs {clue_list(card.right_clues)}, or any {card.any_clues} clues."
    if card.kind == "clue":
        return f"A {card.clue} clue."
    if card.kind == "gadget" and card.talents.above_zero():
        return f"Its holder gains {talent_list(card.talents)}."
    if card.kind == "obstacle" and card.talents.above_zero():
        return f"Rivals need {talent_list(card.talents)} more to solve this case."
    return ""


def _timing(card: Card, effect: Effect) -> str:
    if effect.when == "always":
        return "While this is face up,"
    if effect.when == "solved":
        return "When you solve this,"
    if effect.when == "arrival":
        ways = {"detective": "play", "clue": "attach", "gadget": "attach"}
        return f"When you {ways.get(card.kind, 'reveal')} this,"
    step = "Main step" if effect.when == "main" else effect.when.capitalize()
    return f"{step}:" if card.kind == "event" else f"{step}: expend this to"


def _deed(card: Card, effect: Effect) -> str:
    amount = effect.amount
    challenger = {"event": "have one of your characters ", "gadget": "have its holder "}
    deeds = {
        "draw": f"draw {tallied(amount, 'card')}",
        "gain_job": f"gain {tallied(amount, 'job point')}",
        "gain_crime": f"gain {tallied(amount, 'crime point')}",
        "refill": "fill your problem row",
        "search": "discard the oldest rival face-down card at "
        + ("a case where you have a detective" if card.kind == "event" else "its case"),
        "challenge": f"{challenger.get(card.kind, '')}challenge a rival character at the case "
        f"in {effect.talent}{f', with {amount} extra' if amount else ''}",
        "stall": "make a rival character at the case expended, without adding its talents",
        "spoil": "discard a clue from a rival detective at the case",
        "clear": "discard a rival face-up obstacle at the case",
        "boost": f"add {amount} {effect.talent} to your side of the case",
        "ready": "ready one of your characters at the case",
        "muddle": f"rivals need {tallied(amount, 'more clue')}, of any type, to solve this case",
    }
    return deeds[effect.do]
