"""What the court's pages show of an answer, and the solo player's overruling."""

from dataclasses import replace

from companion.games.crimebox.rules.actions import Overrule
from companion.games.crimebox.rules.trial import TRIAL
from tests.games.crimebox.computer.courtroom import (
    JURORS,
    LAWYER,
    PROSECUTOR,
    card,
    examined,
    indicted,
    pleaded,
    verdict,
)
from tests.games.crimebox.computer.support import set_up
from tests.games.crimebox.pages.test_modes import phone
from tests.support import BOARD

ROPE, WHISKY = card("rope"), card("whisky")
SLIPS = {"autopsy": "Marcus drowned her.", WHISKY: "There was no whisky."}


def page(app, state, seat):
    game = app.store.create(TRIAL, set_up(TRIAL, 4, 0), [])
    return phone(app, replace(game, state=state), [seat])


def slipped(**options):
    answer = " ".join(SLIPS.values())
    return examined(pleaded(indicted(**options)), ROPE, "Why the rope?", answer, **SLIPS)


def test_a_juror_is_shown_every_card_that_an_answer_goes_against(app):
    tab = page(app, slipped(), JURORS[0])
    for about, words in SLIPS.items():
        after = tab.text.split(f"{words} This goes against the card:")[1]
        assert BOARD.describe(BOARD[about]) in after[:80]
    assert "Overrule" not in tab.text


def test_an_admission_gets_no_tick(app):
    state = examined(pleaded(indicted()), ROPE, "Why the rope?", "Marcus is innocent.")
    tab = page(app, state, JURORS[0])
    assert "This gives the prosecution's case away" in tab.text
    assert "question explained" not in tab.html


def test_a_solo_player_overrules_what_tells_against_them_and_it_is_marked(app):
    state = slipped(people=[PROSECUTOR])
    assert "Overrule" not in page(app, state, LAWYER).buttons.values()
    tab = page(app, state, PROSECUTOR)
    for token in [token for token, label in tab.buttons.items() if label == "Overrule"]:
        tab.send_tap(token)
    assert tab.acts == [(PROSECUTOR, Overrule(about)) for about in SLIPS]
    for seat, action in tab.acts:
        state = TRIAL.apply(state, seat, action)
    assert page(app, state, PROSECUTOR).text.count("Overruled by the player") == 2
    assert verdict(state).convicted
