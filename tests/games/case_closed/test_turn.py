from dataclasses import replace

import pytest

from companion.game import Outcome, Refused
from companion.games.case_closed.rules.actions import (
    Attach,
    Discard,
    Done,
    Move,
    Recruit,
    Shelve,
    Use,
)
from companion.games.case_closed.rules.state import LAST_TURN, Pile
from tests.games.case_closed.support import (
    NAMES,
    RULES,
    case,
    clue,
    criminal,
    detective,
    discards,
    done,
    event,
    expended,
    ids,
    new_game,
    piece,
    play,
    refused,
    skip_until,
    table,
)


@pytest.mark.parametrize("seats", [1, 7])
def test_two_to_six_play(seats):
    with pytest.raises(Refused, match="2 to 6"):
        RULES.set_up([*NAMES, "Gil"][:seats], 0)


def test_each_player_has_three_decks_a_case_row_of_three_and_a_problem_row_of_four():
    state = new_game(3)
    for seat, player in enumerate(state.players):
        cases = [site.case for site in state.sites.values() if site.case.owner == seat]
        assert [c.card.kind for c in cases] == ["case"] * 3
        assert (len(player.row), len(player.hand), player.job, player.crime) == (4, 6, 3, 3)
        assert {p.card.kind for p in player.row} <= {"clue", "criminal", "obstacle"}
        assert {p.card.kind for p in player.hand} <= {"detective", "gadget", "event"}


def test_the_steps_come_in_order_and_only_sleuthing_takes_turns():
    state = table(
        "main",
        cases=[case()],
        job=1,
        hand=[detective(), detective(owner=1)],
        headquarters=[detective(), detective(owner=1)],
    )
    seen = []
    while state.turn == 1:
        seen.append((state.step, state.waiting))
        assert RULES.is_simultaneous(RULES.skip(state, 0)) == (len(state.waiting) == 2)
        state = done(state, *reversed(state.waiting))
    both = (0, 1)
    sleuth = [("assignment", (0,)), ("assignment", (1,))]
    assert seen == [("main", both), ("movement", both), *sleuth, ("end", both)]


def test_the_first_lead_moves_round_the_table():
    team = [detective(owner=seat) for seat in range(3)]
    state = table("assignment", seats=3, turn=2, cases=[case()], headquarters=team)
    leads = []
    while state.step == "assignment":
        leads.append(state.lead)
        state = done(state, state.lead)
    assert leads == [1, 2, 0]
    assert done(state, 0, 1, 2).lead == 2


def test_the_ready_step_readies_everything():
    worn = expended(detective(holding=[expended(piece("gadget"))]))
    thief = expended(criminal(holding=[expended(piece("gadget", 1))]))
    state = table(
        "end", cases=[case()], headquarters=[worn], face_up=[thief, expended(piece("obstacle", 1))]
    )
    state = done(state, 0, 1)
    (site,) = state.sites.values()
    parts = [p for top in state.players[0].headquarters + site.face_up for p in top.parts]
    assert [p.expended for p in parts] == [False] * 5


def test_the_ready_step_fills_both_rows_and_draws_two():
    state = skip_until(new_game(), lambda s: s.step == "end")
    own = next(site.id for site in state.sites.values() if site.case.owner == 0)
    state = play(state, 0, Shelve(own), *(Discard(p.id) for p in state.players[0].row[:3]))
    state = done(state, 0, 1)
    assert (state.turn, len(state.sites), len(state.players[0].row)) == (2, 6, 4)
    assert [len(player.hand) for player in state.players] == [8, 8]


def test_spare_points_carry_over():
    recruit, found = detective(cost=2), clue()
    state = table("main", job=3, crime=3, hand=[recruit], row=[found])
    state = play(state, 0, Recruit(recruit.id), Attach(found.id, recruit.id))
    assert ids(state.players[0].headquarters) == {recruit.id}
    state = skip_until(state, lambda s: s.turn == 2)
    assert [(p.job, p.crime) for p in state.players] == [(1 + 3, 2 + 3), (6, 6)]


def test_cards_must_be_paid_for_in_the_right_points():
    holder, dear = detective(), [detective(cost=3), piece("gadget", cost=3), clue(cost=3)]
    plot = event("main", "draw", 1, cost=3)
    zones = {"hand": [*dear[:2], plot], "row": dear[2:], "headquarters": [holder]}
    poor = table("main", job=2, crime=9, **zones)
    assert refused(poor, 0, Recruit(dear[0].id)) == "too_dear"
    assert refused(poor, 0, Attach(dear[1].id, holder.id)) == "too_dear"
    assert refused(poor, 0, Use(plot.id, "main")) == "too_dear"
    assert play(poor, 0, Attach(dear[2].id, holder.id)).players[0].crime == 6
    poor = table("main", job=9, crime=2, **zones)
    assert refused(poor, 0, Attach(dear[2].id, holder.id)) == "too_dear"
    assert play(poor, 0, Attach(dear[1].id, holder.id)).players[0].job == 6


