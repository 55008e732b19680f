import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.crimebox.arbiter.judge import rule
from companion.games.crimebox.arbiter.words import WordsReader
from companion.games.crimebox.casefile import CaseError, case_from_json, dump, read_case, read_cases
from tests.support import CASE, CASE_FILE


def changed(card=None, **fields):
    data = CASE.to_json()
    target = data if card is None else next(c for c in data["cards"] if c["id"] == card)
    target.update(fields)
    return json.dumps(data).encode()


def without(card):
    return changed(cards=[c for c in CASE.board.to_json() if c["id"] != card])


def test_format_1_opens_whole_and_is_saved_alike():
    assert json.loads(dump(CASE)) == json.loads(CASE_FILE.read_text("utf-8"))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending_gives_the_same_case(encoding, newline):
    case = read_case(changed(story="Zoë said “café”."))
    assert read_case(dump(case).replace("\n", newline).encode(encoding)) == case


@pytest.mark.parametrize(
    "story",
    ["上海の探偵が結上した。" * 200, "🔪💀" * 99, "مرحبا " * 80, "½°±§" * 50, "!?$%" * 300, "é"],
    ids=len,
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be"])
def test_a_story_in_any_script_is_read_as_typed_in_a_file_and_in_a_stream(story, encoding):
    case = read_case(changed(story=story))
    line = json.dumps(case.to_json(), ensure_ascii=False) + "\n"
    assert read_case(dump(case).encode(encoding)) == case
    assert list(read_cases(io.BytesIO((line * 2).encode(encoding)))) == [case, case]


def test_a_stream_gives_a_case_before_the_next_is_read():
    source = io.BytesIO(changed() + b"\n" + changed())
    assert next(read_cases(source)) == CASE
    assert source.tell() == len(changed()) + 1


def test_stray_spaces_and_capitals_in_keywords_are_forgiven():
    assert read_case(changed("l1", kind=" Lab", sample="FINGERPRINTS", of="Suspect1 ")) == CASE
    assert read_case(changed("c1", text="{A}  and {B} are siblings ")) == CASE


def test_a_field_of_another_kind_is_ignored():
    assert read_case(changed("e1", on="nothing", between=7, colour="red")) == CASE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b'{\n "format": 1,\n "cards": [}', "line 3, column 12: not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not readable text"),
        (b"\xff\xfe{\x00\x00\xd8", "not readable text"),
        (b"[]", "the case must be an object"),
        (b'{"format": 1, "format": 1}', '"format" is given twice'),
        (b'{"format": 1, "cards": []}', 'the case has no "story"'),
        (b'{"format": ' + b"9" * 5000 + b"}", "more than 100 digits"),
        (b"[" * 100_000, "nested deeper than the limit of 20"),
        (changed(format=2), "format 2, but this version of the companion reads format 1"),
        (changed(format="1"), '"format" is "1", but must be 1'),
        (changed(story=None), '"story" must be text in quotes, not null'),
        (changed(story="x" * 20_001), '"story" has 20,001 characters; the limit is 20,000'),
        (changed(cards=[{}] * 61), '"cards" has 61 cards; the limit is 60'),
        (changed(notes="x" * 1_000_000), "larger than the limit of 1 MB"),
        (without("suspect2"), "no identity card for suspect2"),
        (without("e3"), '("l1"): "on" is "e3", but no evidence card has that id'),
        (changed("l1", on="r1"), "no evidence card has that id"),
        (changed("e1", at="suspect4"), 'card 8 ("e1"): "at" is "suspect4", but must be one of'),
        (changed("e1", kind="weapon"), '"kind" is "weapon"'),
        (changed("e1", text="  "), '"text" is empty'),
        (changed("e1", id="e2"), "same id as an earlier card"),
        (changed("e1", id="motive"), "reserved id"),
        (changed("victim", name=None), 'card 1 ("victim") has no "name"'),
        (changed("c1", between=["victim", "victim"]), "two different people"),
        (changed() + b"\n" + changed(), "several cases"),
        (b'{"format": 1, "game": "trial", "setup": {}, "log": []}', "import it under Past games"),
        (b'{"format": 1, "game": "case-closed", "decks": {}}', "this is a deck file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_name_the_place_and_the_cause(data, message):
    with pytest.raises(CaseError, match=re.escape(message)):
        read_case(data)


def test_a_stream_yields_cases_until_a_bad_line_which_it_names():
    labelled = b'{"id": "a", "case": ' + changed() + b"}"
    cases = read_cases(io.BytesIO(b"\n".join([changed(), b"", labelled, without("victim")])))
    assert [next(cases), next(cases)] == [CASE, CASE]
    with pytest.raises(CaseError, match=r"line 4: .*victim"):
        next(cases)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(st.characters(), max_size=20),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@settings(deadline=None, max_examples=200)
@given(st.data(), JSON)
def test_any_value_anywhere_gives_a_ruling_or_a_case_error(data, value):
    case = CASE.to_json()
    target = data.draw(st.sampled_from([case, *case["cards"]]))
    target[data.draw(st.sampled_from(sorted(target)))] = value
    try:
        result = rule(case_from_json(case), WordsReader())
    except CaseError as error:
        message = str(error)
    else:
        message = json.dumps(result.to_json(), ensure_ascii=False)
    assert message.encode("utf-8")
