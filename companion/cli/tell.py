"""`companion tell`: prints one of the storyteller's solutions for a case's board."""

import secrets
import textwrap
from random import Random

from companion.cli.check import opened, printable, refuse
from companion.games.crimebox.casefile import CaseError, read_cases
from companion.games.crimebox.computer.storyteller import compose
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.speech import BREAK
from companion.text.json_files import FileError

WIDTH = 96  # characters


def tell(file: str, seed: int | None, culprit: str | None) -> int:
    try:
        with opened(file) as source:
            cases = read_cases(source)
            board = next(cases).board
            if next(cases, None):
                raise CaseError("the file holds several cases; tell one at a time")
    except FileError as error:
        return refuse(error, file)
    random = Random(secrets.randbits(64) if seed is None else seed)
    favourite = random.choice(SUSPECTS)
    paragraphs = compose(board, culprit or favourite, random).story.split(BREAK)
    lines = (textwrap.fill(text, WIDTH, break_on_hyphens=False) for text in paragraphs)
    print(printable(BREAK.join(lines)))
    return 0
