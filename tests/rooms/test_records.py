import pytest

from companion.game import Refused
from companion.games.crimebox.rules.dispute import DISPUTE
from companion.rooms import records
from tests.rooms.party import Party, stranger
from tests.support import BOARD


def with_belongings(app, visitor, name):
    app.profile(visitor).rename(name)
    app.decks(visitor, "case-closed").save(name, {"name": name})
    app.store.save_draft(f"{visitor.keeper}:form-{name}", name)
    return app.begin_alone(visitor, DISPUTE, DISPUTE.set_up([], 0, {"board": BOARD.to_json()})).id


def games(app, visitor):
    return set(app.past_games(app.records.recognise(visitor), [DISPUTE]))


def test_a_code_carries_games_seats_decks_and_name_and_the_new_browser_loses_nothing(app):
    party, new = Party(app), stranger()
    old = party.guests[1]
    hers, earlier = with_belongings(app, old, "Ann"), with_belongings(app, new, "Bo")
    typed = f" {app.records.transfer_code(old).lower().replace('-', ' ')}\n"
    new = app.records.carry(new, typed)
    assert (games(app, old), games(app, new)) == ({hers}, {hers, earlier})
    assert party.room.seats_of(new) == (1,)
    assert app.profile(new).name() == "Ann"
    assert set(app.decks(new, "case-closed").files()) == {"Ann", "Bo"}
    assert app.store.draft(f"{new.keeper}:form-Bo") == "Bo"

    later = with_belongings(app, new, "Cy")
    third = app.records.carry(stranger(), app.records.transfer_code(new))
    assert (games(app, old), games(app, third)) == ({hers, later}, {hers, earlier, later})


def test_the_owner_keeps_what_they_did_before_proving_it_and_what_they_carry_in(app):
    laptop, phone = stranger(), stranger()
    played = {with_belongings(app, laptop, "Ann"), with_belongings(app, phone, "Bo")}
    app.records.make_owner(laptop)
    laptop = app.records.carry(laptop, app.records.transfer_code(phone))
    assert (laptop.is_owner, app.records.recognise(phone).is_owner) == (True, False)
    assert games(app, laptop) == played
    assert set(app.decks(laptop, "case-closed").files()) == {"Ann", "Bo"}


def test_a_code_works_once_for_a_while_and_cannot_be_guessed_at(app, monkeypatch):
    def refusal(visitor, code):
        with pytest.raises(Refused) as refused:
            app.records.carry(visitor, code)
        return str(refused.value)

    old = stranger()
    replaced, code = app.records.transfer_code(old), app.records.transfer_code(old)
    assert "this browser's code" in refusal(old, code)
    assert "mistyped" in refusal(stranger(), replaced)
    app.records.carry(stranger(), code)
    assert "used" in refusal(stranger(), code)

    code = app.records.transfer_code(old)
    for _ in range(10):
        refusal(stranger("guesser"), "")
    assert "too many wrong record codes" in refusal(stranger("guesser"), code)
    monkeypatch.setattr(records, "TRANSFER_LASTS", -1)
    assert "too old" in refusal(stranger(), code)
