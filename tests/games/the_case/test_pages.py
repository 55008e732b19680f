"""Whole games through the page's own buttons, with no browser."""

import re
from dataclasses import replace
from html import unescape
from random import Random

import pytest
import streamlit as st

from companion.games.the_case.computer import choose
from companion.games.the_case.pages import ending
from companion.games.the_case.pages.presentation import PRESENTATION
from companion.games.the_case.pages.wording import picture
from companion.games.the_case.rules.actions import Accuse, Pass, Pick, Play, PutDown, TakeBack
from companion.games.the_case.rules.cards import DECKS
from companion.games.the_case.rules.rules import THE_CASE as RULES
from companion.games.the_case.rules.state import Happening, Record
from companion.rooms.access import GameAccess
from companion.rooms.log import Game
from companion.rooms.room import Place, Room
from companion.rooms.visitor import Visitor, new_token
from companion.ui import surface
from companion.ui.pictures import symbol
from companion.ui.screen import Screen as GameScreen
from tests.games.the_case.support import NAMES, WIRETAP, at_random, declare, do, final, game, table

HOST, GUEST, OTHER = (Visitor.bearing(new_token(), "here") for _ in range(3))
EVIDENCE = [card for deck in DECKS.values() for card in deck if not card.effect]


@pytest.fixture(autouse=True)
def surfaces(monkeypatch):
    def mount(key, data):
        st.session_state["html"] += data["html"]

    monkeypatch.setattr(st, "session_state", {})
    monkeypatch.setattr(surface, "component", lambda *_: mount)
    monkeypatch.setattr(ending, "show_afterwards", lambda _: None)


class Screen:
    """The page of a device that holds these seats."""

    def __init__(self, state, seats=(), version=0, *, live=True, taken_back=0):
        stored = Game("id", RULES, {"players": state.players}, state, 0, 0, version, (), taken_back)
        devices = [(GUEST if n in seats else OTHER).device for n in range(len(state.players))]
        room = Room("ROOM", HOST.device, True, places=tuple(map(Place, state.players, devices)))
        self.game_screen, self.acts = (
            GameScreen(GameAccess(None, None, None, GUEST, stored, room), live=live),
            [],
        )
        self.game_screen.act = lambda seat, action: self.acts.append((seat, action))
        st.session_state["html"] = ""
        PRESENTATION.show(self.game_screen)
        self.html = st.session_state["html"]
        self.text = " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())
        self.tokens = re.findall(r'data-tap="(\w+)"', self.html)

    @property
    def cards(self):
        faces = re.findall(r'data-card="(\w+) (\d+)"', self.html)
        named = {card for card in EVIDENCE if card.title in self.text}
        return named | {DECKS[colour][int(n) - 1] for colour, n in faces}

    def press(self, label):
        self.game_screen.taps.handlers[
            re.search(rf'aria-label="{label}" data-tap="(\w+)"', self.html)[1]
        ]()


def in_sight(state, seat):
    view = RULES.view(state, seat)
    face_up = [card for happening in view.happenings for card in happening.cards]
    return {*view.hand, *view.stack, *view.looking, *view.placed, view.played, *face_up}


@pytest.mark.parametrize("count", [2, 3, 4])
def test_games_are_played_to_the_end_by_taps_on_one_screen(count):
    for seed in range(3):
        st.session_state.clear()
        random, state = Random(seed), RULES.start(RULES.set_up(NAMES[:count], seed))
        for version in range(2000):
            screen = Screen(state, range(count), version)
            if state.outcome:
                break
            is_open = "Pass the screen" in screen.text or state.stage in ("accuse", "offer")
            assert screen.cards <= in_sight(state, None if is_open else state.actor)
            screen.game_screen.taps.handlers[random.choice(screen.tokens)]()
            for seat, action in screen.acts:
                state = RULES.apply(state, seat, action)
        assert state.outcome
        assert all(f"{score.points} point" in screen.text for score in state.scores)


def test_a_phone_offers_every_legal_action_and_no_screen_shows_more_than_it_may():
    stages = {}
    for seed in range(60):
        for _, _, state in list(game(seed, [at_random] * 2))[:-1]:
            stages.setdefault(state.stage, []).append(state)
    assert len(stages) == 10
    for state in (each for states in stages.values() for each in Random(0).choices(states, k=12)):
        for seat in (0, 1):
            phone = Screen(state, [seat])
            assert {*state.detectives[seat].hand} <= phone.cards <= in_sight(state, seat)
            for token in phone.tokens:
                phone.game_screen.taps.handlers[token]()
            assert {action for _, action in phone.acts} == {*RULES.legal_actions(state, seat)}
        for watcher in (Screen(state), Screen(state, [0, 1], live=False)):
            assert watcher.cards <= in_sight(state, None)
            assert not watcher.tokens


