import json
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from companion.game import Refused
from companion.games.case_closed.rules.cards import DECK_OF, DECKS
from companion.games.case_closed.rules.decks import (
    READY_MADE,
    SIZE_LIMIT,
    DeckFileError,
    broken_limits,
    deck_from_json,
    dump_deck,
)
from companion.games.case_closed.rules.pool import POOL
from companion.text.json_files import FileError, read_json
from tests.games.case_closed.support import NAMES, RULES, case, new_game

ROOT = Path(__file__).parents[3]
SCHEMA = jsonschema.Draft202012Validator(
    json.loads((ROOT / "schemas/deck.schema.json").read_text())
)
FIXTURE = (ROOT / "tests/fixtures/deck-format-1.json").read_bytes()
DECK = READY_MADE["reading-room"]


def read_deck(data):
    return deck_from_json(read_json(data, SIZE_LIMIT))


def test_two_legal_decks_are_ready_made():
    assert [broken_limits(deck) for deck in READY_MADE.values()] == [[], []]


@pytest.mark.parametrize(
    ("deck", "fewest", "most", "copies"),
    [("case", 5, 20, 1), ("draw", 40, 60, 4), ("problem", 20, 20, 4)],
)
def test_the_limits_on_size_and_copies(deck, fewest, most, copies):
    pool = POOL | {card.id: card for card in (case().card for _ in range(9))}
    cards = [card.id for card in pool.values() if DECK_OF[card.kind] == deck]

    def broken(size, each=copies):
        counts = {cards[n // each]: min(each, size - n) for n in range(0, size, each)}
        found = broken_limits(replace(DECK, **{deck: counts}), pool)
        return {(limit.name, limit.deck) for limit in found}

    assert broken(fewest) == broken(most) == set()
    assert broken(fewest - 1) == {("too_few", deck)}
    assert broken(most + 1) == {("too_many", deck)}
    assert broken(fewest, copies + 1) == {("too_many_copies", deck)}


def test_every_broken_limit_is_named_and_the_deck_is_refused_with_them():
    deck = replace(DECK, case={"stopped-clock": 2, "pickpocket": 1, "moon": 1})
    messages = [limit.message for limit in broken_limits(deck)]
    assert messages == [
        "The case deck has 4 cards and needs at least 5.",
        "The case deck has 2 copies of The Stopped Clock and may have at most 1.",
        "Pickpocket belongs in the problem deck, not the case deck.",
        "The case deck has an unknown card, 'moon'.",
    ]
    assert read_deck(dump_deck(deck).encode()) == deck
    with pytest.raises(Refused) as caught:
        new_game(picks=[None, deck.to_json()])
    assert caught.value.name == "illegal_deck"
    assert str(caught.value) == f"Bob's deck is not legal. {' '.join(messages)}"


def test_format_1_is_still_read_and_played():
    SCHEMA.validate(json.loads(FIXTURE))
    deck = read_deck(FIXTURE)
    assert dump_deck(deck).encode() == FIXTURE
    assert read_deck(FIXTURE.decode().encode("utf-16")) == deck
    state = new_game(4, picks=[deck.to_json(), None, None, "reading-room"])
    names = ["Café noir", "The Night Shift", "The Reading Room", "The Reading Room"]
    assert [player.deck_name for player in state.players] == names


def test_taking_out_the_last_copy_leaves_a_valid_file():
    deck = DECK.with_copies("case", "stopped-clock", 0)
    assert "stopped-clock" in set(DECK.case) - set(deck.case)
    SCHEMA.validate(deck.to_json())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "crimebox"}, "game"),
        ({"format": 2}, "format"),
        ({"format": True}, "format"),
        ({"name": " "}, "name"),
        ({"name": "a\0"}, "name"),
        ({"name": "x" * 61}, "name"),
        ({"decks": {"case": {}}}, "decks"),
        *(
            ({"decks": {deck: {} for deck in DECKS} | {"draw": counts}}, "draw")
            for counts in ([], {"a": 0}, {"a": 100}, {"a": "1"}, {"a": 1.5}, {"": 1})
        ),
    ],
)
def test_the_reader_and_the_schema_turn_down_the_same_files(change, cause):
    data = DECK.to_json() | change
    assert not SCHEMA.is_valid(data)
    with pytest.raises(DeckFileError, match=f'"{cause}"'):
        deck_from_json(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "not a Case"),
        (b"\x80{", "not valid JSON"),
        (b"[" * 50_000, "nested deeper"),
        (b" " * 100_001, "limit of 100 kB"),
    ],
    ids=range(5),
)
def test_an_unreadable_file_is_given_its_cause(data, cause):
    with pytest.raises((FileError, DeckFileError), match=cause):
        read_deck(data)


@pytest.mark.parametrize(
    ("picks", "name"),
    [([None], "bad_picks"), (["x", None], "unknown_deck"), ([3, None], "bad_deck_file")],
)
def test_bad_picks_are_refused(picks, name):
    with pytest.raises(Refused) as caught:
        new_game(picks=picks)
    assert caught.value.name == name


def test_a_stored_game_does_not_need_the_pool(monkeypatch):
    setup = RULES.set_up(NAMES[:2], 5)
    assert setup == RULES.set_up(NAMES[:2], 5) != RULES.set_up(NAMES[:2], 6)
    before = RULES.start(setup)
    for card in list(POOL):
        monkeypatch.delitem(POOL, card)
    assert RULES.start(json.loads(json.dumps(setup))) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda s: s.pop("cards"),
        lambda s: s["cards"].pop(),
        lambda s: s["cards"].append(s["cards"][0]),
        lambda s: s["cards"][0].update(cost=-1),
        lambda s: s["cards"][0].update(effect={"when": "main", "do": "win"}),
        lambda s: s["players"].append("Cy"),
        lambda s: s.update(players=["Ann", "ann"]),
        lambda s: s["seats"][0]["decks"].pop("case"),
        lambda s: s["seats"][0]["decks"]["problem"]["cards"].pop(),
        lambda s: s["seats"][0]["decks"]["problem"]["shuffles"][3].append(0),
        lambda s: s["seats"][0]["decks"]["draw"]["shuffles"].clear(),
    ],
)
def test_a_spoilt_setup_is_turned_down(spoil):
    setup = deepcopy(RULES.set_up(NAMES[:2], 0))
    spoil(setup)
    with pytest.raises((ValueError, Refused)):
        RULES.start(setup)
