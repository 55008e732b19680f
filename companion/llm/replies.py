"""A structured reply is one JSON document that fits its schema. It is never searched."""

import json
import math
import re
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from companion.game import Json
from companion.llm.tasks import storable

_FENCE = re.compile(r"```(?:json)?\s(.*)```\s*", re.DOTALL)


class MisfitError(Exception):
    """The message tells the model what was wrong, and quotes none of its words."""


def parse(text: str, schema: Json, *, fenced: bool = False) -> Json:
    """`fenced` allows a Markdown fence round it, which only an enforced schema would prevent."""
    if fenced and (inside := _FENCE.fullmatch(text)):
        text = inside[1]
    try:
        reply: Json = _storable(
            json.loads(text, object_pairs_hook=_object, parse_float=_number, parse_constant=_number)
        )
    except (ValueError, RecursionError):
        raise MisfitError("it was not one JSON document and nothing else") from None
    if error := best_match(Draft202012Validator(schema).iter_errors(reply)):
        rule = json.dumps(error.validator_value)
        raise MisfitError(f"{error.json_path[:50]} broke the rule {error.validator}: {rule[:70]}")
    return reply


def _object(pairs: list[tuple[str, Any]]) -> Json:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return dict(pairs)


def _number(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("not a number")
    return int(number) if number.is_integer() else number


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return storable(value) if isinstance(value, str) else value
