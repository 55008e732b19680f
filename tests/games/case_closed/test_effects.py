from dataclasses import replace
from typing import get_args

import pytest

from companion.games.case_closed.rules.actions import Attach, Expend, Recruit, Reveal, Use
from companion.games.case_closed.rules.cards import DECK_OF, Effect, Talents, Verb
from companion.games.case_closed.rules.pool import POOL
from companion.games.case_closed.rules.solving import required
from companion.games.case_closed.rules.state import Pile
from companion.games.case_closed.rules.wording import rules_text
from tests.games.case_closed.support import (
    case,
    clue,
    criminal,
    detective,
    discards,
    event,
    ids,
    piece,
    play,
    refused,
    table,
)


def test_the_pool_has_sixty_cards_of_every_kind_and_effect():
    cards = POOL.values()
    assert len({card.name for card in cards}) == len(POOL) >= 60
    assert {card.kind for card in cards} == set(DECK_OF)
    assert {card.effect.do for card in cards if card.effect} == set(get_args(Verb))
    assert all(card.text == rules_text(card) for card in cards)


def test_the_text_follows_the_data():
    card = piece("gadget", talents=(1, 0, 2), effect=("conflict", "challenge", 0, "nerve")).card
    assert rules_text(card) == (
        "Its holder gains 1 intelligence and 2 nerve. Conflict: expend this to have its holder "
        "challenge a rival character at the case in nerve."
    )
    changed = replace(card, talents=Talents(), effect=Effect("arrival", "draw", 2))
    assert rules_text(changed) == "When you attach this, draw 2 cards."
    wanted = case(right=("trace", "trace", "motive"), of_any=5).card
    assert rules_text(wanted) == "Needs 2 trace clues and 1 motive clue, or any 5 clues."


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("event", {}),
        ("clue", {}),
        ("detective", {"cost": 0}),
        ("detective", {"talents": (-1, 0, 0)}),
        ("detective", {"effect": ("solve", "ready")}),
        ("event", {"effect": ("main", "challenge", 0, "nerve")}),
        ("event", {"effect": ("solve", "boost", 2)}),
        ("case", {"cost": 0, "right_clues": ("trace",), "any_clues": 1}),
    ],
)
def test_a_card_that_cannot_be_played_is_an_error(kind, fields):
    with pytest.raises(ValueError, match="the card"):
        piece(kind, **fields)


def test_an_event_is_paid_for_and_discarded_in_its_own_step_only():
    letter, late = event("main", "draw", 2, cost=2), event("solve", "boost", 1, "charm")
    deck = [detective() for _ in range(3)]
    state = table("main", job=3, hand=[letter, late], draw=deck)
    assert refused(state, 0, Use(late.id, "main")) == "no_effect"
    assert refused(state, 0, Use(late.id, "solve")) == "wrong_step"
    state = play(state, 0, Use(letter.id, "main"))
    assert (state.players[0].job, state.players[0].hand) == (1, (late, *deck[:2]))
    assert discards(state, 0) == {letter.id}


def test_a_gadget_is_expended_apart_from_its_holder():
    notebook = piece("gadget", effect=("main", "gain_crime", 2))
    holder = detective(holding=[notebook], effect=("main", "gain_job", 1))
    state = play(table("main", headquarters=[holder]), 0, Use(notebook.id, "main"))
    assert refused(state, 0, Use(notebook.id, "main")) == "expended"
    state = play(state, 0, Use(holder.id, "main"))
    assert (state.players[0].job, state.players[0].crime) == (1, 2)


def test_effects_happen_on_arrival_and_on_solving():
    gain = ("arrival", "gain_job", 2)
    recruit, found, thief = detective(effect=gain), clue(effect=gain), criminal(effect=gain)
    state = table("main", job=1, crime=1, hand=[recruit], row=[found])
    assert play(state, 0, Recruit(recruit.id), Attach(found.id, recruit.id)).players[0].job == 4
    sleuth, wanted = detective(holding=[clue()]), case(owner=1, effect=("solved", "gain_crime", 5))
    state = table("conflict", cases=[wanted], crime=1, sent=[sleuth], face_down=[thief])
    assert play(state, 1, Reveal(thief.id)).players[1].job == 2
    state = play(table("solve", cases=[wanted], sent=[sleuth]), 0, Expend(sleuth.id))
    assert [player.crime for player in state.players] == [5, 0]


