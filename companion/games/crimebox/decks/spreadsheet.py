"""A deck file: CSV with a row for each card. docs/reference.md gives the format."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from importlib.resources import files

from companion.game import Refused
from companion.games.crimebox.decks.deck import MOST_CARDS, Deck, printed
from companion.games.crimebox.decks.entries import bare
from companion.games.crimebox.rules.cards import KINDS, UNKNOWN, VICTIM, Card, Kind
from companion.text.english import excerpt
from companion.text.json_files import FileError, check_size, decoded

SIZE_LIMIT = 1_000_000
COLUMNS = ("kind", "text", "occupation", "pronoun")
_SEPARATORS = ",;\t|"
_MOST_NAMED = 5  # bad rows
_KINDS: dict[str, Kind] = {"identities": "identity", "autopsies": "autopsy"}
_KINDS |= {name: kind for kind in KINDS for name in (kind, f"{kind}s")}
_NOTHING = ("-", "\u2013", "\u2014", "n/a")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff\x1a"))
_ANOTHER_ROW = re.compile(rf"[\r\n]\W*(?:{'|'.join(_KINDS)})\W*[{_SEPARATORS}]", re.IGNORECASE)
_SAMPLE = {"dna": r"\bdna\b", "fingerprints": r"prints?\b"}
_TRACED = {VICTIM: VICTIM, UNKNOWN: UNKNOWN} | {f"suspect{n}": rf"suspect ?{n}\b" for n in "123"}
# A spreadsheet runs a cell that starts like this, and in some countries a semicolon starts a cell.
_CELL_START, _FORMULA = r'((?:^|;)[\s"]*)', r"(?='*[=+\-@])"


def write_deck(deck: Deck) -> bytes:
    """UTF-8 with the mark that Excel needs. An apostrophe keeps a cell from being a formula."""
    out = io.StringIO()
    rows = ([re.sub(_CELL_START + _FORMULA, r"\1'", cell) for cell in _row(c)] for c in deck.cards)
    csv.writer(out).writerows([COLUMNS, *rows])
    return out.getvalue().encode("utf-8-sig", "replace")


def _row(card: Card) -> tuple[str, ...]:
    if card.kind == "identity":
        return card.kind, card.name, card.text, card.pronoun
    if card.kind == "lab":
        whose = {VICTIM: "the victim", UNKNOWN: "an unknown person"}.get(card.of)
        sample = "DNA" if card.sample == "dna" else "Fingerprints"
        return card.kind, f"{sample} of {whose or f'suspect {card.of[-1]}'}", "", ""
    return card.kind, card.text, "", ""


def example_file() -> bytes:
    return (files(__package__) / "example.csv").read_bytes()


def read_deck(data: bytes) -> Deck:
    """Raises FileError. The deck may still be too small to deal from: see `Deck.lacks`."""
    check_size(data, SIZE_LIMIT)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise FileError("this is a workbook; save its sheet as CSV, and load that")
    header, rows = _table(unicodedata.normalize("NFC", decoded(data)).translate(_INVISIBLE))
    cards: list[Card] = []
    people: dict[str, Card] = {}
    faults: list[str] = []
    for number, cells in rows:
        try:
            card = _card(header, cells)
            if card.name and people.setdefault(bare(card.name), card) != card:
                raise FileError(f"an earlier row has another person called {card.name}")
            cards.append(card)
        except (FileError, Refused) as error:
            cause = str(error).rstrip(".")
            faults.append(f"row {number}: {cause[0].lower()}{cause[1:]}")
        if len(cards) > MOST_CARDS:
            raise FileError(f"the file has more cards than the limit of {MOST_CARDS:,}")
        if len(faults) == _MOST_NAMED:
            break
    if faults or not cards:
        raise FileError("; ".join(faults) or "the file has no cards under its header")
    return Deck.of(cards)


def _table(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header is the first line that names both columns, and it shows the separator."""
    if not text.strip():
        raise FileError("the file is empty")
    lines = io.StringIO(text, newline="")
    for number, line in enumerate(lines, 1):
        for separator in _SEPARATORS if "kind" in line.lower() else "":
            header = list(map(_keyword, line.split(separator)))
            if {"kind", "text"} <= set(header):
                if twice := [name for name in COLUMNS if header.count(name) > 1]:
                    raise FileError(f'row {number}: there are two "{twice[0]}" columns')
                return header, _rows(lines, separator, header, number)
    raise FileError('no row is a header with the columns "kind" and "text"')


def _keyword(cell: str) -> str:
    """A heading or a kind, without its case or punctuation."""
    word = re.sub(r"\W", "", unicodedata.normalize("NFKC", cell).lower())
    return "pronoun" if word == "pronouns" else word


def _rows(
    lines: Iterator[str], separator: str, header: list[str], number: int
) -> Iterator[tuple[int, list[str]]]:
    """Numbered as a spreadsheet shows them. Empty rows, comments and more headers are left out."""
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            number += 1
            words = list(map(_keyword, cells))
            if any(words) and not cells[0].startswith(("#", "```")) and words != header:
                yield number, cells
    except csv.Error as error:
        raise FileError(f"row {number + 1}: a cell is far too long; is a quote open?") from error


def _card(header: list[str], cells: list[str]) -> Card:
    if any(map(_ANOTHER_ROW.search, cells)):
        raise FileError("a quotation mark is opened and never closed")
    row = {name: _value(cell) for name, cell in zip(header, cells, strict=False)}
    name, text, occupation, pronoun = (row.get(column, "") for column in COLUMNS)
    if (kind := _KINDS.get(_keyword(name))) is None:
        given = f'is "{excerpt(name, 30)}"' if name else "is empty"
        raise FileError(f"the kind {given}, but must be one of: {', '.join(KINDS)}")
    width = max(n for n, column in enumerate(header, 1) if column)
    spare = [*cells[width:], *([] if kind == "identity" else [occupation, pronoun])]
    if stray := next(filter(None, map(_value, spare)), ""):
        raise FileError(
            f'"{excerpt(stray, 30)}" is in a column that {kind} cards do not use '
            "(if it belongs to the text, put the whole text in double quotes)"
        )
    if kind == "identity":
        return printed(Card("", kind, occupation, text, pronoun.lower().partition("/")[0].strip()))
    return _lab(text) if kind == "lab" else printed(Card("", kind, text))


def _value(cell: str) -> str:
    if cell.strip().lower() in _NOTHING:
        return ""
    return re.sub(_CELL_START + "'" + _FORMULA, r"\1", cell.strip())


def _lab(text: str) -> Card:
    samples, people = (
        [name for name, pattern in patterns.items() if re.search(pattern, text, re.IGNORECASE)]
        for patterns in (_SAMPLE, _TRACED)
    )
    if len(samples) != 1 or len(people) != 1:
        raise FileError(
            'a lab card reads like "DNA of the victim", "Fingerprints of suspect 2" '
            'or "DNA of an unknown person"'
        )
    return Card("", "lab", sample=samples[0], of=people[0])
