"""The JSON files that users bring: from bytes to data, or to an error that names the cause."""

import json
import re
from collections.abc import Iterator
from typing import Any

import chardet

DEPTH_LIMIT = 20
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "ascii", "cp1252",
)  # fmt: skip
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


class FileError(ValueError):
    """The message is fit to show to whoever brought the file."""


def decoded(data: bytes) -> str:
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    try:
        return data.decode(found["encoding"] or "utf-8")
    except UnicodeError as error:
        raise FileError("the file is not readable text; save it as UTF-8") from error


def check_size(data: bytes, limit: int, subject: str = "the file") -> None:
    if len(data) > limit:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise FileError(f"{subject} is larger than the limit of {size}")


def read_json(data: bytes, limit: int) -> Any:
    check_size(data, limit)
    if not (text := decoded(data)).strip():
        raise FileError("the file is empty")
    whole = json.dumps(parsed(text), ensure_ascii=False)
    return json.loads(whole.encode(errors="replace"))  # half a surrogate pair can't be stored


def parsed(text: str, line: int | None = None) -> Any:
    """`line` is where the text stands in a file that has one value a line."""
    try:
        if any(depth > DEPTH_LIMIT for depth in depths(text)):
            raise FileError(f"the JSON is nested deeper than the limit of {DEPTH_LIMIT} levels")
        # Not strict: a story pasted in with its line breaks can only mean one thing.
        return json.loads(text, strict=False, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        place = f"line {line or error.lineno}, column {error.colno}"
        raise FileError(f"{place}: not valid JSON ({error.msg.removesuffix(' at')})") from error
    except FileError as error:
        raise FileError(f"line {line}: {error}" if line else str(error)) from error


def depths(text: str) -> Iterator[int]:
    """How many brackets are open after each bracket or string."""
    depth = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        if match[0] in ("[", "{"):
            depth += 1
        elif match[0] in ("]", "}"):
            depth -= 1
        yield depth


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise FileError(f"{json.dumps(key[:40])} is given twice in one object")
        data[key] = value
    return data


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise FileError("the file holds a number of more than 100 digits")
    return int(digits)
