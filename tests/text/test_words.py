import pytest

from companion.text.sentences import as_typed
from companion.text.words import is_negated, stems


def test_forms_of_a_word_share_a_stem_and_lookalikes_do_not():
    assert stems("The chef’s GLOVES, stabbed") == stems("chef glove stabbing")
    assert not stems("passport") & stems("passion")


@pytest.mark.parametrize("text", ["He can’t swim", "she DIDNT go", "without a key", "none came"])
def test_a_denial_is_heard(text):
    assert is_negated(text)


@pytest.mark.parametrize("text", ["a knot", "no doubt guilty", "without a doubt", "a nobleman"])
def test_what_only_looks_like_a_denial_is_not(text):
    assert not is_negated(text)


def test_sentences_as_typed_lose_nothing_and_are_not_cut_for_length():
    long = "Zoë ran, and " * 30 + "stopped."
    told = ["*Dr. Conti* came at 9 p.m. sharp!", "“Go.”", long, "Done 🎉"]
    assert as_typed(" ".join(told)) == told
    assert as_typed(" 🎉 ") == ["🎉"]
    assert as_typed(" ") == []
