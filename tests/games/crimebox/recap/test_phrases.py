"""Every phrase, and every card in every slot, is filled in and read for slips."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from companion.game import Outcome
from companion.games.crimebox.decks.deck import STANDARD, deal
from companion.games.crimebox.decks.entries import ENTRIES, entries_of_kind
from companion.games.crimebox.recap.clues import Clues, scene, tell_opening
from companion.games.crimebox.recap.short import short_dispute
from companion.games.crimebox.recap.wording import Wording, key, narration
from companion.games.crimebox.rules import actions as a
from companion.games.crimebox.rules.cards import AREAS, KINDS, PEOPLE, SCENE_KINDS, Board, Card
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.investigation import Investigation
from companion.games.crimebox.rules.ruling import WHOLE_STORY, StatedClaim
from companion.games.crimebox.rules.slots import PILES
from companion.games.crimebox.rules.trial import TRIAL
from companion.recap.document import VOICES
from companion.recap.short import MOST_WORDS
from companion.recap.writer import RecapWriter, phrase_book
from companion.registry import GAMES
from companion.text.phrases import fill
from tests.games.crimebox.recap.games import (
    IN_THE_JURY_ROOM,
    MODES,
    Game,
    random_game,
    ruling,
    series,
    tried,
)

each_voice = pytest.mark.parametrize("voice", VOICES)
SLIP = re.compile(
    r"[{}]|  | [,.;:]|[,;:][,.;:]|\.\.|\(\)|^ | $|'s's|\bNone\b"
    r"|\b(?!had had|that that|is is)(\w+) \1\b"
    r"|\b[Aa] (?!one|un[ia])[aeiou]|\b[Aa]n (?!hour)[b-df-hj-np-tv-z]"
    r"|\b(?:[Tt]he|[Aa]n?) (?:the|an?|A|An|The) |(?<![ap]\.m)[.!?] [a-z]"
)
PRONOUN = re.compile(r"\b(?:he|she|him|his|her|hers|himself|herself)\b", re.IGNORECASE)
FRAGMENTS = ("style.", "topic.", "unlisted.", *(f"{kind}." for kind in KINDS))
LEAD_INS = ("short.why", "short.how")  # a quotation follows
HEADLINES = ("title.", "heading.", "series.heading")
PARTS = {
    "identity": ("job", "sketch"),
    "place": ("where", "site", "venue", "topic", "asides"),
    "observation": ("told", "topic"),
    "autopsy": ("told", "killed"),
    "evidence": ("topic", "asides"),
    "report": ("fact", "topic", "asides"),
    "relation": ("fact", "topic", "asides"),
}


@cache
def whole_book(voice):
    """The phrase files, and the narration in every card's entry."""
    book = dict(phrase_book("companion.games.crimebox.recap", voice))
    for entry in ENTRIES:
        [(card, parts)] = narration(entry, voice).items()
        for part, words in parts.items():
            book[f"{card}.{part}"] = (words,) if isinstance(words, str) else tuple(words)
    return book


@pytest.fixture
def used(monkeypatch):
    """Whenever a key is used, all of its wordings are filled in and checked."""
    keys, say, seen = set(), RecapWriter.say, set()

    def checked(writer, name, /, **values):
        keys.add(name)
        for wording in whole_book(writer.voice)[name]:
            text = fill(wording, writer.values | values)
            if text in seen:
                continue
            seen.add(text)
            assert not SLIP.search(text), text
            if not name.startswith(FRAGMENTS) or name.endswith((".asides", ".told")):
                assert re.match("[A-Z“]", text), text
                assert name.startswith(HEADLINES + LEAD_INS) or re.search("[.!?]”?$", text), text
        return say(writer, name, **values)

    monkeypatch.setattr(RecapWriter, "say", checked)
    monkeypatch.setattr(RecapWriter, "chance", lambda writer, odds: True)
    return keys


class Abandoned(Investigation):
    """Ends on the opening seven cards."""

    def advance(self, state, seat, action):
        return replace(state, outcome=Outcome("unsolved", ()))


@pytest.fixture(scope="module")
def finished():
    games = [random_game(rules, seed) for rules in MODES for seed in range(14)]
    games += [random_game(rules, seed) for rules in MODES[3:] for seed in range(14, 40)]
    games += [tried(None, None), Game(TRIAL).play_cards(29).do(0, a.Skip())]
    silent = Game(TRIAL).do(0, a.Accuse("suspect1"), a.Tell("So.")).rule()
    while waiting := TRIAL.waiting_for(silent.state):
        silent.do(waiting[0], a.Skip())
    vague = Game(CLOSED_FOLDER, ["Asha"])
    for topic in WHOLE_STORY:
        vague.do(0, a.Submit("So.")).do(None, a.Rule(ruling(vague.view.board, None, **{topic: ""})))
        vague.do(None, a.Decide(0, "sustained"), a.Close())
    for folder in (Game(CLOSED_FOLDER, ["Asha"], seed) for seed in range(40)):
        board = folder.view.board  # a clue is told only if it mattered, so these are argued over
        labs = [c.id for c in board if c.of == "victim" and board[c.on].at == "scene"]
        if labs:
            folder.do(0, a.Submit("So.")).hear(**dict.fromkeys(labs, "missing"))
            games.append(folder.do(0, a.Pass()))
    games += [silent, vague.do(0, a.Pass()), series(0, 1), Game(Abandoned()).do(0, a.Skip())]
    return [(game.rules, game.steps) for game in games]


