import csv
import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.cli import main
from companion.games.crimebox.decks.deck import STANDARD, Deck
from companion.games.crimebox.decks.spreadsheet import example_file, read_deck, write_deck
from companion.games.crimebox.rules.cards import Card
from companion.text.json_files import FileError

FIXTURE = Path(__file__).parents[3] / "fixtures/crimebox-deck-1.csv"
CLEAN = FIXTURE.read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def saved(rows=ROWS, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def test_a_deck_file_is_read_into_cards():
    deck = read_deck(FIXTURE.read_bytes())
    assert deck.pile("identity")[0] == Card(
        "", "identity", "Ferry captain", "Renée Achterberg", "she"
    )
    assert deck.pile("identity")[-1] == Card("", "identity", name="Idris Holloway", pronoun="he")
    assert deck.pile("evidence")[1].text == "A wet, empty holdall"
    assert [card.one_way for card in deck.pile("relation")] == [False, False, True, True]
    assert deck.pile("lab") == STANDARD.pile("lab")
    assert read_deck(example_file()).largest_board == 27


@pytest.mark.parametrize(
    "data",
    [
        saved(delimiter=";").encode("cp1252"),
        saved(delimiter="\t").encode("utf-16"),
        saved(quoting=csv.QUOTE_ALL, lineterminator="\r").encode("utf-8-sig"),
        f'sep=;\nMy "box, of a kind\n;;;\n\n{saved(delimiter=";")};;;\n\n'.encode(),
        saved([["", *row, ""] for row in ROWS]).encode(),
        saved([[*row[::-1], "Notes"] for row in ROWS]).encode(),
        saved(
            [[f" {row[0].upper()} ", f" {row[1]} ", row[2], row[3].title()] for row in ROWS]
        ).encode(),
        re.sub(",+\n", "\n", CLEAN).replace("{a}", "{A}").replace(",she", ", she/her").encode(),
        (CLEAN + "# and again\n" + CLEAN).replace("é", "e\u0301").encode(),
        f"```csv\n{CLEAN.replace('report,', 'Reports.,')}---\n```".encode(),
    ],
    ids=range(10),
)
def test_it_reads_the_same_however_it_was_saved(data):
    assert read_deck(data) == read_deck(CLEAN.encode())


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("weapon,An axe", 'the kind is "weapon", but must be one of: identity, place'),
        (",An axe", "the kind is empty"),
        ("evidence,", "the evidence card has no text"),
        ("evidence,A long, sharp axe", '"sharp axe" is in a column that evidence cards do not use'),
        ('evidence,"An axe\nevidence,A saw', "a quotation mark is opened and never closed"),
        ("evidence," + "x" * 201, "the text has 201 characters; the limit is 200"),
        ("evidence,An\0axe", "the text has a character in it that is not text"),
        ('evidence,"' + "x" * 200_000, "a cell is far too long"),
        ("identity,,Chef", "an identity card needs a name"),
        ("identity,Bo,Chef,it", "the pronoun is he, she or they"),
        ("identity,AL,Chef", "an earlier row has another person called AL"),
        ("relation,{a} is jealous", "a relation has both {a} and {b}"),
        ("lab,Blood of the victim", "a lab card reads like"),
        ("lab,DNA of suspect 4", "a lab card reads like"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_row_is_named(row, cause):
    with pytest.raises(FileError, match=re.escape(f"row 5: {cause}")):
        read_deck(f"My box\nkind,text,occupation,pronoun\nidentity,Al,Vet\n\n{row}\n".encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"kind,text\n", "no cards"),
        (b"evidence,An axe\n", "no row is a header"),
        (b"kind,text,Text\n", 'two "text" columns'),
        (b"PK\x03\x04...", "save its sheet as CSV"),
        (b"kind,text\nx\ny\n", "row 2: .*; row 3: "),
        (b"kind,text\n" + b"lab,victim DNA\n" * 1001, "limit of 1,000"),
        (b"x" * 1_000_001, "limit of 1 MB"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(FileError, match=cause):
        read_deck(data)


def test_a_file_may_have_its_own_lab_cards():
    deck = read_deck(b"kind,text\nlab,Suspect 2's fingerprints\nlab,unknown dna\nlab,Unknown DNA")
    traces = [(card.sample, card.of) for card in deck.pile("lab")]
    assert traces == [("fingerprints", "suspect2"), ("dna", "unknown"), ("dna", "unknown")]
    assert read_deck(write_deck(STANDARD)) == STANDARD


@settings(deadline=None, max_examples=60)
@example(';"=')
@example("-")
@given(st.text("=+-@';,\" #é|a", min_size=1, max_size=8).filter(str.strip))
def test_what_is_written_is_no_formula_and_reads_back(text):
    deck = Deck.of([Card("", "evidence", text), Card("", "identity", text, text)])
    data = write_deck(deck)
    assert read_deck(data) == deck
    for separator in ",;":
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r"\s*[=+\-@]", cell)]


def test_the_commands_take_a_deck_file(capsys, tmp_path):
    assert main(["deal", "--deck", str(FIXTURE), "--cards", "27"]) == 0
    assert "A flare gun" in [
        card.get("text") for card in json.loads(capsys.readouterr().out)["cards"]
    ]
    simulate = ["simulate", "crimebox", "--mode", "closed-folder", "--reader", "words"]
    assert (
        main(
            [
                *simulate,
                "--players",
                "1",
                "--seed",
                "1",
                "--deck",
                str(FIXTURE),
                "--out",
                str(tmp_path),
            ]
        )
        == 0
    )
    assert "A flare gun" in next(tmp_path.glob("closed-folder-*.json")).read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["deal", "--cards", "29", "--deck", FIXTURE], "board of 29 cards. Add 2 relation cards."),
        (["deal", "--deck", "nowhere.csv"], "nowhere.csv: cannot be read"),
        (["simulate", "crimebox", "--deck", __file__], "test_spreadsheet.py: "),
        (["simulate", "the-case", "--deck", FIXTURE], "--deck is for crimebox"),
    ],
)
def test_the_commands_name_what_is_wrong_with_a_deck(command, cause, capsys):
    assert main(list(map(str, command))) == 2
    assert cause in capsys.readouterr().err
