"""The narrator against recordings of a real, small model."""

import pytest

from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.entry import ENTRY, opening
from companion.games.crimebox.recap.clues import scene
from companion.llm import MemoryTokenCounter
from companion.recap.narrator import narrate_recap, narrate_scene
from companion.registry import GAMES
from tests.chat_support import (
    CASSETTES,  # noqa: F401
    RECORDED_MODEL,
    recorded_chat,  # noqa: F401
    vcr_config,  # noqa: F401
)
from tests.games.crimebox.recap.games import tried

# ruff: noqa: F811
# A new recording may or may not pass the checks, so each test holds either way.


@pytest.mark.vcr
def test_narrator_sets_the_scene(recorded_chat):
    board, counter, shown = deal(3, 7), MemoryTokenCounter(), []
    told = narrate_scene(recorded_chat, counter, opening(board), "noir", shown.append)
    assert len(shown) > 10
    assert counter.used > 100
    if told.by:
        assert (told.by, told.text) == (RECORDED_MODEL, " ".join(shown[-1].split()))
        assert any(word in told.text for word in board["victim"].name.split())
    else:
        assert told.text == scene(board, "noir")
        assert told.notice.startswith("The chat model")


@pytest.mark.vcr
def test_narrator_tells_a_recap(recorded_chat):
    speech = "Jonas had been robbing his own bank. Celia found out, so he drowned her in the lake."
    game, counter, shown = tried(True, True, speech=speech, cards=11), MemoryTokenCounter(), []
    told = narrate_recap(
        recorded_chat, counter, ENTRY.chronicler, game.rules, game.steps, "newspaper", shown.append
    )
    assert len(shown) > 30
    assert counter.used > 400
    assert speech in told.plain()
    if told.by:
        assert told.blocks[0].text in " ".join(shown[-1].split())
        assert told.blocks[-1].text.endswith("guilty. The winners are Asha, Cleo and Dev.")
    else:
        assert told.blocks == GAMES.recap(game.rules, game.steps, "newspaper").blocks
        assert told.notice.startswith("The chat model")
