import pytest

from companion.recap.short import MOST_WORDS, Line, fitted


def words(short):
    return len(short.with_code().plain().split())


def test_what_fits_is_kept_whole_and_the_code_comes_last():
    lines = [Line("Why?", "For\nmoney."), Line(), Line(quote="Ha.", speaker="Ann")]
    short = fitted("noir", "A title", lines, "Solved", "AB-CD")
    assert [block.text for block in short.told.blocks] == ["Why? “For money.”", "Ha."]
    assert short.with_code().plain().endswith("AB-CD")


def test_a_spare_line_goes_before_a_quotation_is_cut_hard():
    lines = [Line("word " * 80), Line("Why?", "a " * 24), Line("How?", "b " * 24, spare=True)]
    blocks = fitted("noir", "Title", lines, "").told.blocks
    assert [len(block.text.split()) for block in blocks] == [80, 25]


@pytest.mark.parametrize("text", ["on and on, " * 300, "殺" * 5000], ids=["spaced", "unspaced"])
def test_no_text_is_too_long_for_the_limit(text):
    lines = [Line("name " * 200), Line("Why?", text), Line(quote=text, speaker="A b c")]
    short = fitted("noir", text, lines, "", "AB-CD")
    assert words(short) <= MOST_WORDS
    assert len(short.told.plain()) < 1200
