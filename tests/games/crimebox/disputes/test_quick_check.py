from dataclasses import replace
from unittest.mock import Mock, call

import pytest

from companion.game import Refused, to_json
from companion.games.crimebox.arbiter.arbiter import Arbiter
from companion.games.crimebox.casefile import case_from_json
from companion.games.crimebox.disputes.casting import MOST_CASTINGS, castings
from companion.games.crimebox.disputes.mentions import names_in
from companion.games.crimebox.disputes.quick_check import read
from companion.games.crimebox.pages.box.layout import Layout
from companion.games.crimebox.pages.check.entries import FORMS, query_from
from companion.games.crimebox.pages.check.growing import seated
from companion.games.crimebox.referee import CrimeboxReferee
from companion.games.crimebox.rules.cards import Card
from companion.games.crimebox.rules.check import CHECK, WORDS_LIMIT
from companion.games.crimebox.rules.ruling import CardFinding, Ruling
from tests.chat_support import chat_server
from tests.games.crimebox.arbiter.chat.models import model


def query(form, card, words="It was so.", name="", other="", known=()):
    typed = {"form": form, "card": card, "name": name, "other": other, "words": words}
    return query_from(typed, known)


def stories(*typed, **more):
    return [casting.request().case.story for casting in castings(query(*typed, **more))]


def ruling(asked, status, *spans):
    return Ruling("words", "open", None, (), {asked.card.id: CardFinding(status, spans)}, ())


def scripted(asked, *statuses):
    """Each reading gets the next status, resting on all of its words."""
    left = list(statuses)

    def rule_on(request):
        return ruling(asked, left.pop(0), (0, len(request.case.story)))

    result = read(asked, rule_on)
    assert not left
    return result


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        (("report", "Ex-con", "", " rosa "), "Rosa: Ex-con"),
        (("report", "Rosa is an ex-con"), "Rosa: Is an ex-con"),
        (("report", "Ex-con", "", "she"), "Ex-con"),
        (("report", "Ex-con", "", "the victim"), "The victim: Ex-con"),
        (("evidence", "Scarf", "", "at Rosa's flat"), "Scarf, found in Rosa's home"),
        (("evidence", "Scarf", "", "at the scene"), "Scarf, found at the scene"),
        (("dna", "A scarf", "", "Unknown"), "An unknown person's DNA on the scarf"),
        (("fingerprints", "Knife", "", "Tom's"), "Tom's fingerprints on the knife"),
        (("relation", "Father of", "", "Pete", "Nina"), "Pete is the father of Nina"),
        (("relation", "X owes Y money", "", "Pete", "Nina"), "Pete owes Nina money"),
        (("relation", "nina owes pete money", "", "Pete", "Nina"), "Nina owes Pete money"),
        (("relation", "Rosa is suing Tom"), "Rosa is suing Tom"),
        (("relation", "Cousins"), "Cousins"),
        (("autopsy", "Asphyxia", "", "Tom", "left over from a relation"), "Asphyxia"),
        (("identity", "Tom Hale, baker, he"), "Tom Hale, baker"),
    ],
)
def test_a_card_is_understood_however_it_is_typed(typed, title):
    assert query(*typed).title == title


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (("", "Ex-con"), "kind of card"),
        (("report", " . "), "Type the card"),
        (("report", "x" * 201), "the limit is 200"),
        (("report", "Ex-con", "🙂 "), "Type what was said"),
        (("report", "Ex-con", "x" * (WORDS_LIMIT + 1)), "the limit is 2,000"),
        (("relation", "Cousins", "So.", "Tom", "tom"), "two different names"),
        (("relation", "Cousins", "So.", "victim", "the victim"), "two different names"),
    ],
)
def test_bad_input_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        CHECK.set_up([], 0, to_json(query(*typed)))


def test_the_box_lends_a_first_name_its_card_unless_two_people_have_it():
    rosa, other = (Card("", "identity", "vet", name, "she") for name in ("Rosa Lee", "Rosa Fox"))
    assert query("report", "Ex-con", name="rosa", known=[rosa]).people[0].text == "vet"
    assert query("report", "Ex-con", name="rosa", known=[rosa, other]).people[0].name == "Rosa"
    assert stories("report", "Ex-con", "he knew she did time", "rosa", known=[rosa]) == [
        "he knew Rosa did time"
    ]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("names", [("", ""), ("Rosa", "Tom"), ("victim", "Will")])
def test_every_kind_of_card_makes_whole_cases_and_a_layout(form, names):
    asked = query(form, "Thing", "Pete and Sam saw him give it to her, Dave says", *names)
    ways = castings(asked)
    assert 0 < len(ways) <= MOST_CASTINGS
    for casting in ways:
        case = casting.request().case
        assert case_from_json(case.to_json()).board[asked.card.id].kind == asked.card.kind
    for victim in ("", *(person.id for person in asked.people if names[0] == "Rosa")):
        layout = Layout(tuple(seated(asked, victim)))
        assert all(map(layout.board.describe, layout.board))
        assert len(layout.board.of_kind(asked.card.kind)) == 1


