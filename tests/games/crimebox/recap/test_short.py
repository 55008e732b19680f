from dataclasses import replace

import pytest

from companion.games.crimebox.decks.codes import board_of
from companion.games.crimebox.recap.short import short_dispute
from companion.games.crimebox.rules import actions as a
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.investigation import INVESTIGATION
from companion.games.crimebox.rules.ruling import StatedClaim
from companion.recap.document import VOICES
from companion.recap.short import MOST_WORDS
from companion.registry import GAMES
from tests.games.crimebox.recap.games import MODES, NAMES, Game, random_game, ruling, series, tried

each_voice = pytest.mark.parametrize("voice", VOICES)
WHY, HOW = "She owed him more than she could pay.", "She waited by the door and fired."
BEST = "Her alibi had more holes than a crocheted umbrella!"
STORY = f"It was a bad day for all of them. {WHY} So she made up her mind. {HOW} {BEST}"


def claim(kind, words):
    return StatedClaim(kind, None, None, ((STORY.index(words), STORY.index(words) + 5),), "")


def short(game, voice):
    return GAMES.short_recap(game.rules, game.steps, voice)


@each_voice
@pytest.mark.parametrize("cited", [WHY, "So she made"])
def test_a_case_gives_who_why_how_the_best_line_the_turning_point_and_the_winner(voice, cited):
    game = Game(INVESTIGATION, NAMES[:3]).play_cards(28)
    game.do(0, a.Announce(), a.Tell("A wild guess.")).hear("suspect1", e1="missing")
    board, claims = game.view.board, (claim("motive", cited), claim("method", HOW))
    read = a.Rule(replace(ruling(board, "suspect2"), claims=claims))
    told = short(game.do(1, a.Announce(), a.Tell(STORY)).do(None, read, a.Close()), voice)
    who, why, how, best, turn, winner = told.told.blocks
    assert board["victim"].name in who.text
    assert board["suspect2"].name in who.text
    assert (WHY in why.text, HOW in how.text) == (True, True)
    assert (best.speaker, best.text) == ("Ben", BEST)
    assert ("Asha" in turn.text, "the camera" in turn.text) == (True, True)
    assert [name for name in NAMES if name in winner.text] == ["Ben"]
    assert set(board_of(told.code)) == set(board)


@each_voice
def test_a_trial_gives_its_verdict_and_a_series_its_winners(voice):
    guilty, freed = short(tried(True, True), voice), short(tried(True, False), voice)
    assert (guilty.stamp, freed.stamp) == ("Guilty", "Not guilty")
    assert "Asha, Cleo and Dev" in guilty.told.blocks[-1].text
    assert "not guilty" in freed.told.blocks[-1].text.lower()
    assert "Ben and Cleo, with 21 points" in short(series(1, 2), voice).told.blocks[-1].text


def test_a_persons_line_is_quoted_before_a_computers():
    told = short(tried(True, True, speech=BEST, players=("Ash", "Ben", "Elm", "Yew")), "noir").told
    assert [block.speaker for block in told.blocks if block.speaker] == ["Ben"]


@pytest.mark.parametrize("rules", MODES, ids=lambda rules: rules.name)
def test_long_names_and_long_stories_keep_to_the_limit(rules):
    names = tuple(f"{name} a b c d e f g h" for name in NAMES)
    game = random_game(rules, 3, "and then it went on, " * 60, names)
    for voice in VOICES:
        assert len(short(game, voice).with_code().plain().split()) <= MOST_WORDS


@each_voice
def test_a_dispute_is_told_as_it_stands(voice):
    game = Game(DISPUTE, setup=DISPUTE.set_up((), 1)).do(None, a.Tell(STORY)).rule(motive="")
    ends = [
        game.state,
        *(game.state.after(None, a.Decide(0, d)) for d in ("sustained", "overruled")),
    ]
    told = [short_dispute(hearing, hearing.ruling, voice) for hearing in ends]
    assert [each.stamp for each in told] == ["In dispute", "It falls", "It stands"]
    assert ["the motive" in each.told.blocks[-1].text for each in told] == [True, True, False]
    assert all(BEST in each.told.plain() for each in told)


def solved_with(story, **changes):
    game = Game(INVESTIGATION, NAMES[:3]).play_cards(28).do(0, a.Announce(), a.Tell(story))
    return game.do(None, a.Rule(replace(ruling(game.view.board, "suspect2"), **changes)), a.Close())


def test_a_motive_that_the_teller_labels_is_the_one_quoted():
    story = f"{STORY} Motive: he had read her “secret” diary aloud."
    why = short(solved_with(story, claims=(claim("motive", WHY),)), "noir").told.blocks[1]
    assert why.text == "Why? “he had read her \u2018secret\u2019 diary aloud.”"


def test_the_turning_point_of_a_smooth_case_is_the_card_behind_the_motive():
    rooted = replace(claim("motive", WHY), value="e1")
    assert "the camera" in short(solved_with(STORY, claims=(rooted,)), "noir").told.blocks[-2].text


def test_the_photos_are_of_the_victim_the_scene_and_whoever_was_blamed():
    game = solved_with(STORY)
    board = game.view.board
    assert [(photo.label, photo.subject) for photo in short(game, "court").photos] == [
        ("Victim", board["victim"]),
        ("Scene", board["place"]),
        ("Killer", board["suspect2"]),
    ]
    assert short(tried(True, False), "noir").photos[-1].label == "Accused"
    assert short(solved_with(STORY, culprit=None), "noir").photos[-1].subject is None


def test_a_line_in_a_script_without_spaces_can_be_the_best():
    line = "彼は毎晩こっそり台所に忍び込んで先生の大切なウイスキーを水で薄めていた"
    assert line in short(solved_with(f"A wild guess.\n\n{line}"), "noir").told.plain()
