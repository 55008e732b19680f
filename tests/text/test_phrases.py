from random import Random

from companion.text.phrases import PhraseBook

BOOK = PhraseBook(
    {"greet": {"plain": "Hello, {who}.", "any": ["a", "b", "c"]}, "end": "old"},
    {"end": "{Who} left."},
)


def test_tables_give_dotted_keys_and_the_later_table_wins():
    assert BOOK.say("greet.plain", who=7) == "Hello, 7."
    assert BOOK.say("end", who="the chef") == "The chef left."


def test_a_value_is_never_read_for_slots_and_gets_no_second_stop():
    assert BOOK.say("greet.plain", who="{who} $who Jr.") == "Hello, {who} $who Jr."


def test_speakers_with_the_same_luck_get_different_wordings():
    assert sorted(BOOK.pick("greet.any", Random(4), nth) for nth in range(3)) == ["a", "b", "c"]
