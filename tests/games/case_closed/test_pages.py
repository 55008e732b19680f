"""The table's markup, the replay's captions and the deck shelf, without a browser."""

import json
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from markupsafe import escape

from companion.game import Refused
from companion.games.case_closed.pages import game as pages
from companion.games.case_closed.pages.captions import caption
from companion.games.case_closed.pages.pictures import art
from companion.games.case_closed.pages.shelf import MOST_DECKS, Shelf
from companion.games.case_closed.rules.actions import Expend, Move
from companion.games.case_closed.rules.decks import READY_MADE, Deck, DeckFileError, dump_deck
from companion.games.case_closed.rules.pool import POOL
from companion.games.case_closed.rules.rules import CASE_CLOSED as RULES
from companion.rooms.access import GameAccess
from companion.rooms.belongings import SavedDecks
from companion.rooms.log import Game
from companion.rooms.room import Place, Room
from companion.rooms.visitor import Visitor
from companion.ui import screen as screens
from companion.ui.markup import render
from tests.games.case_closed.support import NAMES, case, clue, detective, new_game, steps
from tests.games.case_closed.support import table as position
from tests.support import FIXTURES

NIGHT_SHIFT = READY_MADE["night-shift"]


@pytest.fixture
def screen(monkeypatch):
    """The table that a device sees, and its markup. Each seat's device is its name."""
    shown = []
    monkeypatch.setattr(screens, "st", SimpleNamespace(session_state={}))
    monkeypatch.setattr(pages, "show_afterwards", lambda screen: None)
    monkeypatch.setattr(
        pages, "show", lambda name, key, taps=None, **context: shown.append(render(name, **context))
    )

    def look(state, device):
        game = Game("id", RULES, {"players": state.names}, state, 0, 0)
        room = Room("CODE", "host", True, places=tuple(Place(n, n) for n in state.names))
        screen = screens.Screen(GameAccess(None, None, None, Visitor(device), game, room))
        shown.clear()
        pages.show_game(screen)
        return screen, "".join(shown)

    return look


@pytest.mark.parametrize("seats", [2, 6])
def test_every_legal_action_has_a_button(screen, seats):
    seen = set()
    for *_, state in steps(new_game(seats, 1), 1, computers=range(1, seats)):
        if len(state.waiting) == 1:
            [seat] = state.waiting
            offered = {(state.turn, state.step, type(a)) for a in RULES.legal_actions(state, seat)}
            if offered - seen:
                page, html = screen(state, NAMES[seat])
                assert all(page.tap(seat, legal) in html for legal in page.legal_actions(seat))
                seen |= offered
    assert {kind for *_, kind in seen} == set(RULES.action_types.values())
    assert "data-tap" not in screen(state, NAMES[0])[1]


def test_a_hidden_card_is_on_no_other_screen_and_in_no_caption(screen):
    state = new_game(3)
    player = state.players[0]
    secret = [replace(p, card=replace(p.card, name="<Secret>")) for p in player.hand + player.row]
    player.hand, player.row = tuple(secret[:-4]), tuple(secret[-4:])
    while state.step != "movement":
        state = RULES.apply(state, state.waiting[0], RULES.skip(state, state.waiting[0]))
    move = next(action for action in RULES.legal_actions(state, 0) if isinstance(action, Move))
    state = RULES.apply(state, 0, move)
    assert escape("<Secret>") in screen(state, "Ann")[1]
    assert "<Secret>" not in screen(state, "Ann")[1]
    for device in ("Bob", "host", "spectator"):
        html = screen(state, device)[1]
        assert "1 face down, from Ann" in html
        assert "Secret" not in html
    view = RULES.view(state, None)
    case = view.site(move.case).case.card.name
    assert caption("Ann", move, view) == f"Ann put a card face down at {case}."


def test_a_problem_card_bears_the_buttons_that_place_it(screen):
    state = new_game(2)
    while state.step != "movement":
        state = RULES.apply(state, state.waiting[0], RULES.skip(state, state.waiting[0]))
    page, html = screen(state, "Ann")
    row = html.partition("cc-zone-row")[2].partition("cc-zone-headquarters")[0]
    moves = [action for action in page.legal_actions(0) if isinstance(action, Move)]
    assert moves
    assert all(page.tap(0, move) in row for move in moves)


@pytest.mark.parametrize(("talents", "favoured"), [(1, []), (9, ["Send nobody this turn"])])
def test_sending_is_played_down_when_no_case_is_within_reach(screen, talents, favoured):
    team = [detective(holding=[clue()])]
    state = position("assignment", cases=[case((talents,) * 3)], headquarters=team)
    html = screen(state, "Ann")[1]
    assert re.findall(r'class="primary" aria-label="([^"]+)"', html) == favoured
    assert ("Send anyway" in html) == bool(favoured)