def test_a_relation_keeps_its_direction_when_one_of_the_two_is_the_victim():
    cards = seated(query("relation", "Blackmails", "So.", "Rosa", "Tom"), "suspect1")
    board = Layout(tuple(cards)).board
    assert (board["victim"].name, board.describe(board["c1"])) == ("Rosa", "Rosa blackmails Tom")


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        (("report", "Ex-con", "hes done time, he has", "Pete"), "Pete's done time, he has"),
        (("report", "Ex-con", "her record is here", "Rosa"), "Rosa's record is here"),
        (("report", "Ex-con", "the cops know her", "Rosa"), "the cops know Rosa"),
        (("report", "Ex-con", "The victim did time", "Tom"), "Tom did time"),
        (("report", "Ex-con", "Peggy says he lied", "Margaret"), "Peggy says he lied"),
        (("dna", "A scarf", "she wore it", "Rosa"), "Rosa wore the scarf"),
        (("evidence", "Scarf", "she did it, it was raining"), "she did it, it was raining"),
        (("autopsy", "Asphyxia", "he choked her", "Rosa"), "he choked her"),
    ],
)
def test_a_pronoun_is_spelt_out_where_it_can_mean_only_one_thing(typed, read_as):
    assert stories(*typed) == [read_as]


def test_names_are_told_from_words():
    found = names_in("Mark paid rosa smith, a dog walker saw toms car. Nobody was in Leeds")
    assert [name.text for name in found] == ["Mark", "Rosa", "Tom"]


def test_the_words_are_marked_as_they_were_typed():
    asked = query("dna", "A red scarf", "she wore it", "Margaret")
    [reading] = scripted(asked, "explained").readings
    assert reading.opinion.spans == ((0, len(asked.words)),)
    assert reading.taken == "“she” is Margaret and “it” is the red scarf"


def test_a_person_with_no_name_is_whoever_the_words_bear_on():
    result = scripted(query("report", "Ex-con", "Pete knew Rosa did time"), "missing", "explained")
    chosen = result.readings[result.chosen]
    assert (chosen.taken, chosen.names) == ("the card is about Rosa", ("Rosa",))


def test_a_guess_that_changes_nothing_is_not_made():
    asked = query("relation", "Blackmails", "rosa hated tom")
    [reading] = scripted(asked, "missing", "missing").readings
    assert (reading.taken, reading.names) == ("", ("", ""))


def test_a_chat_model_is_asked_about_the_likeliest_reading_alone():
    asked = query("report", "Ex-con", "Pete knew Rosa did time")
    glance = Mock(side_effect=[ruling(asked, "missing"), ruling(asked, "doubtful")])
    chat = Mock(return_value=replace(ruling(asked, "explained"), reader="chat"))
    result = read(asked, chat, glance)
    assert chat.call_args_list == [call(castings(asked)[1].request())]
    assert (result.chosen, result.reader) == (1, "chat")
    assert result.readings[1].opinion.status == "explained"


def test_a_chat_model_can_read_the_small_board():
    asked = query("report", "Ex-con", "she did time", "Rosa")
    state = CHECK.start(CHECK.set_up([], 0, to_json(asked)))
    with chat_server(model(killer="Rosa")) as server:
        arbiter = Arbiter("chat", server.chat(), beside_chat="words")
        result = CrimeboxReferee(arbiter).answer(CHECK, state)
    assert (result.reader, result.readings[0].opinion.status) == ("chat", "explained")


@pytest.mark.parametrize(
    ("typed", "statuses"),
    [
        (("relation", "Blackmails", "rosa was blackmailing tom"), ("explained", "contradicted")),
        (("report", "Ex-con", "Sparky did time", "Margaret"), ("explained", "missing")),
        (("report", "Ex-con", "he knew she did time", "Sam"), ("doubtful", "explained")),
        (("dna", "Gun", "rosa had the gun", "unknown"), ("missing", "explained")),
    ],
)
def test_no_result_is_given_that_hangs_on_a_guess(typed, statuses):
    result = scripted(query(*typed), *statuses)
    assert result.chosen is None
    assert len({reading.taken for reading in result.readings}) == 2


@pytest.mark.parametrize("status", ["explained", "missing", "contradicted", "doubtful"])
@pytest.mark.parametrize("form", FORMS)
def test_a_result_has_a_reason_and_a_rule_and_shows_no_made_up_name(form, status):
    [reading] = scripted(query(form, "Thing", "so they say"), status).readings
    assert reading.opinion.rules
    assert "Qu" not in reading.opinion.reason
    assert ("cannot tell" in reading.opinion.reason) == (status == "doubtful")


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        (("autopsy", "Asphyxia", "she smothered him with a pillow"), "explained"),
        (("autopsy", "Death by a gunshot", "he was poisoned", "Tom"), "contradicted"),
        (("evidence", "Love letter", "nina was at work all day", "Nina"), "missing"),
    ],
)
def test_the_model_rules_on_a_card_with_no_board(local, typed, status):
    result = read(query(*typed), local.rule_on)
    assert result.readings[result.chosen].opinion.status == status


def test_a_clash_with_a_typed_in_card_is_at_least_doubted(local):
    result = read(query("autopsy", "Gunshot", "he was poisoned", "Tom"), local.rule_on)
    assert result.readings[result.chosen].opinion.status in ("doubtful", "contradicted")
