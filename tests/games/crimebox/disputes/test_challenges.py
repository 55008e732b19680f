from dataclasses import replace
from datetime import date
from unittest.mock import Mock

import pytest

from companion.games.crimebox.disputes import rulebook
from companion.games.crimebox.disputes.challenges import close_looks, opinion_of
from companion.games.crimebox.disputes.minutes import as_text, minutes, outcome
from companion.games.crimebox.disputes.opinions import opinion_on
from companion.games.crimebox.rules.actions import Add, Decide, Object, Rule, Stand, Tell
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.games.crimebox.rules.ruling import WHOLE_STORY, CardFinding, StatedClaim
from tests.support import BOARD, PLAIN_STORY, ruling

PHONE = next(card.id for card in BOARD if "mobile phone" in card.text)
HID = "Marcus sent them from a prepaid mobile phone, which he later hid in Iris's flat."


def disputed(*actions, doubts=()):
    state = DISPUTE.start({"board": BOARD.to_json()})
    for action in (Tell(PLAIN_STORY), Rule(ruling(*doubts)), *actions):
        state = DISPUTE.apply(state, None, action)
    return state


def opinion(state):
    return opinion_of(state, next(c for c in state.challenges if not c.by_arbiter))


def test_the_opinion_waits_for_the_reply_and_comes_where_the_arbiter_had_raised_nothing():
    raised = (Object(PHONE, "No."), Stand(0), Rule(ruling()))
    assert [opinion(disputed(*raised[:n])) for n in (1, 2)] == [None, None]
    given = opinion(disputed(*raised))
    assert (given.status, given.reason) == (
        "explained",
        "The words give the prepaid mobile phone a part.",
    )
    assert Stand(0) not in DISPUTE.legal_actions(disputed(*raised), None)


@pytest.mark.parametrize(
    ("about", "why", "rule"),
    [
        (PHONE, "u never said how it got to iris's", rulebook.JOURNEY),
        (PHONE, "NOBODY WOULD do that", rulebook.INVENTION),
        (PHONE, "he didn\u2019t say prepaid", rulebook.ADJECTIVE),
        ("suspect2", "his job isnt in it", rulebook.OCCUPATION),
        ("place", "he lied about where he was", rulebook.HEARSAY),
        ("motive", "thats so far fetched", rulebook.INVENTION),
    ],
)
def test_the_challengers_own_grounds_are_answered_with_their_rule(about, why, rule):
    assert rule in opinion(disputed(Object(about, why), Stand(0), Rule(ruling()))).rules
    assert rule not in opinion(disputed(Object(about, "No."), Stand(0), Rule(ruling()))).rules


def test_a_reply_that_mends_the_story_is_said_to():
    state = disputed(Object(PHONE, "No."), Add(1, "He bought it."), Rule(ruling()), doubts=[PHONE])
    assert opinion(state).reason.startswith("As first told, the story left this in doubt.")
    assert rulebook.ANSWERS in opinion(state).rules


@pytest.mark.parametrize("card", BOARD, ids=lambda card: card.id)
def test_a_reply_that_says_nothing_by_itself_does_not_win_the_point(card):
    def glance(request):
        assert request.case.story == "yes i did"
        return replace(ruling(), cards={request.case.board[card.id].id: CardFinding("missing")})

    state = disputed(Object(card.id, "No."), Add(1, "yes i did"), doubts=[card.id])
    looks = close_looks(state, ruling(), Mock(glance=glance))
    given = opinion(DISPUTE.apply(state, None, Rule(ruling(), looks=looks)))
    assert (given.status, state.story[slice(*given.spans[0])]) == ("doubtful", "yes i did")


@pytest.mark.parametrize(("alone", "status"), [("explained",) * 2, ("contradicted", "doubtful")])
def test_the_sentence_that_a_challenge_speaks_of_is_read_by_itself(alone, status):
    def glance(request):
        assert request.partial
        assert request.case.story.endswith(HID)
        finding = CardFinding(alone, ((0, len(request.case.story)),))
        return replace(ruling(), cards={PHONE: finding})

    state = disputed(Object(PHONE, "but he hid the phone in the flat"), Stand(0))
    looks = close_looks(state, ruling(), Mock(glance=glance))
    given = opinion(DISPUTE.apply(state, None, Rule(ruling(), looks=looks)))
    assert (given.status, [PLAIN_STORY[slice(*span)] for span in given.spans]) == (status, [HID])
    assert (
        close_looks(disputed(Object(PHONE, "what about the phone"), Stand(0)), ruling(), Mock())
        == ()
    )


def test_a_contradiction_is_named_with_its_own_half_of_the_rule():
    claim = StatedClaim("whereabouts", PHONE, "suspect1", (), "")
    read = replace(ruling(), claims=(claim,), cards={PHONE: CardFinding("contradicted")})
    given = opinion_on(BOARD, read, PHONE)
    assert "in Marcus's home, and not in Iris's home" in given.reason
    assert given.rules == rulebook.rules_for("evidence", "doubtful")[1:]


@pytest.mark.parametrize("about", [*(card.id for card in BOARD), *WHOLE_STORY])
def test_any_point_can_be_challenged_and_written_up(about):
    steps = (Object(about, "Why?"), Stand(1), Rule(ruling(about)), Decide(1, "sustained"))
    state = disputed(*steps, Decide(0, "sustained"), doubts=[about])
    text = as_text(*minutes(state), date(2026, 3, 14))
    assert text.splitlines()[1] == "14 Mar 2026"
    assert text.endswith("Result: The story fails, because an objection is sustained.\n")
    for words in ("“Why?”", "stands by", "Arbiter: Doubtful.", "Rule: ", "is sustained", "fails"):
        assert words in text
    assert "own questions" not in text
    assert outcome(state) == "1 challenge sustained, the story fails"
