"""Servers differ in what they take, so a request is made again without what they refuse."""

from dataclasses import dataclass, replace

from companion.game import Json
from companion.llm import tasks
from companion.llm.settings import ChatSettings
from companion.llm.tasks import Prompt

ADDRESS = "address"  # refused like a parameter, by a server that has no such path
OPTIONAL = ("response_format", "temperature", "stream_options", "store")
_FORMS = ("json_schema", "json_object", "")


@dataclass(frozen=True)
class Dialect:
    refused: tuple[str, ...] = ()  # response_format can be refused once in each of its forms

    def without(self, feature: str) -> "Dialect | None":
        """None if there is no more to give up."""
        most = len(_FORMS) - 1 if feature == "response_format" else 1
        if self.refused.count(feature) == most:
            return None
        return replace(self, refused=(*self.refused, feature))

    @property
    def enforces_schemas(self) -> bool:
        return "response_format" not in self.refused

    def address(self, settings: ChatSettings) -> str:
        """As it was set, or else with /v1 added or taken away."""
        given = settings.base_url
        if ADDRESS not in self.refused:
            return given
        return given.removesuffix("/v1") if given.endswith("/v1") else f"{given}/v1"

    def body(self, settings: ChatSettings, prompt: Prompt, *, streamed: bool) -> Json:
        body: Json = {
            "model": settings.model,
            "messages": [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": prompt.user},
            ],
            settings.cap_name: prompt.max_tokens + settings.thinking,
            "temperature": prompt.temperature,
        }
        if settings.is_openai:
            body["store"] = False
        if settings.reasoning:
            body["reasoning_effort"] = settings.reasoning
        if streamed:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        body = {name: value for name, value in body.items() if name not in self.refused}
        form = _FORMS[self.refused.count("response_format")]
        if prompt.schema and form and not streamed:
            body["response_format"] = {"type": form}
            if form == "json_schema":
                name, schema = prompt.task.replace("/", "-"), tasks.plain(prompt.schema)
                body["response_format"][form] = {"name": name, "strict": True, "schema": schema}
        return body