def test_refill_brings_the_row_up_to_four():
    again = event("main", "refill")
    state = table("main", job=1, hand=[again])
    state.players[0].piles["problem"] = Pile(tuple(clue() for _ in range(6)), (), ())
    assert len(play(state, 0, Use(again.id, "main")).players[0].row) == 4


def test_a_search_discards_the_oldest_rival_card_where_a_detective_is():
    raid, wanted, hidden = event("assignment", "search"), case(), [clue(), criminal(), criminal()]
    zones = {"cases": [wanted], "job": 1, "hand": [raid], "face_down": hidden}
    search = Use(raid.id, "assignment", wanted.id)
    assert (
        refused(table("assignment", headquarters=[detective()], **zones), 0, search) == "bad_target"
    )
    state = play(table("assignment", sent=[detective()], **zones), 0, search)
    assert (discards(state, 1), state.site.face_down) == ({hidden[1].id}, (0, 1))


def test_an_event_adds_its_bonus_to_the_chosen_challenger():
    chase, thief = event("conflict", "challenge", 1, "nerve"), criminal((0, 0, 2))
    weak, strong = detective((0, 0, 0)), detective((0, 0, 2))
    state = table(
        "conflict", cases=[case()], job=1, hand=[chase], sent=[weak, strong], face_up=[thief]
    )
    won = play(state, 0, Use(chase.id, "conflict", thief.id, strong.id))
    assert discards(won, 1) == {thief.id}
    assert not won.in_play(strong.id).expended
    assert weak.id in discards(play(state, 0, Use(chase.id, "conflict", thief.id, weak.id)), 0)


def test_stall_spoil_and_clear():
    found, tape = clue(), piece("obstacle", 1, effect=("conflict", "stall"))
    sleuth, other = detective(holding=[found]), detective(effect=("conflict", "clear"))
    thief = criminal(effect=("conflict", "spoil"))
    state = table("conflict", cases=[case()], sent=[sleuth, other], face_up=[tape, thief])
    state = play(state, 1, Use(tape.id, "conflict", sleuth.id), Use(thief.id, "conflict", found.id))
    assert (state.in_play(sleuth.id).expended, state.in_play(sleuth.id).clues) == (True, ())
    assert (state.site.swing, discards(state, 0)) == (Talents(), {found.id})
    assert discards(play(state, 0, Use(other.id, "conflict", tape.id)), 1) == {tape.id}


def test_a_boost_helps_whichever_side_plays_it():
    own, theirs = event("solve", "boost", 3, "charm"), event("solve", "boost", 1, "nerve", owner=1)
    sleuth = detective()
    state = table(
        "solve",
        cases=[case((5, 5, 5))],
        job=1,
        hand=[own, theirs],
        sent=[sleuth],
        face_up=[criminal()],
    )
    state = play(state, 0, Use(own.id, "solve"), Expend(sleuth.id))
    assert required(play(state, 1, Use(theirs.id, "solve")).site, 0) == Talents(3, 0, 4)


def test_a_readied_detective_counts_twice():
    tea = piece("gadget", effect=("solve", "ready"))
    wanted, sleuth = case((4, 4, 4)), detective(holding=[tea, clue()])
    state = table("solve", cases=[wanted], sent=[sleuth])
    state = play(state, 0, Expend(sleuth.id), Use(tea.id, "solve", sleuth.id), Expend(sleuth.id))
    assert state.players[0].solved == (wanted,)


@pytest.mark.parametrize(
    ("held", "solved"),
    [
        (["trace"], False),
        (["trace", "motive"], True),
        (["motive"] * 3, False),
        (["motive"] * 4, True),
    ],
)
def test_a_muddle_asks_for_one_more_clue_either_way(held, solved):
    clues = [clue(clue_type) for clue_type in held]
    sleuth, herring = (
        detective((4, 2, 2), holding=clues),
        piece("obstacle", 1, effect=("always", "muddle", 1)),
    )
    state = table("solve", cases=[case()], sent=[sleuth], face_up=[herring])
    state = play(state, 0, Expend(sleuth.id))
    assert bool(state.players[0].solved) == solved
    assert discards(state, 0) == (ids(clues) if solved else set())
