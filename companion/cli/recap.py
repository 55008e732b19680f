"""`companion recap`: tells an exported game."""

import sys

from companion.cli.check import opened, printable, refuse
from companion.llm import Chat, ChatError, ChatSettings, MemoryTokenCounter
from companion.recap.document import Recap
from companion.recap.narrator import narrate_recap
from companion.registry import GAMES
from companion.rooms.exports import SIZE_LIMIT, Export, read_export
from companion.text.json_files import FileError
from companion.ui.case_file import case_file


def print_recap(file: str, voice: str, *, as_html: bool, short: bool) -> int:
    try:
        with opened(file) as source:
            export = read_export(source.read(SIZE_LIMIT + 1), GAMES)
        if not GAMES.has_recap(export.rules):
            raise FileError(f"{export.rules.title} has no recap")
        if short:
            told = GAMES.short_recap(export.rules, export.steps(), voice).with_code()
        else:
            stored = next((told for told in export.recaps if told.voice == voice), None)
            told = stored or _tell(export, voice)
    except FileError as error:
        return refuse(error, file)
    except ChatError as error:
        return refuse(error)
    page = case_file(told, export.rules, export.steps()[-1].after) if as_html else told.markdown()
    print(printable(page), end="")
    return 0


def _tell(export: Export, voice: str) -> Recap:
    if (settings := ChatSettings.load()) is None:
        return GAMES.recap(export.rules, export.steps(), voice)
    print(f"Asking {settings.model} at {settings.host}", file=sys.stderr)
    rules, steps, counter = export.rules, export.steps(), MemoryTokenCounter()
    chronicler = GAMES.chronicler(rules, steps)
    return narrate_recap(Chat(settings), counter, chronicler, rules, steps, voice, len)
