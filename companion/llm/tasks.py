"""A task is prompts/NAME.toml and, if its reply is structured, schemas/replies/NAME.schema.json.

The prompt file holds `system` and `user`, two Jinja templates, `max_tokens` for the reply and,
if it is not 0, `temperature`. Servers do not show the schema to the model, so the prompt has to
describe the reply. The filter `quoted` makes a player's text one JSON string on one line.

Two keywords tie a schema to the values of a call, so that a reply cites only what was supplied:

    "x-enum": "ids"   the value must be one of values["ids"]
    "x-keys": "ids"   the object has these keys, each as in its "additionalProperties", and then
                      its own "properties"
"""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import jinja2

from companion.bundle import ROOT
from companion.game import Json
from companion.llm.tokens import estimate

Values = Mapping[str, Any]

FRAMING = 24  # tokens that a server's chat template puts around two messages
# What every server can enforce. The other keywords are checked here, on the reply.
_PLAIN = {"type", "enum", "required", "minItems", "maxItems", "minimum", "maximum", "$ref"}
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_CONTROL_TOKEN = re.compile(r"<(?=\||/?s>|(?:start|end)_of_turn>)|\[(?=/?INST\])")


@dataclass(frozen=True)
class Prompt:
    task: str
    system: str
    user: str
    max_tokens: int
    temperature: float
    schema: Json | None

    @property
    def tokens(self) -> int:
        return estimate(self.system) + estimate(self.user) + FRAMING


@dataclass(frozen=True)
class _Task:
    system: jinja2.Template
    user: jinja2.Template
    max_tokens: int
    temperature: float
    schema: Json | None


def prompt(name: str, values: Values) -> Prompt:
    task = _task(name)
    system, user = (_sendable(part.render(values)) for part in (task.system, task.user))
    schema = task.schema and _filled(task.schema, values)
    return Prompt(name, system, user, task.max_tokens, task.temperature, schema)


@cache
def _task(name: str) -> _Task:
    text = tomllib.loads((ROOT / "prompts" / f"{name}.toml").read_text("utf-8"))
    schema = ROOT / "schemas" / "replies" / f"{name}.schema.json"
    templates = jinja2.Environment(  # noqa: S701 - prompts are not HTML
        loader=jinja2.FileSystemLoader(ROOT / "prompts"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["quoted"] = quoted
    return _Task(
        templates.from_string(text["system"]),
        templates.from_string(text["user"]),
        text["max_tokens"],
        text.get("temperature", 0),
        json.loads(schema.read_text("utf-8")) if schema.exists() else None,
    )


def quoted(text: str) -> str:
    return json.dumps(" ".join(text.split()), ensure_ascii=False)


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def _sendable(text: str) -> str:
    """Local servers would read a typed <|im_start|> as the start of another speaker's turn."""
    return _CONTROL_TOKEN.sub(r"\g<0> ", storable(text)).strip()


def _filled(schema: Any, values: Values) -> Any:
    if isinstance(schema, list):
        return [_filled(item, values) for item in schema]
    if not isinstance(schema, dict):
        return schema
    filled = {keyword: _filled(value, values) for keyword, value in schema.items()}
    if name := filled.pop("x-enum", None):
        filled["enum"] = list(values[name])
    if name := filled.pop("x-keys", None):
        keys, own = list(values[name]), filled.get("properties", {})
        filled["properties"] = dict.fromkeys(keys, filled["additionalProperties"]) | own
        filled |= {"required": [*keys, *own], "additionalProperties": False}
    return filled


def plain(schema: Json) -> Json:
    """The schema as it is sent. A long maxLength or a pattern would break llama.cpp's grammar."""
    sent = {keyword: value for keyword, value in schema.items() if keyword in _PLAIN}
    for keyword in ("properties", "$defs"):
        if keyword in schema:
            sent[keyword] = {name: plain(part) for name, part in schema[keyword].items()}
    if "properties" in schema:
        sent |= {"required": list(schema["properties"]), "additionalProperties": False}
    if "items" in schema:
        sent["items"] = plain(schema["items"])
    if "anyOf" in schema:
        sent["anyOf"] = [plain(option) for option in schema["anyOf"]]
    return sent
