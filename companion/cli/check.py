"""`companion check`: rules on one case or a stream of them."""

import json
import sys
import textwrap
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from tqdm import tqdm

from companion.games.crimebox.arbiter.arbiter import NO_MODEL, Arbiter
from companion.games.crimebox.casefile import check_names, read_cases
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.ruling import MARKS, VERDICTS, Ruling
from companion.games.crimebox.rules.ruling_request import RulingRequest
from companion.llm import Chat, ChatError, ChatSettings, MemoryTokenCounter
from companion.settings import settings
from companion.text.json_files import FileError

BAD_INPUT = 2


def check(file: str, reader: str | None, *, as_json: bool) -> int:
    arbiter = None
    try:
        for count, case in enumerate(_cases(file), 1):
            arbiter = arbiter or open_arbiter(
                reader
            )  # only now, so that a bad file is refused at once
            ruling = arbiter.rule_on(RulingRequest(case), counter := MemoryTokenCounter())
            text = json.dumps(ruling.to_json()) if as_json else readable(case, ruling)
            if count > 1 and not as_json:
                print()
            print(text, flush=True)
            if counter.used:
                print(f"The chat model used {counter.used:,} tokens", file=sys.stderr)
            if count > 1 or file.lower().endswith(".jsonl"):
                print(f"Ruled on case {count}", file=sys.stderr)
    except FileError as error:
        return refuse(error, file)
    except ChatError as error:
        return refuse(error)
    return 0


def _cases(file: str) -> Iterator[Case]:
    with opened(file) as source:
        for count, case in enumerate(read_cases(source, lines=file.lower().endswith(".jsonl")), 1):
            try:
                check_names(case.board)
            except FileError as error:
                raise FileError(f"case {count}: {error}") from error
            yield case


@contextmanager
def opened(file: str) -> Iterator[BinaryIO]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            yield source
    except OSError as error:
        raise FileError(f"cannot be read ({error.strerror})") from error


def refuse(cause: object, file: str = "") -> int:
    """Says what is wrong with the input, and gives the exit status for that."""
    place = "standard input" if file == "-" else file
    print(
        printable(f"companion: {place}: {cause}" if place else f"companion: {cause}"),
        file=sys.stderr,
    )
    return BAD_INPUT


def open_arbiter(reader: str | None) -> Arbiter:
    """Raises ChatError if the chat model is wanted and its settings are bad."""
    arbiter = wait_for(Arbiter(reader, _chat(reader or settings().reader)))
    if arbiter.trial and arbiter.trial.passed is None:
        print("Trying the chat model on sample stories, once", file=sys.stderr)
        with suppress(ChatError):  # the ruling will meet the same fault, and name it
            list(arbiter.trial.run())
    return arbiter


def wait_for(arbiter: Arbiter) -> Arbiter:
    """Shows the download, if the reading model has to be fetched."""
    bar = None
    while not arbiter.wait(0.2):
        if (readiness := arbiter.readiness).total:
            label = "Fetching the reading model, once"
            bar = bar or tqdm(desc=label, total=readiness.total, unit="B", unit_scale=True)
            if bar.total != readiness.total:  # the next file
                bar.reset(readiness.total)
            bar.update(readiness.done - bar.n)
    if bar is not None:
        bar.update(0 if arbiter.readiness.cause else (bar.total or 0) - bar.n)
        bar.close()
    if cause := arbiter.readiness.cause:
        print(f"companion: matching words, since the model is not there: {cause}", file=sys.stderr)
    return arbiter


def _chat(reader: str | None) -> Chat | None:
    if reader and reader != "chat":
        return None
    if chosen := ChatSettings.load():
        print(f"Stories go to {chosen.model} at {chosen.host}", file=sys.stderr)
        return Chat(chosen)
    if reader:
        raise ChatError(NO_MODEL)
    return None


def readable(case: Case, ruling: Ruling) -> str:
    board = case.board
    lines = [f"{ruling.verdict.upper()}: {VERDICTS[ruling.verdict]} (reader: {ruling.reader})"]
    lines += _wrap(ruling.notice, "")
    lines += ["", f"Culprit: {board[ruling.culprit].name if ruling.culprit else 'none settled on'}"]
    for kind in ("motive", "method"):
        spans = next((claim.spans for claim in ruling.claims if claim.kind == kind), ())
        told = f"\u201c{case.story[slice(*spans[0])]}\u201d" if spans else "not found"
        lines += _wrap(told, f"{kind.capitalize()}:  ")
    lines.append("")
    for card in board:
        status = ruling.cards[card.id].status
        lines += _wrap(board.describe(card), f"  {MARKS[status]} {status:<13}")
    if ruling.objections:
        lines += ["", "Objections"]
    for n, objection in enumerate(ruling.objections, 1):
        lines += _wrap(objection.question, f"{n:>3}. ")
    return printable("\n".join(lines))


def _wrap(text: str, label: str) -> list[str]:
    indent = " " * len(label)
    return textwrap.wrap(" ".join(text.split()), 96, initial_indent=label, subsequent_indent=indent)


def printable(text: str) -> str:
    """Keeps a story's escape codes from steering the terminal."""
    return "".join(c if c == "\n" or unicodedata.category(c) != "Cc" else "\ufffd" for c in text)
