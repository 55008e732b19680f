from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from companion.game import Refused
from companion.games.crimebox.rules.actions import Contribute
from companion.games.crimebox.rules.investigation import TEAM
from companion.text.merging import merged
from companion.ui.drafts import DRAFT_LIMIT, is_draft_of, keep_words, unsent
from tests.rooms.logs import called


@pytest.fixture
def game(store):
    setup, _, log = called(TEAM, ())
    return store.create(TEAM, setup, log=log)


@pytest.mark.parametrize(
    ("base", "first", "second", "both"),
    [
        ("A b.", "A b. C d.", "A b.", "A b. C d."),
        ("A b.", "A b. C d.", "A b. E f.", "A b. C d. E f."),
        ("", "C d.", "E f.", "C d. E f."),
        ("Teh dog ran.", "The dog ran.", "Teh dog ran. Far.", "The dog ran. Far."),
        ("A. The c", "A. Rain. The c", "A. The cat.", "A. Rain. The cat."),
        ("A.", "A. The cat sat.", "A. The ca", "A. The cat sat."),
        ("A.", "A. The ca", "A. The cat sat.", "A. The cat sat."),
        ("A b.", "", "A b. C d.", " C d."),
        ("A red hat.", "A blue hat.", "A green hat.", "A blue green hat."),
        ("A. ", "A.\n\nB", "A. C.", "A.\n\nB C."),
    ],
)
def test_two_edits_are_joined(base, first, second, both):
    assert merged(base, first, second) == both


def test_no_added_word_is_dropped_whatever_two_tabs_do():
    random, base = Random(1), [f"old{n}." for n in range(8)]
    for _ in range(2000):
        texts = []
        for tab in "ab":
            words = list(base)
            for n in range(random.randint(1, 2)):
                at = random.randint(0, len(words))
                words[at : at + random.randint(0, 3)] = [f"{tab}{n}."] * random.randint(0, 1)
            texts.append(words)
        both = merged(*(" ".join(words) for words in (base, *texts))).split()
        assert {*texts[0], *texts[1]} - set(base) <= set(both)
        assert set(texts[0]) & set(texts[1]) <= set(both)


def test_a_draft_is_replaced_only_from_its_latest_version(store, game):
    name = f"{game.id}:story:0:0"
    assert store.versioned_draft(name) == (None, 0)
    assert store.replace_draft(name, "first", 0)
    assert not store.replace_draft(name, "stale", 0)
    store.save_draft(name, "second")
    assert not store.replace_draft(name, "stale", 1)
    assert store.versioned_draft(name) == ("second", 2)


def test_tabs_that_save_at_once_all_keep_their_words(store, game):
    name, sentences = f"{game.id}:story:0:0", [f"Tab {n} wrote." for n in range(6)]
    with ThreadPoolExecutor(len(sentences)) as pool:
        list(pool.map(lambda words: keep_words(store, name, words, base=""), sentences))
    assert [store.draft(name).count(words) for words in sentences] == [1] * len(sentences)


def test_a_text_that_was_never_saved_is_not_taken_for_another_tabs_deletion(store, game):
    name = f"{game.id}:story:0:0"
    keep_words(store, name, "One.", base="")
    kept, _ = keep_words(store, name, "One. Two. Three.", base="One. Two.", known=["One."])
    assert kept == "One. Two. Three."


def test_words_that_cannot_be_kept_are_refused(store, game):
    with pytest.raises(Refused, match="100,000 characters"):
        keep_words(store, f"{game.id}:story:0:0", "x" * (DRAFT_LIMIT + 1), base="")
    with pytest.raises(Refused, match="deleted"):
        keep_words(store, f"{'0' * 16}:story:0:0", "Words.", base="")


def test_only_sentences_that_are_not_in_the_game_are_offered_and_only_to_their_writer(store, game):
    def offered(game, seat):
        return [left.words for left in unsent(store, game, [seat])]

    store.save_draft(name := f"{game.id}:story:1:0", "It was Hugo.\nHe was bored! And then")
    game = store.act(game, 1, Contribute("It was Hugo.\nHe was bored!"))
    assert (offered(game, 0), offered(game, 1)) == ([], ["And then"])
    assert offered(store.take_back(game), 1) == [store.draft(name)]
    assert not is_draft_of(f"{'0' * 16}:story:1:0", game, [1])
