import re
import subprocess
import sys
from dataclasses import replace

import pytest

from companion.game import from_json, to_json
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.recap.clues import scene
from companion.games.crimebox.rules import actions as a
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER, ClosedFolder
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.trial import TRIAL
from companion.recap.document import VOICES, Recap
from companion.registry import GAMES
from companion.text.sentences import as_typed
from tests.games.crimebox.recap.games import (
    IN_THE_JURY_ROOM,
    MODES,
    NAMES,
    Game,
    random_game,
    series,
    solved,
    tried,
)
from tests.support import ROOT

each_voice = pytest.mark.parametrize("voice", VOICES)


def told(game, voice):
    return GAMES.recap(game.rules, game.steps, voice)


def quotations(story):
    return [(block.speaker, block.text) for block in story.blocks if block.kind == "quotation"]


def named(text):
    return [name for name in NAMES if name in text]


@each_voice
def test_a_case_has_its_failure_its_story_its_culprit_and_its_winner(voice):
    game = solved("It was done\n\nfor money.")
    story, board = told(game, voice), game.view.board
    assert board["victim"].name in story.blocks[0].text
    assert quotations(story) == [("Asha", "A wild guess."), ("Ben", "It was done\n\nfor money.")]
    sunk = next(n for n, block in enumerate(story.blocks) if block.speaker) + 1
    assert board["e1"].text == "A camera with no memory card"
    assert "the camera" in story.blocks[sunk].text
    assert board["suspect2"].name in story.blocks[-2].text
    assert named(story.blocks[-1].text) == ["Ben"]
    assert (story.voice, story.by, story.notice) == (voice, "", "")


@each_voice
def test_a_few_clues_are_told_in_the_order_found_each_with_its_finder(voice):
    game = Game(INVESTIGATION, NAMES[:3])
    for n, card in enumerate(c for pile in game.setup["piles"].values() for c in pile):
        card.update({"text": f"Clue{n}x"} if "text" in card else {})
    game = Game(INVESTIGATION, setup=game.setup).play_cards(29)
    while not game.view.outcome:
        game.do(game.view.turn, a.Pass())
    said = as_typed(told(game, voice).plain())
    said = [sentence for sentence in said if not re.search("DNA|fingerprints", sentence)]
    finds = [(c.text, NAMES[n % 3]) for n, c in enumerate(game.view.board.cards[7:]) if c.text]
    finds = [(text, finder) for text, finder in finds if any(text in s for s in said)]
    places = [next(n for n, s in enumerate(said) if text in s) for text, _ in finds]
    assert 2 <= len(places) <= 5
    assert any("seventeen clues" in sentence for sentence in said)
    assert places == sorted(places)
    for place, (_, finder) in zip(places, finds, strict=True):
        assert named(said[place]) == [finder]


@each_voice
def test_an_objector_is_credited_and_quoted(voice):
    game = Game(CLOSED_FOLDER, NAMES[:2]).do(0, a.Submit("A guess.")).rule()
    game.do(1, a.Object("autopsy", "And the water?")).do(None, a.Decide(0, "sustained"), a.Close())
    story = told(game.do(0, a.Pass()).do(1, a.Pass()), voice)
    assert quotations(story) == [("Asha", "A guess."), ("Ben", "And the water?")]
    assert re.search(r"Ben.*the cause of death", story.plain())
    assert re.search("(?i)nobody|no winner", story.blocks[-1].text)


@each_voice
def test_a_team_is_quoted_part_by_part_and_wins_together(voice):
    game = Game(TEAM, NAMES[:3]).play_cards(29)
    game.do(game.view.turn, a.Announce()).do(0, a.Contribute("Struck out."), a.Revise(0, ""))
    story = told(game.do(2, a.Contribute("First.")).do(1, a.Tell("Second.")).hear(), voice)
    assert quotations(story) == [("Cleo", "First."), ("Ben", "Second.")]
    assert named(story.blocks[-1].text) == ["Asha", "Ben", "Cleo"]


@each_voice
def test_a_tied_series_is_shared(voice):
    game = series(1, 2)
    standings, ending = re.split(r"(?<=no points for Asha\.) ", told(game, voice).blocks[-1].text)
    assert "21 points for Ben and Cleo; no points for Asha" in standings
    assert named(ending) == ["Ben", "Cleo"]
    assert "share" in ending


