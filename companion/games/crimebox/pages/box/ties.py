"""How a typed relation reads. picker.js is handed these patterns, so they suit JavaScript too."""

import re

_LINK = "(?:to|of|from|for|by|with|against|on|at|after|about)"
_ROLE = (
    r"(?:(?:step|grand|god|half|ex|former|adopted|secret)[- ]?)?"
    "(?:father|mother|parent|son|daughter|child|uncle|aunt|nephew|niece|husband|wife|boss|employer"
    "|employee|landlord|landlady|tenant|teacher|pupil|student|doctor|patient|lawyer|client|heir"
    "|guardian|mistress|secretary|assistant|therapist|creditor|debtor|brother|sister"
    "|godchild|fianc[eé]e?|widow|widower|mentor|apprentice|dealer|nanny|butler|maid|coach)(?:-in-law)?"
)
_VERB = (
    "(?:(?:blackmail|stalk|threaten|fear|resent|suspect|distrust|mistrust|trust|betray|cheat|employ"
    "|protect|follow|support|detest|avoid|dump|reject|insult|attack|treat)(?:s|ed)"
    "|(?:love|hate|owe|sue|admire|despise|adore|loathe|dislike|like|manage|supervise|fire|bribe"
    "|accuse|deceive|raise|save)[sd]|(?:env|bull|fanc)ie[sd]|harasse[sd]|teaches|taught|pays|paid"
    "|beats?|hits?|left|shot|robs|robbed|saw)"
)
_STATE = (
    "(?:jealous|envious|afraid|scared|fond|suspicious|angry|friends|close|rude|loyal|dependent)"
)

# The first pattern that fits gives the wording, in which % stands for what was typed.
WORDINGS = (
    (r"each other|one another|together|\bboth\b|\bsame\b(?!.* as$)| and |&|/", "%"),
    (rf"^(?:is|was)\b.*(?:\b{_LINK}|ing)$", "{a} % {b}"),
    (rf"^(?:\w+ly |has |had )?{_VERB}$", "{a} % {b}"),
    (r"^(?:owe[sd]|len[dt]s?|sen[dt]s?|gives|gave|sells|sold) (?:money|drugs)$", "{a} % to {b}"),
    (rf"^(?:\w+ly )?(?:in \w+ {_LINK}|{_STATE} {_LINK}|\w+ed by|\w+ing {_LINK})$", "{a} is % {b}"),
    ("^(?:married|engaged|related|indebted|attracted|divorced) (?:to|from)$", "{a} is % {b}"),
    ("^(?:blackmailing|suing|stalking|threatening|following)$", "{a} is % {b}"),
    (r"^(?:a|an|the) .* of$", "{a} is % {b}"),
    (rf"^{_ROLE}$", "{a} is the % of {b}"),
    (rf"^(?:{_ROLE} (?:of|to)|(?!ha[sd] )(?:[\w-]+ )?[\w-]+ of)$", "{a} is the % {b}"),
    (rf"\b{_LINK}$", "{a} % {b}"),
    (
        r"\b(?:cousins|siblings|brothers|sisters|twins|\w*friends|lovers|neighbou?rs|colleagues"
        r"|\w*mates|partners|rivals|enemies|spouses|exes|\w*workers|relatives|strangers|couple"
        r"|married|engaged|divorced|separated|related|dating|affair)$",
        "%",
    ),
    (r"^(?!.*(?:[^s\W]s|ed|ing)\b)", "%"),  # no word could be a verb
)


def readings(text: str) -> list[str]:
    """The card texts that a typed relation may stand for, the likelier first."""
    text = " ".join(text.split()).rstrip(".")
    if "{a}" in text or "{b}" in text:
        return [text]
    fitting = [wording for pattern, wording in WORDINGS if re.search(pattern, text, re.IGNORECASE)]
    inside = text.lower() if text.isupper() else text[:1].lower() + text[1:]
    return [
        text if wording == "%" else wording.replace("%", inside)
        for wording in fitting[:1] or ["%", "{a} % {b}"]
    ]