@pytest.mark.parametrize(("zone", "kind"), [("headquarters", "detective"), ("face_up", "criminal")])
def test_a_character_holds_one_gadget(zone, kind):
    holder, first, second = piece(kind), piece("gadget", talents=(0, 2, 0)), piece("gadget")
    state = table("main", cases=[case()], job=3, hand=[first, second], **{zone: [holder]})
    state = play(state, 0, Attach(first.id, holder.id))
    assert state.in_play(holder.id).talents.charm == 2
    assert refused(state, 0, Attach(second.id, holder.id)) == "one_gadget"


def test_a_detective_holds_clues_up_to_its_total_intelligence():
    holder, lens, found = detective((1, 5, 5)), piece("gadget", talents=(1, 0, 0)), [clue(), clue()]
    state = table("main", job=1, crime=3, hand=[lens], row=found, headquarters=[holder])
    state = play(state, 0, Attach(found[0].id, holder.id))
    assert refused(state, 0, Attach(found[1].id, holder.id)) == "too_many_clues"
    state = play(state, 0, Attach(lens.id, holder.id), Attach(found[1].id, holder.id))
    assert ids(state.in_play(holder.id).clues) == ids(found)


def test_clues_go_only_on_ones_own_detectives():
    found, own, other = clue(), criminal(owner=0), detective(owner=1)
    state = table(
        "main",
        cases=[case()],
        crime=3,
        row=[found],
        face_up=[own],
        headquarters=[detective(), other],
    )
    assert refused(state, 0, Attach(found.id, own.id)) == "wrong_holder"
    assert refused(state, 0, Attach(found.id, other.id)) == "wrong_holder"


def test_each_player_may_have_two_problem_cards_at_any_case():
    own, rivals, bluff, cards = (
        case(),
        case(owner=1),
        clue(),
        [criminal(owner=0), piece("obstacle")],
    )
    theirs = [criminal(), criminal()]
    state = table(
        "movement", cases=[own, rivals], row=[bluff, *cards, *theirs], face_up=[criminal(owner=0)]
    )
    state = play(state, 0, Move(bluff.id, own.id), Move(cards[0].id, rivals.id))
    assert refused(state, 0, Move(cards[1].id, own.id)) == "case_full"
    assert refused(state, 0, Move(bluff.id, rivals.id)) == "not_in_row"
    state = play(state, 1, *(Move(card.id, own.id) for card in theirs))
    assert [site.face_down for site in state.sites.values()] == [(0, 1, 1), (0,)]


def test_one_case_with_no_problem_cards_can_be_discarded():
    for zone in ("face_down", "face_up"):
        guarded, own, rivals = case(), case(), case(owner=1)
        state = table("end", cases=[guarded, own, rivals], **{zone: [criminal()]})
        assert refused(state, 0, Shelve(guarded.id)) == "case_has_problems"
        state = play(state, 0, Shelve(rivals.id))
        assert discards(state, 1) == {rivals.id}
        assert refused(state, 0, Shelve(own.id)) == "one_case"
        assert refused(state, 1, Shelve(rivals.id)) == "no_such_card"


def test_any_number_of_problem_cards_can_be_discarded():
    row = [clue(), clue(), criminal(owner=0)]
    state = play(table("end", row=row), 0, *(Discard(p.id) for p in row))
    assert discards(state, 0) == ids(row)


def test_a_late_or_misplaced_tap_is_refused():
    state = new_game()
    assert refused(state, None, Done(1, "main")) == "no_seat"
    assert refused(state, 2, Done(1, "main")) == "no_seat"
    assert refused(done(state, 0), 0, Done(1, "main")) == "already_done"
    assert refused(done(state, 0, 1), 0, Done(1, "main")) == "wrong_step"
    assert refused(skip_until(state, lambda s: s.turn == 2), 0, Done(1, "main")) == "wrong_step"


def test_a_refusal_tells_nothing_of_a_hidden_card():
    state = new_game()
    hidden = [state.players[1].hand[0].id, state.players[0].piles["draw"].cards[0].id, 99999]
    assert {refused(state, 0, Recruit(card)) for card in hidden} == {"no_such_card"}


def test_an_empty_deck_is_made_again_in_the_order_of_the_setup():
    a, b, c = clue(), clue(), clue()
    first, second = (c.id, a.id, b.id), (a.id, b.id, c.id)
    taken, pile = Pile((a,), (b, c), (first, second)).take(2)
    assert (taken, pile) == ((a, c), Pile((b,), (), (second, first)))


def test_the_draw_deck_is_never_made_again():
    pile = replace(new_game().players[0].piles["draw"], cards=(), discards=(detective(),))
    assert pile.take(2) == ((), pile)


def test_skips_alone_end_the_game_with_no_winner():
    state = skip_until(new_game(6), lambda s: s.outcome)
    assert (state.turn, state.outcome) == (LAST_TURN, Outcome("unsolved", ()))
    assert RULES.waiting_for(state) == ()
    assert refused(state, 0, Done(state.turn, state.step)) == "game_over"


def test_after_the_last_turn_the_most_cases_win_and_ties_are_shared():
    solved = [case(owner=seat) for seat in (0, 0, 1, 2, 2)]
    state = done(table("end", seats=3, turn=LAST_TURN, solved=solved), 0, 1, 2)
    assert RULES.outcome(state) == Outcome("most_cases", (0, 2))
