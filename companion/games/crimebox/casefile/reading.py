"""Reads one case, or a stream of them."""

import io
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from companion.games.crimebox.casefile.checks import CaseError, case_from_json
from companion.games.crimebox.rules.cards import Case
from companion.text.json_files import FileError, check_size, decoded, depths, parsed

SIZE_LIMIT = 1_000_000  # of one case
WHOLE_FILE_LIMIT = 100_000_000  # of a file that is not read a line at a time
_OBJECT_ON_A_LINE = re.compile(rb'\s*\{\s*".*\}\s*')


def dump(case: Case) -> str:
    return json.dumps(case.to_json(), indent=1, ensure_ascii=False) + "\n"


def read_case(data: bytes) -> Case:
    cases = read_cases(io.BytesIO(data))
    case = next(cases)
    if next(cases, None):
        raise CaseError("the file holds several cases; open one at a time")
    return case


def read_cases(source: BinaryIO, *, lines: bool = False) -> Iterator[Case]:
    """One case, or one a line. `lines` insists on the second; else the first line decides."""
    try:
        numbered = enumerate(_lines(source), 1)
        start, first = next(((n, line) for n, line in numbered if line.strip()), (0, ""))
        if not first:
            raise CaseError("the file is empty")
        if not lines and not (first.lstrip().startswith("{") and 0 in depths(first)):
            yield _case("\n" * (start - 1) + first + "".join(line for _, line in numbered))
            return
        yield _case(first, start if lines else None)
        yield from (_case(line, n) for n, line in numbered if line.strip())
    except FileError as error:
        raise CaseError(str(error)) from error


def _lines(source: BinaryIO) -> Iterator[str]:
    """A stream that opens with a whole case is not waited for: its writer may await the ruling."""
    pieces = iter(lambda: source.readline(WHOLE_FILE_LIMIT + 1), b"")
    first = next(pieces, b"")
    if not _OBJECT_ON_A_LINE.fullmatch(first):
        first, pieces = first + source.read(WHOLE_FILE_LIMIT + 1 - len(first)), iter(())
    for piece in chain([first], pieces):
        check_size(piece, WHOLE_FILE_LIMIT)
        yield from io.StringIO(decoded(piece), newline=None)


def _case(text: str, line: int | None = None) -> Case:
    place = f"line {line}: " if line else ""
    check_size(text.encode(errors="replace"), SIZE_LIMIT, f"{place}the case")
    data = parsed(text, line)
    if isinstance(data, dict) and "case" in data and "cards" not in data:  # a labelled story
        data = data["case"]
    try:
        return case_from_json(data)
    except CaseError as error:
        raise CaseError(f"{place}{error}") from error
