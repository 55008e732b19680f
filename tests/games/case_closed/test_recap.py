import re
from random import Random

import pytest

from companion.computer.simulation import play_out
from companion.games.case_closed.computer import choose
from companion.games.case_closed.recap import dossier
from companion.games.case_closed.recap.account import account
from companion.games.case_closed.rules.actions import Done, Move
from companion.games.case_closed.rules.pool import POOL
from companion.games.case_closed.rules.rules import CASE_CLOSED as RULES
from companion.recap.checking import fault
from companion.recap.document import VOICES
from companion.recap.writer import RecapWriter, phrase_book
from companion.registry import GAMES
from companion.text.phrases import fill
from tests.games.crimebox.recap.games import NAMES
from tests.games.crimebox.recap.test_phrases import PRONOUN, SLIP

each_voice = pytest.mark.parametrize("voice", VOICES)


def played(seats, seed, computer=choose):
    setup = RULES.set_up(NAMES[:seats], seed)
    return list(RULES.replay(setup, play_out(RULES, setup, computer, Random(seed))))


def at_random(view, seat, actions, random):
    return random.choice(actions)


def idle(view, seat, actions, random):
    return Done(view.turn, view.step) if seat in view.waiting else None


def against_a_bluffer(view, seat, actions, random):
    bluffs = [a for a in actions if isinstance(a, Move) and view.piece(a.card).card.clue]
    if seat == 0:
        return choose(view, seat, actions, random)
    return random.choice(bluffs) if bluffs else idle(view, seat, actions, random)


def stopping_at_one(*seats):
    """These seats solve a case each, and everybody waits for the last turn."""

    def computer(view, seat, actions, random):
        keen = seat in seats and not view.agencies[seat].solved
        return (choose if keen else idle)(view, seat, actions, random)

    return computer


@pytest.fixture(scope="module")
def games():
    return [
        *(played(2 + seed % 5, seed) for seed in range(10)),
        *(played(2 + seed % 2, seed, at_random) for seed in range(4)),
        played(3, 0, against_a_bluffer),
        played(2, 0, idle),
        played(2, 0, stopping_at_one(1)),
        played(3, 0, stopping_at_one(0, 2)),
    ]


def test_the_account_agrees_with_the_table(games):
    for steps in games:
        game = account(steps)
        for seat, agency in enumerate(game.view.agencies):
            solutions = [a for a in game.attempts if a.seat == seat and not a.cause]
            assert [attempt.case for attempt in solutions] == list(agency.solved)
            assert all(len(a.clues) >= len(a.case.card.right_clues) for a in solutions)
        assert all(attempt.team for attempt in game.attempts)


@each_voice
def test_every_solved_case_is_told_and_the_last_words_name_the_winners(voice, games):
    endings = set()
    for steps in games:
        story, view = GAMES.recap(RULES, steps, voice), RULES.view(steps[-1].after, None)
        assert all(case.card.name in story.plain() for a in view.agencies for case in a.solved)
        named = [seat for seat, name in enumerate(view.players) if name in story.blocks[-1].text]
        assert tuple(named) == view.outcome.winners
        endings.add((view.outcome.reason, len(named)))
    assert endings == {("three_cases", 1), ("most_cases", 1), ("most_cases", 2), ("unsolved", 0)}


def test_only_a_solved_case_gives_up_its_answer(games):
    book = phrase_book("companion.games.case_closed.recap", "noir")
    for steps in games:
        text, game = GAMES.recap(RULES, steps, "noir").plain(), account(steps)
        cases = [card.id for card in POOL.values() if card.kind == "case"]
        answered = {case for case in cases if book[f"case.{case}.answer"][0] in text}
        solved = [{case.card.id for case in agency.solved} for agency in game.view.agencies]
        assert answered <= set().union(*solved)
        assert all(solved[seat] <= answered for seat in game.winners)


@each_voice
def test_every_wording_reads_cleanly(voice, games, monkeypatch):
    book, say, used = (
        phrase_book("companion.games.case_closed.recap", voice),
        RecapWriter.say,
        set(),
    )

    def checked(writer, key, /, **values):
        used.add(key)
        for wording in book[key]:
            text = fill(wording, writer.values | values)
            assert not SLIP.search(text), text
            assert not PRONOUN.search(text), text
            assert key.startswith("beat.") or re.match("[A-Z“]", text), text
        return say(writer, key, **values)

    monkeypatch.setattr(RecapWriter, "say", checked)
    for steps in games:
        GAMES.recap(RULES, steps, voice)
    assert {key for key in book if not key.startswith("case.")} - used == set()


def test_the_voices_have_the_same_keys():
    noir, *others = (
        phrase_book("companion.games.case_closed.recap", voice).keys() for voice in VOICES
    )
    assert all(keys == noir for keys in others)


def test_a_models_recap_must_name_the_right_winner(games):
    for steps in games:
        notes = dossier(RULES, steps)
        assert fault(notes.result, notes) == ""
    game, notes = account(games[0]), dossier(RULES, games[0])
    winner, loser = game.players[game.winners[0]], game.players[1 - game.winners[0]]
    assert fault(f"{loser} won a challenge. {winner} won.", notes) == ""
    assert fault(f"{winner} tried hard. {loser} won.", notes) == "had the winner wrong"