def test_an_attempt_has_one_set_of_needs_and_says_why_an_idle_player_is_asked(screen):
    sent, hand = [detective(holding=[clue()])], [detective()]
    state = position("solve", cases=[case((9, 9, 9))], sent=sent, job=1, hand=hand)
    state = RULES.apply(state, 0, Expend(sent[0].id))
    html = screen(state, "Ann")[1]
    assert re.findall(r"(\d+) more charm", html) == ["7"]
    assert "fall short" not in html.partition("cc-zone-hand")[0]
    assert "cannot tell what you hold" in html


def test_a_screen_with_one_seat_is_told_whether_it_won(screen):
    *_, (_, _, state) = steps(new_game(2, 1), 1, computers=(0, 1))
    (winner,) = state.outcome.winners
    for device, words in [
        (NAMES[winner], "You win"),
        (NAMES[1 - winner], "You lose"),
        ("host", f"{NAMES[winner]} wins"),
    ]:
        assert f"<h2>{words}</h2>" in screen(state, device)[1]


def test_every_move_has_a_caption_that_begins_with_its_player():
    for seed, computers in enumerate([(), (0,), (0, 1, 2)]):
        for seat, action, state in steps(new_game(3, seed), seed, computers, interrupting=True):
            words = caption(NAMES[seat], action, RULES.view(state, None))
            assert words.startswith(NAMES[seat])
    assert " solved " in words


def test_every_card_has_a_picture_of_its_own_and_a_strange_one_has_its_kinds():
    assert len({art(card) for card in POOL.values()}) == len(POOL)
    assert art(replace(POOL["pickpocket"], id="stranger")).startswith("<svg")


def saved(store, device):
    return SavedDecks(store, device, RULES.name)


@pytest.fixture
def shelf(store):
    return Shelf(saved(store, "ann"))


def test_decks_are_kept_as_deck_files_for_their_owner_alone(shelf, store):
    deck_id = shelf.add(Deck("Mine"))
    shelf.add_copies(deck_id, "draw", "archivist", 1)
    Shelf(saved(store, "ann")).add_copies(deck_id, "draw", "archivist", 1)
    assert saved(store, "ann").files() == {deck_id: Deck("Mine", draw={"archivist": 2}).to_json()}
    assert Shelf(saved(store, "bo")).decks() == {}
    shelf.delete(deck_id)
    with pytest.raises(Refused, match="deleted"):
        shelf.add_copies(deck_id, "draw", "archivist", 1)


def test_a_stored_deck_opens_and_one_of_a_newer_format_is_left_alone(shelf, store):
    stored = json.loads((FIXTURES / "deck-format-1.json").read_text("utf-8"))
    saved(store, "ann").save("old", stored)
    saved(store, "ann").save("new", {"format": 2})
    shelf.delete(shelf.add(Deck("Mine")))
    assert [deck.to_json() for deck in shelf.decks().values()] == [stored]
    assert saved(store, "ann").files()["new"] == {"format": 2}


def test_names_stay_different(shelf):
    ids = [shelf.add(NIGHT_SHIFT) for _ in range(MOST_DECKS)]
    assert [deck.name for deck in shelf.decks().values()][:2] == [
        "The Night Shift 2",
        "The Night Shift 3",
    ]
    for name, cause in [("the night shift 3", "Another deck"), (" ", "name")]:
        with pytest.raises(Refused, match=cause):
            shelf.rename(ids[0], name)
    with pytest.raises(Refused, match="Delete one"):
        shelf.add(NIGHT_SHIFT)


def test_a_deck_file_loads_with_decimal_counts_and_a_name_as_macos_spells_it(shelf):
    text = dump_deck(replace(NIGHT_SHIFT, name=" Cafe\u0301\u00a0noir"))
    deck_id = shelf.load(re.sub(r": (\d+)", r": \1.0", text).encode())
    assert dump_deck(shelf.decks()[deck_id]) == dump_deck(replace(NIGHT_SHIFT, name="Café noir"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_deck_file_loads_however_it_was_saved(shelf, encoding):
    deck = replace(NIGHT_SHIFT, name="Café")
    deck_id = shelf.load(dump_deck(deck).encode(encoding))
    assert shelf.decks() == {deck_id: deck}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"game": ', "line 1, column 10"),
        (b"[]", "not a Case Closed deck"),
        (b'{"name": 1, "name": 2}', "given twice"),
        (b" " * 100_001, "limit of 100 kB"),
    ],
    ids=range(5),
)
def test_a_bad_file_names_its_cause_and_changes_nothing(shelf, content, cause):
    shelf.add(NIGHT_SHIFT)
    before = shelf.decks()
    with pytest.raises(DeckFileError, match=cause):
        shelf.load(content)
    assert shelf.decks() == before


def test_the_rules_come_before_the_cards(screen):
    html = screen(new_game(2), "Ann")[1]
    assert html.index("How to play") < html.index("cc-zone")
