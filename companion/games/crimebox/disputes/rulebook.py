"""The rules that an opinion cites. docs/rules.md gives the same ones as tables."""

from companion.games.crimebox.rules.ruling import Status

# For each kind of card and each topic: what a story owes it, and what goes against it.
_RULES = {
    "identity": (
        "A person is explained by any part, however small.",
        "A person's card is contradicted if they are given another occupation in place of theirs,"
        " or if the victim is treated as alive.",
    ),
    "place": (
        "The place is explained if the story puts the death or the body there.",
        "The place is contradicted if the story leaves the body somewhere else.",
    ),
    "observation": (
        "An observation is explained if the story tells it, or tells what plainly causes it.",
        "An observation is contradicted if the story says the opposite, or stops a watch at"
        " another time.",
    ),
    "autopsy": (
        "The autopsy is explained by a way of dying that gives this finding.",
        "The autopsy is contradicted if the victim dies of something else.",
    ),
    "evidence": (
        "Evidence is explained if the object has a part, or a reason to be there. One that is only"
        " named has none.",
        "Evidence is contradicted if the story leaves it where it was not found, or denies that it"
        " exists.",
    ),
    "lab": (
        "A lab result is explained if that person handles, wears, owns or bleeds on the object. An"
        " unknown person is anybody who is not on the board.",
        "A lab result is contradicted if the trace is given to somebody else, or is ruled out.",
    ),
    "report": (
        "A report is explained if the story states or uses the fact, about that person.",
        "A report is contradicted if the story denies it, pins it on somebody else, or has the"
        " person do what it rules out.",
    ),
    "relation": (
        "A relation is explained if the story states or uses the tie between those two people.",
        "A relation is contradicted if the story denies it, reverses it, or puts a tie in its place"
        " that excludes it.",
    ),
    "culprit": ("A story must settle on one of the three suspects. Accomplices are fine.",),
    "motive": ("A story must give a reason for the killing, with its root in a card.",),
    "method": ("A story must say how the killing was done.",),
    "coherence": ("A story may not contradict itself, or only list the cards.",),
}

INVENTION = "The teller may invent anything. Only an oversight or a real inconsistency counts."
WORDING = "Wording is free: what plainly implies a card tells it."
ADJECTIVE = "An object needs no adjective."
JOURNEY = "A story need not say how an object reached the place where it was found."
OCCUPATION = "A person's occupation need not be used."
HEARSAY = "Lies, plans, fears and rejected theories are not the story's facts."
LAST_WORD = "The teller's last word counts: a slip that is corrected is no flaw."
ANSWERS = "An answer is part of the story."


def rules_for(subject: str, status: Status) -> tuple[str, ...]:
    """`subject` is a kind of card or a topic. A doubt may turn on either half of a card's rule."""
    rules = _RULES[subject]
    if status == "doubtful":
        return rules
    return rules[-1:] if status == "contradicted" else rules[:1]