@each_voice
@pytest.mark.parametrize(
    ("votes", "verdict"),
    [
        ((True, True), r"two votes to none"),
        ((True, None), r"one vote to none"),
        ((False, False), r"not guilty|acquitted"),
        ((True, False), r"acquit"),
        ((None, None), r"acquitted"),
    ],
)
def test_a_trial_has_its_speeches_questions_reasons_and_verdict(voice, votes, verdict):
    story = told(tried(*votes), voice)
    assert [text for _, text in quotations(story)][:4] == [
        "The accused did it.", "Somebody else did it.", "But why?", "For money.",
    ]  # fmt: skip
    jurors = [name for name, vote in zip(NAMES[2:4], votes, strict=True) if vote is not None]
    assert [speaker for speaker, _ in quotations(story)][4:] == jurors
    assert re.search(verdict, story.blocks[-2].text, re.IGNORECASE)
    convicted = votes.count(True) > votes.count(False)
    assert convicted != bool(re.search("(?i)acquit|not guilty", story.blocks[-2].text))
    assert f"{'Asha' if convicted else 'Ben'}, Cleo and Dev" in story.blocks[-1].text
    assert IN_THE_JURY_ROOM not in str(story)


@each_voice
def test_a_trial_can_be_dismissed_before_or_after_the_accusation(voice):
    for game in (Game(TRIAL).play_cards(29), Game(TRIAL).do(0, a.Accuse("suspect2"))):
        story = told(game.do(0, a.Skip()), voice)
        assert "dismissed" in story.blocks[-2].text
        assert "Ben, Cleo and Dev" in story.blocks[-1].text


@each_voice
def test_a_log_of_skips_alone_is_told(voice):
    story = told(Game(CLOSED_FOLDER, NAMES[:2]).do(0, a.Skip()).do(1, a.Skip()), voice)
    assert sum("Asha and Ben" in block.text for block in story.blocks) == 2
    assert not quotations(story)


@each_voice
def test_practice_is_told_as_a_solo_closed_folder(voice):
    practice = type("Practice", (ClosedFolder,), {"name": "practice"})()
    game = Game(practice, setup={"players": ["Asha"], "board": deal(5).to_json()})
    story = told(game.do(0, a.Submit("So it was.")).hear(), voice)
    assert quotations(story) == [("Asha", "So it was.")]
    assert named(story.blocks[-1].text) == ["Asha"]


def test_an_export_without_the_deliberation_gives_the_same_words():
    game = tried(True, False)
    whole = told(game, "noir")
    game.log = [(seat, move) for seat, move in game.log if not game.rules.is_confidential(move)]
    assert told(game, "noir") == whole


def test_another_process_gives_the_same_words():
    code = f"from {__name__} import *; print(ascii(told(tried(True, None), 'noir')))"
    out = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert out.strip() == ascii(told(tried(True, None), "noir"))


def test_games_and_voices_differ():
    games = [random_game(MODES[0], seed) for seed in range(4)]
    told_ = [set(as_typed(told(game, voice).plain())) for game in games for voice in VOICES]
    for n, one in enumerate(told_):
        assert all(len(one & other) < len(one) / 3 for other in told_[:n])


def test_a_character_with_a_players_name_is_named_in_full():
    game = solved(players=("Jonas", "Ben", "Cleo"))
    game.setup["players"][0] = "jonas"
    assert not re.search("Jonas(?! Whitlock)", told(game, "noir").plain())


def test_names_are_not_read_as_slots_or_changed():
    story = told(solved(players=("Asha", "{victim} jr.", "Cleo")), "court")
    assert "{victim} jr." in story.blocks[-1].text
    assert ".." not in story.plain()


def test_a_recap_is_stored_as_json():
    story = replace(told(solved(), "court"), by="a model", notice="A notice.")
    assert from_json(Recap, to_json(story)) == story


@each_voice
def test_a_scene_is_four_sentences_and_does_not_change_as_cards_are_played(voice):
    for seed in range(60):
        board = deal(seed, 7)
        text = scene(board, voice)
        assert 2 <= len(as_typed(text)) <= 4
        assert all(card.name in text for card in board.of_kind("identity"))
        assert scene(deal(seed, 29), voice) == text


def test_bad_requests_name_their_cause():
    with pytest.raises(ValueError, match="no voice called 'opera'"):
        told(solved(), "opera")
    with pytest.raises(ValueError, match="no voice called"):
        scene(deal(1), "opera")
    for game in (Game(TRIAL), Game(TRIAL).play_cards(8)):
        with pytest.raises(ValueError, match="not over"):
            told(game, "noir")
    with pytest.raises(ValueError, match="A dispute has no recap"):
        GAMES.recap(DISPUTE, [], "noir")
