"""What whoever runs the app has set, resolved once, the same for the app and for every command.

A variable is read from the environment or, if it is not there, from the secrets files.
.streamlit/config.toml keeps Streamlit from those files, which it would copy over the environment.
"""

import os
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from companion.bundle import ROOT

ReaderName = Literal["local", "words", "chat"]
Folder = Annotated[Path, AfterValidator(Path.expanduser)]
Count = Annotated[int, BeforeValidator(lambda given: str(given).replace(",", ""))]

_FOLDER = "crimebox-companion"
_SLOWEST_PACE = 60.0


class SettingsError(Exception):
    """Names the variable or the file, and never quotes it: it may be a key in the wrong place."""


def sources() -> list[Mapping[str, Any]]:
    """The environment, and then each secrets file. The first that has a variable gives it."""
    folders = (ROOT, Path.cwd(), Path.home())
    files = (folder / ".streamlit" / "secrets.toml" for folder in folders)
    return [os.environ, *(_read(file) for file in files if os.path.isfile(file))]  # noqa: PTH113 - Path's raises in a locked folder


def _read(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text("utf-8-sig"))
    except (OSError, ValueError):
        raise SettingsError(f"{file} cannot be read as TOML.") from None


class Variables(BaseSettings):
    """A field's alias is its variable, and its description says what that must be."""

    model_config = SettingsConfigDict(frozen=True, extra="ignore", case_sensitive=True)

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            name = error.errors()[0]["loc"][0]
        rule = next(field.description for field in cls.model_fields.values() if field.alias == name)
        raise SettingsError(f"{name} must be {rule}.")

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **__: Any
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return tuple(InitSettingsSource(settings_cls, dict(source)) for source in sources())

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: dict[str, Any]) -> dict[str, str]:
        """A blank hides what a later source says, and so gives the default."""
        return {name: text for name, value in given.items() if (text := str(value).strip())}


class Settings(Variables):
    """The chat model's own variables are in `llm.settings`."""

    home: Folder = Field(
        default_factory=lambda: user_data_path(_FOLDER, False), alias="COMPANION_HOME"
    )
    cache: Folder = Field(
        default_factory=lambda: user_cache_path(_FOLDER, False), alias="COMPANION_CACHE"
    )
    database_url: str = Field("", alias="COMPANION_DATABASE_URL", repr=False)
    url: str = Field(
        "",
        alias="COMPANION_URL",
        pattern=r"(?i)^(https?://[^\s/]\S*)?$",
        description="an address such as https://crimebox.example.org",
    )
    reader: ReaderName | None = Field(
        None, alias="COMPANION_READER", description="local, words or chat"
    )
    pace: float = Field(
        1.5, alias="COMPANION_PACE", allow_inf_nan=False, description="a number of seconds"
    )
    model: str = Field("", alias="COMPANION_MODEL", repr=False)
    daily_tokens: Count = Field(
        3_000_000, alias="COMPANION_DAILY_TOKENS", ge=1, description="a whole number, at least 1"
    )

    @field_validator("url")
    @classmethod
    def _without_slash(cls, url: str) -> str:
        return url.rstrip("/")

    @field_validator("pace")
    @classmethod
    def _bearable(cls, pace: float) -> float:
        return min(max(pace, 0.0), _SLOWEST_PACE)


_resolved = cache(Settings.load)


def settings() -> Settings:
    """Raises SettingsError."""
    return _resolved()
