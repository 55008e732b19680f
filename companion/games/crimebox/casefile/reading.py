"""Reads one case, or a stream of them, whatever encoding it was saved in."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from companion.games.crimebox.casefile.checks import CaseError, case_from_json
from companion.games.crimebox.rules.cards import Case

SIZE_LIMIT = 1_000_000
DEPTH_LIMIT = 20
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_NOT_TEXT = "the file is not readable text; save it as UTF-8"
_WINDOWS_TEXT = "companion-windows-1252"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are taken to come from an older Windows editor."""
    if not isinstance(error, UnicodeDecodeError) or error.encoding != "utf-8":
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_TEXT, _as_windows_text)


def dump(case: Case) -> str:
    return json.dumps(case.to_json(), indent=1, ensure_ascii=False) + "\n"


def read_case(data: bytes) -> Case:
    cases = read_cases(io.BytesIO(data))
    case = next(cases)
    if next(cases, None):
        raise CaseError("the file holds several cases; open one at a time")
    return case


def read_json(data: bytes, limit: int) -> Any:
    """Any other JSON file that a user brings, read with the same patience and the same limits."""
    if len(data) > limit:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise CaseError(f"the file is larger than the limit of {size}")
    try:
        text = data.decode(json.detect_encoding(data), _WINDOWS_TEXT)
        if not text.strip():
            raise CaseError("the file is empty")
        whole = json.dumps(_parse(text), ensure_ascii=False)
    except UnicodeError as error:
        raise CaseError(_NOT_TEXT) from error
    except json.JSONDecodeError as error:
        raise _not_json(error, None) from error
    return json.loads(whole.encode(errors="replace"))  # half a surrogate pair can't be stored


def read_cases(source: BinaryIO, *, lines: bool = False) -> Iterator[Case]:
    """One case, or one a line. `lines` insists on the second; else the first line decides."""
    try:
        numbered = _lines(source)
        start, first = next(((n, line) for n, line in numbered if line.strip()), (0, ""))
        if not first:
            raise CaseError("the file is empty")
        if not lines and not (first.lstrip().startswith("{") and _is_closed(first)):
            yield _case(_whole("\n" * (start - 1) + first, numbered))
            return
        yield _case(first, start if lines else None)
        yield from (_case(line, n) for n, line in numbered if line.strip())
    except UnicodeError as error:
        raise CaseError(_NOT_TEXT) from error


def _lines(source: BinaryIO) -> Iterator[tuple[int, str]]:
    buffered: Any = source if hasattr(source, "peek") else io.BufferedReader(source)
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    text = io.TextIOWrapper(buffered, encoding, errors=_WINDOWS_TEXT)
    try:
        yield from enumerate(iter(lambda: text.readline(SIZE_LIMIT + 1), ""), 1)
    finally:
        if not text.closed:
            text.detach()  # the caller owns the source


def _whole(first: str, rest: Iterator[tuple[int, str]]) -> str:
    parts, size = [first], len(first)
    while size <= SIZE_LIMIT and (part := next(rest, (0, ""))[1]):
        parts.append(part)
        size += len(part)
    return "".join(parts)


def _depths(text: str) -> Iterator[int]:
    depth = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        depth += (match[0] in "[{") - (match[0] in "]}")
        yield depth


def _is_closed(line: str) -> bool:
    return 0 in _depths(line)


def _case(text: str, line: int | None = None) -> Case:
    try:
        if len(text.encode("utf-8", "replace")) > SIZE_LIMIT:
            raise CaseError("the case is larger than the limit of 1 MB")
        data = _parse(text)
        # A labelled story keeps its case under "case".
        wrapped = isinstance(data, dict) and "case" in data and "cards" not in data
        return case_from_json(data["case"] if wrapped else data)
    except json.JSONDecodeError as error:
        raise _not_json(error, line) from error
    except CaseError as error:
        raise CaseError(f"line {line}: {error}" if line else str(error)) from error


def _not_json(error: json.JSONDecodeError, line: int | None) -> CaseError:
    place = f"line {line or error.lineno}, column {error.colno}"
    return CaseError(f"{place}: not valid JSON ({error.msg.removesuffix(' at')})")


def _parse(text: str) -> Any:
    if any(depth > DEPTH_LIMIT for depth in _depths(text)):
        raise CaseError(f"the JSON is nested deeper than the limit of {DEPTH_LIMIT} levels")
    # Not strict: a story pasted in with its line breaks can only mean one thing.
    return json.loads(text, strict=False, object_pairs_hook=_object, parse_int=_integer)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise CaseError(f"{json.dumps(key[:40])} is given twice in one object")
        data[key] = value
    return data


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise CaseError("the file holds a number of more than 100 digits")
    return int(digits)
