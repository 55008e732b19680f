from datetime import UTC, date

import pytest

from companion.game import from_json
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.decks.codes import code_of
from companion.games.crimebox.pages.practice import guide
from companion.games.crimebox.practice import coach, history
from companion.games.crimebox.practice.lights import light
from companion.games.crimebox.practice.score_lines import explained
from companion.games.crimebox.rules.actions import AskHint, Finish, Pass, Rule, Tell
from companion.games.crimebox.rules.cards import Case
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.practice import PRACTICE
from companion.games.crimebox.rules.ruling import Ruling
from companion.rooms.database import configured_url
from tests.rooms.party import eventually, stranger
from tests.support import BOARD, ruling

SETUP = PRACTICE.set_up(["Ann"], 0, {"board": BOARD.to_json()})


@pytest.fixture
def url():
    return configured_url()


def test_the_case_of_the_day_is_the_same_for_everyone_and_grows_through_the_week():
    assert code_of(coach.case_of_the_day(date(2026, 12, 25))) == "04M0-2JJD-EBJC-PCB2-BR03-Q"
    assert [len(coach.case_of_the_day(date(2026, 12, d))) for d in range(21, 28)] == [
        *range(12, 19)
    ]


@pytest.mark.parametrize(
    ("draft", "read"),
    [
        ("Marcus did", ""),
        ("Marcus did it. He was", "Marcus did it."),
        ('He said "go!" and', 'He said "go!"'),
        ("and then " * 20, ("and then " * 20).strip()),
    ],
)
def test_only_finished_sentences_are_read_unless_it_is_dictation(draft, read):
    assert coach.finished(draft) == read


def test_a_finished_sentence_lights_its_cards_and_leaves_the_log_alone(app):
    game = app.begin_alone(me := stranger(), PRACTICE, SETUP)
    access = app.sit_alone(me, PRACTICE, game.id)
    access.ask_for_preview(coach.finished("Greta bought a revolver. And Hugo"))
    lit = explained(from_json(Ruling, eventually(lambda: access.preview().result)))
    assert {BOARD[card].text for card in lit} == {"A revolver", BOARD["victim"].text}
    assert (access.preview().is_due, app.store.version(game.id)) == (False, 0)


def test_the_motive_and_the_example_are_of_one_story_about_the_suspect_in_the_draft(app):
    game = app.begin_alone(stranger(), PRACTICE, SETUP)
    for wanted in (AskHint("motive", "Hugo killed Greta."), AskHint("example")):
        app.store.act(app.store.load(game.id), 0, wanted)
        eventually(lambda: not app.store.load(game.id).state.wanted)
    motive, example = app.store.load(game.id).state.hints
    assert (motive.culprit, example.culprit) == ("suspect2", "suspect2")
    assert "Hugo" in motive.text
    assert Arbiter("words").rule(Case(BOARD, example.text)).verdict != "invalid"


def test_the_history_counts_finished_cases_and_the_kinds_that_were_missed(app):
    labs = [card.id for card in BOARD.of_kind("lab")]
    logs = [
        [(0, Tell("One.")), (None, Rule(ruling())), (0, Finish())],
        *[[(0, Tell("One.")), (None, Rule(ruling(*labs, "place"))), (0, Pass())]] * 2,
        [],
    ]
    me = stranger()
    for log in logs:
        app.begin_alone(me, PRACTICE, SETUP, log)
    attempts = history.attempts(app, me)
    assert attempts == history.attempts(app, me)
    assert [(a.solved, a.points) for a in attempts] == [(True, 10 * len(BOARD)), *[(False, 0)] * 2]
    assert set(history.blind_spots(attempts)) == {
        ("lab", 2 * len(labs), 3 * len(labs)),
        ("place", 2, 3),
    }
    assert attempts[0].date(UTC) <= attempts[-1].date(UTC)


@pytest.mark.parametrize(("today", "streak"), [(8, 2), (9, 2), (10, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak):
    days = [date(2026, 3, day) for day in (1, 2, 3, 3, 7, 8)]
    assert history.streaks(days, date(2026, 3, today)) == (streak, 3)


@pytest.mark.parametrize("reader", ["words", "local"])
@pytest.mark.parametrize("own", ["", "Iris killed Jonas because he had ruined her career."])
def test_the_walk_through_follows_the_story_to_one_question_and_then_none(reader, own, request):
    """A newcomer meets it while the model is still on its way, so both readers must agree."""
    arbiter, story = (
        request.getfixturevalue("local") if reader == "local" else Arbiter("words"),
        own,
    )
    for _ in range(5):
        first = arbiter.rule(Case(guide.BOARD, story))
        story += f" {guide.next_step(Hearing(guide.BOARD, 0), first)[1]}"
    fair = {"motive"} if own else set()  # the player's own grows from no card
    assert {objection.about for objection in first.objections} - fair == {"observation"}
    assert first.culprit == ("suspect2" if own else "suspect1")
    hearing = Hearing(guide.BOARD, 0).after(0, Tell(story)).after(None, Rule(first))
    answer = guide.next_step(hearing, first)[1]
    last = arbiter.rule(Case(guide.BOARD, f"{story}\n\n{answer}"))
    assert {objection.about for objection in last.objections} <= fair
    walked = PRACTICE.start(PRACTICE.set_up(["Ann"], 0, {"board": guide.BOARD.to_json()}))
    assert not light(walked, f"{story}\n\n{answer}", arbiter).weave.recited
