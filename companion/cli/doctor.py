"""`companion doctor`: tries everything that a game depends on, and says what to fix."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from companion.cli.check import open_arbiter, printable
from companion.games.crimebox.arbiter.arbiter import NO_MODEL
from companion.games.crimebox.arbiter.chat.model_trial import ModelTrial, samples
from companion.llm import Chat, ChatError, ChatSettings, MemoryTokenCounter
from companion.registry import GAMES
from companion.settings import SettingsError, settings

_MEANWHILE = "Until then, stories are read by word matching."


@dataclass(frozen=True)
class Result:
    state: Literal["ok", "warn", "FAIL"]
    subject: str
    text: str
    fix: str = ""


def doctor() -> int:
    """1 if anything is broken. A weak model, or none, is not."""
    failed = False
    for result in _results():
        failed |= result.state == "FAIL"
        label = f"{result.state:<6}{result.subject:<15}"
        indent = " " * len(label)
        for text, start in ((result.text, label), (result.fix, indent)):
            if text:
                print(printable(_wrap(text, start, indent)), flush=True)
    return int(failed)


def _results() -> Iterator[Result]:
    try:
        settings()
    except SettingsError as error:
        yield Result("FAIL", "Settings", str(error))
        return
    for check in (_database, _reading_model, _chat_model):
        yield from check()


def _wrap(text: str, start: str, indent: str) -> str:
    layout = textwrap.TextWrapper(96, start, indent, break_long_words=False, break_on_hyphens=False)
    return layout.fill(text)


def _database() -> Iterator[Result]:
    from companion.rooms.database import (  # noqa: PLC0415 - slow to import
        Database,
        StorageError,
    )
    from companion.rooms.store import Store  # noqa: PLC0415

    try:
        database = Database.open()
        damaged = Store(database, GAMES).damaged()
        database.close()
    except StorageError as error:
        yield Result("FAIL", "Database", str(error), error.detail)
        return
    yield Result("ok", "Database", database.location)
    if damaged:
        text = f"These cannot be opened, though the others can: {', '.join(damaged)}."
        yield Result(
            "FAIL", "Stored games", text, "Restore a backup, or delete them under Past games."
        )


def _reading_model() -> Iterator[Result]:
    subject, reader = "Reading model", settings().reader or "local"
    if reader == "words":
        fix = "Unset COMPANION_READER to have paraphrases understood."
        yield Result("warn", subject, "Not used: stories are read by word matching.", fix)
        return
    arbiter, sample = open_arbiter("local"), samples()[0]
    for repair in arbiter.readiness.repairs:
        yield Result("warn", subject, repair)
    if cause := arbiter.readiness.cause:
        fix = f"{arbiter.readiness.fix} {_MEANWHILE}"
        yield Result("FAIL", subject, f"It could not be loaded: {cause}", fix)
    elif arbiter.rule(sample.case).culprit != sample.culprit:
        fix = f"Delete {settings().cache}, so that it is compiled for this computer."
        yield Result("FAIL", subject, "It loads, but misread a sample story.", fix)
    else:
        yield Result("ok", subject, "It loads, and read a sample story.")


def _chat_model() -> Iterator[Result]:
    subject = "Chat model"
    try:
        if (chosen := ChatSettings.load()) is None:
            wanted = settings().reader == "chat"
            text = f"{NO_MODEL} Nothing is sent anywhere."
            yield Result("FAIL" if wanted else "ok", subject, text)
            return
        chat = Chat(chosen)
        "".join(chat.stream("greeting", {}))
        yield Result("ok", subject, f"{chosen.model} answers at {chosen.host}.")
        subject = "Chat reader"
        yield from _chat_reader(chat)
    except ChatError as error:
        yield Result("FAIL", subject, str(error), error.fix)


def _chat_reader(chat: Chat) -> Iterator[Result]:
    subject, counter, trial, mistakes = "Chat reader", MemoryTokenCounter(), ModelTrial(chat), []
    for sample, mistake in trial.run(counter):
        mistakes.append(mistake)
        text = f"Tried on {sample.name}. {mistake or 'It ruled rightly.'}"
        yield Result("warn" if mistake else "ok", subject, text)
    score = f"{mistakes.count('')} of {len(mistakes)} right, for {counter.used:,} tokens."
    if trial.passed:
        yield Result("ok", subject, f"{score} It may overrule the offline reader.")
    else:
        fix = (
            "It cannot overrule the offline reader. Use a larger model. Or set "
            "COMPANION_READER=local, which keeps this one for cross-examining and narrating."
        )
        yield Result("warn", subject, f"This model is too weak to read stories: {score}", fix)
