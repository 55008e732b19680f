import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from companion.recap.document import Block, Recap

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
HOSTILE = [
    "![x](http://example.test/a.png) [x](y) <http://example.test> [^1]",
    "<img src=x> <script>a</script> &amp; &#60;b&#62;",
    "A$AP Ke$ha $$x$$ \\(x\\) \\[y\\]",
    "# Big\n\n- list\n1. list\n2) list\n> deep\n===\n---\n    code\n```\na | b\n-|-",
    "**b** _i_ ~~s~~ `c` :red[x] :smile: :100: trailing\\",
    "www.example.test, WWW.x.test, example.test, //example.test, me@example.test #",
    "[ref]: http://example.test\r\n# two\u2028# three",
]


def check(text):
    blocks = (Block("heading", text), Block("paragraph", text), Block("quotation", text, text))
    tokens = PARSER.parse(Recap("noir", text, text, blocks, text.strip(), text).markdown())
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    whole, shown = " ".join(text.split()), []
    kinds = {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}
    assert kinds == {"heading", "paragraph", "blockquote", "inline"}
    for token in tokens:
        if token.children:
            assert {child.type for child in token.children} <= {"text", "em_open", "em_close"}
            shown.append("".join(child.content for child in token.children))
    # What automatic links, emoji codes and maths look for in the parsed text.
    assert not re.search(
        r"(?i)://|www\.\w|\w\.\w\w|@\w|:\w+:|\$\S*\w|\\[(\[]",
        " ".join(shown).replace("$\u2060", ""),
    )
    expected = [*[whole] * 4, *lines, f"— {whole}", f"Narrated by {whole}.", whole]
    assert [line.replace("\u2060", "") for line in shown] == expected


@pytest.mark.parametrize("text", HOSTILE)
def test_markdown_keeps_text_as_text(text):
    check(text)


@settings(max_examples=150, deadline=None, database=None, derandomize=True)
@given(
    st.text("aw1 \n\t.:/@$\\`*_#~|^{}[]()<>&;!-+=\"'", min_size=1, max_size=25).filter(str.strip)
)
def test_markdown_keeps_any_punctuation_as_text(text):
    check(text)


def test_ordinary_prose_is_left_alone():
    prose = "It's 11:40 p.m., she said (twice): “well-read” people don't mind!"
    assert prose in Recap("noir", "Title", blocks=(Block("paragraph", prose),)).markdown()


def test_plain_pauses_after_headings_and_names_each_speaker():
    blocks = (Block("heading", "Why?"), Block("paragraph", "So."), Block("quotation", "No.", "Ben"))
    story = Recap("noir", "Title", "", blocks, "a model", "A notice.")
    assert story.plain() == "Title.\n\nWhy?\n\nSo.\n\nBen: “No.”"
