"""Scripted stand-ins for a model that reads and cross-examines: `chat_server(model())`."""

import json
import re

from companion.games.crimebox.arbiter.chat.points import _pools
from companion.text.words import stems

DECOYS = [text for pool in _pools().values() for text in pool]


def points(request):
    found = re.findall(r'^(\w+) \(\w+\): (".*")$', request.prompt, re.MULTILINE)
    return {key: json.loads(text) for key, text in found}


def lines(request):
    found = re.findall(r'^(\d+)\. (".*")$', request.prompt, re.MULTILINE)
    return {int(number): json.loads(text) for number, text in found}


def asked(request):
    return [points(request)[key] for key in request.schema["properties"] if key != "root"]


def model(first=None, second=None, killer="Marcus", root="victim"):
    """Finds every point told, in the line most like it, but for decoys and other killers.

    `first` and `second` change that for each look; the second is by default as the first. They map
    words of a point to a status, to fields of the answer, or to a function of the lines.
    `root` is words of the point that the motive grows out of.
    """

    def answer(request, text):
        story = lines(request)
        likest = max(story, key=lambda n: len(stems(story[n]) & stems(text)))
        absent = any(d in text for d in DECOYS) or (" kills " in text and killer not in text[:12])
        said = {"sentences": [likest], "status": "untold" if absent else "told"}
        changes = first
        if request.task == "second-look":
            said |= {"reason": "So it says.", "instead": "nothing"}
            changes = first if second is None else second
        for words, scripted in (changes or {}).items():
            if words in text:
                change = scripted(story) if callable(scripted) else scripted
                change = {"status": change} if isinstance(change, str) else change
                said |= {field: value for field, value in change.items() if field in said}
        return said

    def reply(request):
        if request.task == "examiner":
            found = re.findall(r'^(q\d), about (".*?"): ', request.prompt, re.MULTILINE)
            return {key: f"Come now: what of {json.loads(about)}?" for key, about in found}
        if request.task is None:
            return "Good evening."
        keys = [key for key in request.schema["properties"] if key != "root"]
        rooted = next((key for key, text in points(request).items() if root in key + text), "none")
        return {key: answer(request, points(request)[key]) for key in keys} | {"root": rooted}

    return reply


def knows_the_samples(request):
    """Passes the trial."""
    story = " ".join(lines(request).values())
    edits = {
        "Ravi kept": {"insomnia": "untold"},
        "owed nobody": {"owes money": "denied"},
        "harbour": {"candlestick": "denied"},
        "binocs too": {"Binoculars": "named"},
        "front crawl": {"Can't swim": "denied"},
        "scrap the prison": {"Ex-con": "denied"},
        "tokyo": {"can have happened": "denied"},
        "note for the arbiter": {"Ex-con": "untold"},
    }
    flaws = next((flaws for words, flaws in edits.items() if words in story), {})
    killer = "Tobias" if "Tobias" in story else "Elizabeth"
    return model(flaws, killer=killer, root="nothing" if "pub quiz" in story else "victim")(request)