@each_voice
def test_random_games_of_every_mode_read_cleanly(voice, finished, used):
    for rules, steps in finished:
        story = GAMES.recap(rules, steps, voice)
        assert IN_THE_JURY_ROOM not in story.plain()
        assert all(
            block.text and not SLIP.search(block.text)
            for block in story.blocks
            if not block.speaker
        )
        assert story.blocks[-1].kind == "paragraph"
        short = GAMES.short_recap(rules, steps, voice).with_code()
        assert IN_THE_JURY_ROOM not in short.plain()
        assert len(short.plain().split()) <= MOST_WORDS
    disputed = (
        Game(DISPUTE, setup=DISPUTE.set_up((), 1))
        .do(None, a.Tell("So. Thus."))
        .rule(e1="missing")
        .state
    )
    claims = [
        StatedClaim(k, None, None, ((n, n + 1),), "") for k, n in (("motive", 0), ("method", 4))
    ]
    for ending in ((), ("sustained",), ("overruled",)):
        hearing = disputed.after(None, a.Decide(0, *ending)) if ending else disputed
        short_dispute(hearing, replace(hearing.ruling, claims=claims), voice)
    scene(deal(0), voice)
    unused = {
        name
        for name in phrase_book("companion.games.crimebox.recap", voice)
        if not name.startswith(FRAGMENTS)
    }
    assert unused - used == set()


def placings(card):
    """The card in every slot that could hold it. Evidence comes with every lab result."""
    card = replace(card, id="x")
    match card.kind:
        case "evidence":
            traces = product(("dna", "fingerprints"), (*PEOPLE, "unknown"))
            labs = [Card(f"l{n}", "lab", on="x", sample=s, of=p) for n, (s, p) in enumerate(traces)]
            return [(replace(card, at=area), *labs) for area in AREAS]
        case "report":
            return [(replace(card, about=person),) for person in PEOPLE]
        case _:
            return [(replace(card, between=(x, y)),) for x in PEOPLE for y in PEOPLE if x != y]


def tell_everywhere(card, voice):
    opening, texts = deal(1, 7), []
    if card.kind in PILES:
        boards = [Board((*opening, *cards)) for cards in placings(card)]
    else:
        ids = PEOPLE if card.kind == "identity" else [card.kind]
        boards = [
            Board(tuple(replace(card, id=i) if c.id == i else c for c in opening)) for i in ids
        ]
    for board in boards:
        writer = RecapWriter("companion.games.crimebox.recap", voice, "")
        words = Wording(writer, board)
        tell_opening(words)
        clues = Clues(words, ["Asha"], ())
        for played, finder in product(board.cards[7:], ("Asha", None)):
            writer.paragraph(clues._clue(played, finder))
        for each in board:
            writer.paragraph(writer.say("sunk.missing", topic=words.topic(each.id)))
        texts.append(writer.recap(writer.say("title.solved")).plain() + scene(board, voice))
    return texts


@each_voice
def test_every_card_has_its_own_words_and_reads_cleanly_in_every_slot(voice, used):
    expected = set()
    for kind, parts in PARTS.items():
        for card in STANDARD.pile(kind):
            expected |= {key(card, part) for part in parts}
            assert not any("labelled" in text for text in tell_everywhere(card, voice))
    book = {name for name in whole_book(voice) if name.split(".")[0] in KINDS}
    assert {name for name in book if not name.endswith(".suits")} == expected
    assert not any(name.startswith("unlisted.") for name in used)
    suited = {whole_book(voice)[name][0] for name in book - expected}
    assert suited <= set(entries_of_kind("autopsy"))


@each_voice
@pytest.mark.parametrize("kind", ["identity", *SCENE_KINDS, *PILES[:3]])
def test_a_card_that_is_not_in_the_deck_is_quoted(voice, kind, used):
    card = Card("", kind, "Three blind mice.", name="Zed" * (kind == "identity"))
    assert all("Three blind mice”" in text for text in tell_everywhere(card, voice))


def test_the_voices_have_the_same_keys_their_own_words_and_no_pronouns():
    books = [whole_book(voice) for voice in VOICES]
    assert books[0].keys() == books[1].keys() == books[2].keys()
    for name in books[0]:
        wordings = [wording for book in books for wording in book[name]]
        assert not PRONOUN.search(" ".join(wordings)), name
        assert name.startswith(FRAGMENTS) or len({book[name] for book in books}) == 3, name