def test_the_curtain_falls_for_an_accusation_and_after_a_take_back():
    state = table()
    Screen(state, [0, 1]).press("I am Ann")
    assert Screen(state, [0, 1]).cards == {*state.detectives[0].hand}
    assert not Screen(state, [0, 1], taken_back=3).cards
    state = declare(state, 1, 2)
    window = Screen(state, [0, 1])
    window.press("Bob accuses")
    assert (window.cards, window.acts) == (set(), [(1, Accuse(1))])
    cleared = Screen(do(state, Accuse(1)), [0, 1])
    assert "Pass the screen to Ann" in cleared.text
    assert cleared.cards == {*state.stack}


def test_a_wiretap_asks_whose_deck_when_there_are_several_rivals():
    state = do(table([1, 2, 3, 4, WIRETAP], players=3), Pass())
    phone = Screen(state, [0])
    phone.game_screen.taps.handlers[phone.tokens[-1]]()
    asking = Screen(state, [0])
    asking.press("Cat")
    assert (phone.acts, asking.acts) == ([], [(0, Play(WIRETAP, 2))])


def test_the_ending_explains_every_score():
    ends = (final(seed, [choose] * 3) for seed in range(200))
    state = next(
        end
        for end in ends
        if end.outcome.reason == "tie_break" and any(h.planted for s in end.scores for h in s.filed)
    )
    screen, (winner,) = Screen(state), state.outcome.winners
    counted = [held for score in state.scores for held in score.filed + score.tie_break]
    assert screen.cards == {held.card for held in counted}
    assert sorted(map(int, re.findall(r"\+(\d+)", screen.text))) == sorted(h.worth for h in counted)
    for words in (f"{NAMES[winner]} wins!", "The lead was tied", "tie-break", " planted"):
        assert words in screen.text
    shared = replace(state, outcome=replace(state.outcome, reason="shared", winners=(0, 1)))
    assert "Ann and Bob share the win" in Screen(shared).text


def test_a_screen_with_one_seat_is_told_whether_it_won():
    state = final(0, [choose] * 2)
    (winner,) = state.outcome.winners
    assert "You win" in Screen(state, [winner]).text
    assert f"You lose {NAMES[winner]} wins." in Screen(state, [1 - winner]).text
    assert "You " not in Screen(state, [0, 1]).text


def test_the_first_turn_gives_the_aim_and_favours_not_filing_until_something_is_logged():
    def favoured(state):
        return re.findall(r'class="primary" aria-label="([^"]+)"', Screen(state, [0]).html)

    state = table()
    own, rival = Screen(state, [0]).text, Screen(state, [1]).text
    assert own.startswith("How to play")
    assert "the most points wins" in own
    assert ("your turn" in own, "their turn" in own, "their turn" in rival) == (True, False, True)
    assert favoured(state) == ["Do not file"]
    later = replace(state, turn=3).with_detective(0, record=Record(unchallenged=2, caught=1))
    assert favoured(later) == ["File my top card"]
    assert "Logged unchallenged twice, caught tampering once" in Screen(later, [0]).text
    assert "the most points wins" not in Screen(later, [0]).text


def test_an_accusation_is_told_before_the_filing_that_it_led_to():
    happenings = (Happening("cleared", 0, 1), Happening("filed", 0), Happening("logged", 0))
    text = Screen(replace(table(), happenings=happenings), [0]).text
    assert text.index("Bob accused Ann") < text.index("Ann filed") < text.index("Ann logged")


def test_names_stay_text():
    state = declare(replace(table(), players=("<img src=x>", "{other} $5")), 1)
    screen = Screen(state, [0, 1])
    assert "<img" not in screen.html
    assert "Is <img src=x> tampering?" in screen.text
    assert "{other} $5 accuses" in screen.text


def test_every_card_has_a_picture_of_its_own():
    cards = {card.title: card for deck in DECKS.values() for card in deck}.values()
    assert len({symbol("magnifying-glass"), *map(picture, cards)}) == len(cards) + 1
    assert picture(replace(EVIDENCE[0], title="Imported")) == symbol("magnifying-glass")


def test_captions_say_what_a_pass_meant_and_name_no_hidden_card():
    passes, stacking = {}, set()
    for seed in range(60):
        before = RULES.start(RULES.set_up(NAMES[:3], seed))
        for _, action, state in game(seed, [at_random] * 3):
            caption = PRESENTATION.caption("Ann", action, RULES.view(state, None))
            assert not any(card.title in caption for card in EVIDENCE)
            if action == Pass():
                passes.setdefault(before.stage, set()).add(re.sub(r"\d cards?", "N", caption))
            elif isinstance(action, PutDown | TakeBack):
                stacking.add(caption)
            elif isinstance(action, Pick):
                assert caption == "Ann files a card, and so must everybody else"
            before = state
    assert len(stacking) == 1
    assert passes == {
        "file": {"Ann does not file"},
        "play": {"Ann plays no effect"},
        "wiretap": {"Ann leaves the rival's top card where it is"},
        "arrange": {"Ann puts cards in order"},
        "stack": {"Ann logs nothing"},
        "offer": {"Ann does not look at their top four cards"},
        "search": {"Ann files none of the four"},
        "order": {"Ann logs N"},
    }
