import re
from itertools import cycle

import pytest

from companion.games.the_case.computer import choose
from companion.games.the_case.recap.account import account
from companion.games.the_case.rules.actions import Declare, File, LetGo, Pass, Play, PutDown
from companion.games.the_case.rules.rules import THE_CASE as RULES
from companion.recap import checking
from companion.recap.document import VOICES
from companion.recap.writer import RecapWriter, phrase_book
from companion.registry import GAMES
from companion.text.phrases import fill
from tests.games.crimebox.recap.test_phrases import PRONOUN, SLIP
from tests.games.the_case.support import FAST_TRACK, NAMES, at_random, game

each_voice = pytest.mark.parametrize("voice", VOICES)


def played(seed, players, names=NAMES):
    log = [(seat, action) for seat, action, _ in game(seed, players)]
    return list(RULES.replay(RULES.set_up(names[: len(players)], seed), log))


def scripted(first_hand, opening):
    """Unshuffled decks but for Ann's hand. After the opening, everybody files and does no more."""
    setup = RULES.set_up(NAMES[:2], 0, {"picks": ["white", "black"]})
    for deck, top in zip(setup["decks"], (first_hand, ()), strict=True):
        deck.sort(key=lambda card, top=top: (card["position"] not in top, card["position"]))
    state, log, rest = RULES.start(setup), [], cycle([File(), Pass(), Pass()])
    while not state.outcome:
        action = opening[len(log)] if len(log) < len(opening) else next(rest)
        log.append((RULES.waiting_for(state)[0], action))
        state = RULES.apply(state, *log[-1])
    return list(RULES.replay(setup, log))


@pytest.fixture(scope="module")
def finished():
    kinds = cycle([choose, at_random, at_random, None, choose])
    games = [played(seed, [next(kinds) for _ in range(2 + seed % 3)]) for seed in range(60)]
    return [*games, played(0, [None, None]), scripted((), [])]  # the last is a dead heat


@each_voice
def test_every_phrase_is_used_and_reads_cleanly(voice, finished, monkeypatch):
    book, used, say = phrase_book("companion.games.the_case.recap", voice), set(), RecapWriter.say

    def checked(writer, key, /, **values):
        used.add(key)
        for text in (fill(wording, writer.values | values) for wording in book[key]):
            assert not SLIP.search(text), text
            assert not PRONOUN.search(text), text
            assert re.match("[A-Z“]", text), text
        return say(writer, key, **values)

    monkeypatch.setattr(RecapWriter, "say", checked)
    for steps in finished:
        assert GAMES.recap(RULES, steps, voice).blocks[-1].kind == "paragraph"
    assert used == set(book)


@each_voice
def test_every_planted_and_filed_card_is_revealed_with_the_scores(voice, finished):
    for steps in finished:
        story, end = GAMES.recap(RULES, steps, voice), steps[-1].after
        piles = (each.deck for step in steps for each in step.after.detectives)
        planted = {held.card for pile in piles for held in pile if held.planted}
        conduct = story.blocks[-4].text
        assert set(re.findall("“(.*?)”", conduct)) == {card.title for card in planted}
        for name, score in zip(end.players, end.scores, strict=True):
            assert all(held.card.title in story.plain() for held in score.filed)
            assert f"{name} {score.points}" in story.blocks[-2].text
        credited = [seat for seat, name in enumerate(end.players) if name in story.blocks[-1].text]
        assert tuple(credited) == end.outcome.winners


def test_bluffs_are_credited_with_exactly_the_points_that_they_scored(finished):
    total = 0
    for steps in finished:
        told = account(steps)
        for seat, score in enumerate(told.scores):
            scored = sum(h.card.planted for h in score.filed + score.tie_break if h.planted)
            assert told.planted_points(seat) == scored
            total += scored
    assert total


@each_voice
def test_a_bluff_that_decided_the_game_is_told_as_such(voice):
    opening = [Pass(), Play(FAST_TRACK), PutDown(12), PutDown(13), Declare(), LetGo(1)]
    story = GAMES.recap(RULES, scripted((1, 2, FAST_TRACK, 12, 13), opening), voice)
    assert "“Stake-out” and “Wiretap”" in story.blocks[2].text
    assert "twelve points" in story.blocks[2].text
    assert story.blocks[-1].text.endswith(
        phrase_book("companion.games.the_case.recap", voice)["moral.crooked"]
    )


def test_the_same_game_gives_the_same_words_and_names_stay_as_typed():
    names = ["{winners}", "ann $5"]
    stories = [GAMES.recap(RULES, played(seed, [choose] * 2, names), "noir") for seed in (1, 1, 2)]
    assert stories[0] == stories[1] != stories[2]
    assert all(name in stories[0].blocks[-2].text for name in names)


def test_a_chat_model_is_held_to_the_winner_and_the_bluffs_follow_its_account(finished):
    for steps in finished:
        dossier, told = GAMES.chronicler(RULES, steps).dossier(RULES, steps), account(steps)
        assert checking.fault(dossier.result, dossier) == ""
        if (last := told.ranked[-1]) not in told.winners:
            lie = f"{dossier.result} In the end {told.players[last]} won."
            assert checking.fault(lie, dossier) == "had the winner wrong"
        bluffed = any(told.stacks(seat, "planted") for seat in told.ranked)
        assert bool(dossier.appendix) == bluffed
