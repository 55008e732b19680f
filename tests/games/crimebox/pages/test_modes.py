"""Every mode that is played in a room, through its page's own buttons and boxes."""

from random import Random

import pytest

from companion.games.crimebox.decks.spreadsheet import example_file, read_deck
from companion.games.crimebox.entry import ENTRY
from companion.games.crimebox.rules import actions as do
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.investigation import INVESTIGATION
from companion.games.crimebox.rules.trial import TRIAL
from companion.rooms.access import GameAccess
from companion.rooms.room import Place, Room
from companion.ui.presentation import presentation
from companion.ui.screen import Screen
from tests.games.crimebox.pages.tab import Tab
from tests.games.crimebox.rules.playing import NAMES, random_log
from tests.rooms.party import stranger
from tests.support import asking_who, ruling

HOST, GUEST, OTHER = (stranger() for _ in range(3))
each_mode = pytest.mark.parametrize("rules", ENTRY.modes, ids=lambda rules: rules.name)
# Skipping is the host's tool, and a name is identified only when the arbiter asks.
ELSEWHERE = {do.Skip, do.Identify}


def phone(app, game, seats=(), *, live=True):
    """The page of a device that holds these seats. What it would do is noted, and not done."""
    devices = [(GUEST if n in seats else OTHER).device for n in range(len(game.players))]
    room = Room("ROOM", HOST.device, True, places=tuple(map(Place, game.players, devices)))
    acts = []

    def page():
        screen = Screen(GameAccess(app.store, app.rooms, app.guard, GUEST, game, room), live=live)
        screen.act = lambda seat, action: acts.append((seat, action))
        presentation(game.rules.name).show(screen)

    tab = Tab(page)
    tab.acts = acts
    return tab


def try_everything(tab, tried):
    """Sends every box and taps every button, and those that a tap brings up."""
    for box in tab.boxes:
        for button in ("primary", "other"):
            tab.send_words(box, "Some words.", button)
    fresh = {token: tab.offers.taps[token] for token in tab.buttons if token not in tried}
    tried.update(fresh)
    for handler in fresh.values():
        done = len(tab.acts)
        handler()
        if len(tab.acts) == done:
            try_everything(tab.draw(), tried)


def situations(app, rules, **options):
    """From a random game, a stored game for each set of things that a seat may do."""
    setup = rules.set_up(NAMES[: max(rules.fewest, 2)], 1, {"cases": 2, **options})
    log, found = random_log(rules, setup, Random(4)), {}
    for n, step in enumerate(rules.replay(setup, log)):
        for seat in range(len(setup["players"])):
            found.setdefault(
                frozenset(map(type, rules.legal_actions(step.before, seat))), (n, seat)
            )
    moments = [(app.store.create(rules, setup, [], log[:n]), seat) for n, seat in found.values()]
    return moments, app.store.create(rules, setup, [], log)


@each_mode
def test_a_phone_offers_every_kind_of_legal_move_and_no_other_move(app, rules):
    moments, ended = situations(app, rules)
    assert len(moments) > 2
    for game, seat in moments:
        try_everything(tab := phone(app, game, [seat]), set())
        assert all(do.blank(action) in game.legal_actions(by) for by, action in tab.acts)
        offered = {type(action) for by, action in tab.acts if by == seat}
        assert offered - ELSEWHERE >= set(map(type, game.legal_actions(seat))) - ELSEWHERE - alone(
            game
        )
        assert not phone(app, game, [seat], live=False).buttons
    text = phone(app, ended, [0]).text
    assert "The recap" in text
    assert all(ended.players[seat] in text for seat in ended.outcome.winners)


def alone(game):
    """A side of one has no use for giving a speech in parts."""
    return {do.Contribute} if game.rules is TRIAL else set()


@pytest.mark.parametrize("rules", [INVESTIGATION, TRIAL], ids=lambda rules: rules.name)
def test_drawn_cards_are_on_one_phone_only(app, rules):
    game = app.store.create(rules, rules.set_up(NAMES[:4], 1), [], [(0, do.Draw("evidence"))])
    hand = [card.text for card in game.state.spread.hand]
    for seats, seen in (([0], hand), ([1], []), ([], [])):
        assert [text for text in hand if text in phone(app, game, seats).text] == seen


def test_the_brief_is_for_the_defence_and_the_jury_room_for_the_jury(app):
    setup = TRIAL.set_up(NAMES[:4], 1)
    read = ruling("place", board=TRIAL.start(setup).spread.board)
    log = [(0, do.Accuse("suspect1")), (0, do.Tell("It was so.")), (None, do.Rule(read))]
    pleading = app.store.create(TRIAL, setup, [], log)
    log += [(1, do.Tell("It was not.")), (None, do.Rule(read)), (0, do.Rest()), (1, do.Rest())]
    jury_out = app.store.create(TRIAL, setup, [], [*log, (2, do.Deliberate("Between us"))])
    for game, secret, seats in (
        (pleading, read.objections[0].question, [1]),
        (jury_out, "Between us", [2, 3]),
    ):
        assert [seat for seat in range(4) if secret in phone(app, game, [seat]).text] == seats
        assert secret not in phone(app, game).text


def test_only_the_teller_says_whom_a_name_means(app):
    setup = CLOSED_FOLDER.set_up(NAMES[:2], 1)
    board = CLOSED_FOLDER.start(setup).board
    log = [(0, do.Submit("Peggy did it.")), (None, do.Rule(asking_who("Peggy", board)))]
    game = app.store.create(CLOSED_FOLDER, setup, [], log)
    assert phone(app, game, [0]).tap("suspect 2").acts == [(0, do.Identify(0, "suspect2"))]
    rival = phone(app, game, [1])
    assert "Somebody else" not in rival.text
    assert rival.tap("Overrule").acts == [(None, do.Decide(0, "overruled"))]


def test_a_small_box_runs_out_and_the_page_says_so(app):
    setup = INVESTIGATION.set_up(NAMES[:2], 1, {"deck": read_deck(example_file()).to_json()})
    game = app.store.create(INVESTIGATION, setup, [])
    texts = []
    while not game.view(None).last_round:
        [seat] = game.waiting_for
        if not game.state.spread.piles["report"]:
            texts.append(phone(app, game, [seat]).text)
        game = app.store.act(game, seat, game.legal_actions(seat)[0])
    assert any("Report none left" in text for text in texts)
    assert "No more cards can be played" in phone(app, game, [0]).text


@each_mode
def test_every_move_has_a_caption_that_names_its_player(rules):
    setup = rules.set_up(NAMES[:4], 1, {"cases": 2})
    for step in rules.replay(setup, random_log(rules, setup, Random(4))):
        caption = presentation(rules.name).caption("Ann", step.action, rules.view(step.after, None))
        assert caption.startswith("Ann") or step.seat is None
        assert caption.endswith(" moves") == rules.is_confidential(step.action)
