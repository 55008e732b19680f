"""Whole games in which phones tap twice, reload, lose the socket and open second tabs at random.

Set MISHAP_SEED to try another order of events.
"""

import os
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from companion.games.crimebox.rules.actions import Decide, Play
from companion.games.crimebox.rules.investigation import TEAM
from companion.games.crimebox.rules.trial import TRIAL
from tests.browser.gestures import lose_the_socket, sees, tap_twice
from tests.browser.staging import on_phones
from tests.rooms.logs import until_a_call
from tests.rooms.party import eventually

SEED = int(os.environ.get("MISHAP_SEED", "1"))


class Table:
    """The dice that decide what goes wrong. Every mishap comes up before any comes up again."""

    def __init__(self, visit):
        self.visit, self.random, self.numbers, self._due = visit, Random(SEED), count(100), []

    def next_mishap(self):
        mishaps = [Player.reload, Player.lose_the_socket, Player.open_a_second_tab, None]
        self._due = self._due or self.random.sample(mishaps, len(mishaps))
        return self._due.pop()


class Player:
    def __init__(self, page, table):
        self.page, self.table, self.typed = page, table, []

    def write(self, label):
        self._type(self.page, label)
        if mishap := self.table.next_mishap():
            mishap(self, label)

    def _type(self, page, label):
        self.typed.append(sentence := f"Clue number {next(self.table.numbers)} was mine.")
        page.get_by_label(label).last.press("Control+End")
        page.keyboard.insert_text(f" {sentence}")

    def reload(self, label):
        self.page.reload()
        expect(self.page.get_by_label(label).last).to_be_visible()

    def lose_the_socket(self, label):
        lose_the_socket(self.page)
        self._type(self.page, label)

    def open_a_second_tab(self, label):
        """Both tabs are typed in, and then one is closed at once."""
        tabs = [self.page, self.table.visit(self.page.url, beside=self.page)]
        for tab in reversed(tabs):
            self._type(tab, label)
        self.page, closed = self.table.random.sample(tabs, 2)
        closed.close()

    def tap(self, button):
        tap_twice(button.first, self.table.random.choice([0, 100, 250, 400, 600]))
        expect(self.page.locator("body[data-sending]")).to_have_count(0)

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))
        if (dialog := self.page.get_by_role("dialog")).count():
            self.tap(dialog.get_by_role("button", name=name))

    def play_a_card(self):
        for button in ("button.deck:enabled", "button.card", ".moves button"):
            self.tap(self.page.locator(button))


@pytest.fixture
def seat(visit, app, store):
    def seat(rules, names, computers=()):
        setup, table = rules.set_up(names, SEED), Table(visit)
        game, phones = on_phones(store, visit, app, rules, setup, computers=computers)
        return lambda: store.load(game.id), [Player(phone, table) for phone in phones]

    return seat


def check_that_nothing_is_lost(game, players):
    assert game.outcome
    for seat, player in players.items():
        moves = [vars(entry.action) for entry in game.entries if entry.seat == seat]
        said = " ".join(str(value) for move in moves for value in move.values())
        assert [words for words in player.typed if said.count(words) > 1] == []
        player.page.reload()
        sees(player.page, "Replay and export")
        for words in player.typed:
            offered = player.page.locator(".unsent", has_text=words)
            expect(offered).to_have_count(0 if words in said else 1)


def test_a_team_loses_no_sentence(seat, store):
    game, players = seat(TEAM, ["Ann", "Bo", "Cy"])
    for n, player in enumerate(players, 1):
        player.play_a_card()
        assert sum(isinstance(entry.action, Play) for entry in game().entries) == n
    for move in until_a_call(TEAM, game().state):  # no word is typed until then
        store.act(game(), *move)
    first, second, third = players[0].table.random.sample(players, 3)
    first.press("I know the culprit!")
    for player in (first, second, third):
        player.write("Your part")
    second.press("Add to the story")
    second.write("Your part")
    third.press("Ask for a ruling")

    for player in (first, third):
        expect(player.page.locator(".verdict")).to_be_visible()
        player.press("Add to the story")
        player.write("What do you add")
    third.press("Answer")
    eventually(lambda: game().state.hearing.stage == "examining")
    for n in range(len(game().state.hearing.challenges)):
        store.act(game(), None, Decide(n, "overruled"))
    second.press("Accept the solution")
    check_that_nothing_is_lost(game(), dict(enumerate(players)))


def test_a_trial_loses_no_sentence(seat):
    game, players = seat(TRIAL, ["Ann", "Bo", "Cy", "Di", "Ed"], computers=["Di"])
    ann, lawyer, juror, ed = players
    leader, partner = ann.table.random.sample([ann, ed], 2)
    leader.play_a_card()
    leader.tap(leader.page.locator(".accuse button"))
    leader.press("Go to trial")
    for prosecutor in (partner, leader):
        prosecutor.write("Your part")
    leader.press("Deliver the indictment")
    lawyer.write("The pleading")
    lawyer.press("Deliver the pleading")

    lawyer.press("Put this question")
    for prosecutor in (leader, partner):
        prosecutor.write("Your answer")
    partner.press("Answer")
    for counsel in (leader, lawyer):
        counsel.press("No further questions")
    juror.write("To the other jurors only")
    juror.press("Say it")
    juror.write("To the other jurors only")
    juror.press("Guilty")
    sees(juror.page, "Replay and export")
    check_that_nothing_is_lost(game(), {0: ann, 1: lawyer, 2: juror, 4: ed})
