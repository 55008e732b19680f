"""How claims become a ruling, with a scripted reader in place of a real one."""

from dataclasses import dataclass, replace

import pytest

from companion.games.crimebox.arbiter.claims import Claim
from companion.games.crimebox.arbiter.judge import rule, rule_on
from companion.games.crimebox.arbiter.questions import NOTHING
from companion.games.crimebox.casefile import dump, read_case
from companion.games.crimebox.rules.actions import Identify, Rule, Tell
from companion.games.crimebox.rules.cards import Board, Case
from companion.games.crimebox.rules.hearing import Hearing
from companion.games.crimebox.rules.ruling_request import Answered, RulingRequest
from companion.text.sentences import split
from tests.support import BOARD

STORY = "Marcus killed Greta. Hugo and Iris slept. He left the gun in the sea."
FIRST, SECOND, THIRD = (sentence.span for sentence in split(STORY))
SOUND = [
    Claim("culprit", value="suspect1", spans=(FIRST,)),
    Claim("motive", spans=(FIRST,)),
    Claim("method", spans=(FIRST,)),
    *(Claim("mention", card.id, spans=(THIRD,)) for card in BOARD.of_kind("evidence")),
    *(Claim("contact", lab.on, lab.of, (SECOND,)) for lab in BOARD.of_kind("lab")),
    *(
        Claim("fact", card.id, spans=(FIRST,))
        for card in BOARD.of_kind("place", "observation", "autopsy", "report", "relation")
    ),
]


@dataclass
class Scripted:
    readings: list
    name: str = "local"
    blind_spot: float = 0.0

    def read(self, board, sentences):
        self.sentences = sentences
        return list(self.readings.pop(0))


def less(**fields):
    return [c for c in SOUND if any(getattr(c, key) != value for key, value in fields.items())]


def ruled(claims, story=STORY, board=BOARD, **options):
    return rule(Case(board, story), Scripted([claims], **options))


def test_a_story_that_claims_every_card_is_valid():
    result = ruled(SOUND)
    assert (result.verdict, result.culprit, result.objections) == ("valid", "suspect1", ())
    assert {finding.status for finding in result.cards.values()} == {"explained"}
    assert result.cards["e5"].spans == (THIRD,)


def test_an_object_left_elsewhere_is_contradicted_in_the_tellers_own_words():
    result = ruled([*SOUND, Claim("whereabouts", "e5", "elsewhere", (THIRD,))])
    assert (result.verdict, result.cards["e5"].status) == ("invalid", "contradicted")
    assert result.objections[0].question == (
        "You say “He left the gun in the sea.” That leaves the revolver somewhere else, "
        "but we found it in Greta's home. How?"
    )


def test_an_object_left_where_it_was_found_is_fine():
    assert ruled([*SOUND, Claim("whereabouts", "e5", "victim", (THIRD,))]).verdict == "valid"


def test_a_trace_needs_the_right_person():
    result = ruled([*less(kind="contact", card="e3"), Claim("contact", "e3", "suspect2")])
    assert result.cards["l1"].status == "missing"
    question = "How did Marcus's fingerprints get on the prepaid mobile phone?"
    assert [o.question for o in result.objections] == [NOTHING + question]


@pytest.mark.parametrize("card", [card for card in BOARD if card.kind != "lab"], ids=lambda c: c.id)
def test_a_card_that_is_told_and_denied_is_contradicted(card):
    result = ruled([*SOUND, Claim("denial", card.id, spans=(SECOND,))])
    assert result.cards[card.id].status == "contradicted"
    assert "“Hugo and Iris slept.”" in result.objections[0].question


@pytest.mark.parametrize("topic", ["culprit", "motive", "method"])
def test_a_solution_needs_culprit_motive_and_method(topic):
    result = ruled(less(kind=topic))
    assert (result.verdict, [o.about for o in result.objections]) == ("invalid", [topic])


def test_two_killers_leave_no_culprit():
    result = ruled([*SOUND, Claim("culprit", value="suspect3", spans=(SECOND,))])
    assert (result.culprit, result.objections[0].about) == (None, "coherence")
    assert result.objections[0].question.endswith("So did Marcus kill Greta, or did Iris?")


def test_a_doubt_leaves_the_verdict_open_and_the_strongest_comes_first():
    claims = [*less(card="r1"), Claim("fact", "r1", confidence=0.5)]
    assert (ruled(claims).verdict, ruled(claims).cards["r1"].status) == ("open", "doubtful")
    result = ruled([*claims, Claim("denial", "r2")])
    assert [(o.about, o.sure) for o in result.objections] == [("r2", True), ("r1", False)]


def test_a_reader_with_a_blind_spot_cannot_call_a_card_missing():
    assert ruled(less(card="r1"), blind_spot=0.35).verdict == "open"


def test_a_person_with_no_part_is_missing():
    result = ruled(less(card="c2"), STORY.replace("Iris", "Zeno"))
    assert result.cards["suspect3"].status == "missing"


@pytest.mark.parametrize(
    ("time", "verdict"),
    [
        ("twenty to twelve", "valid"),
        ("9:15", "invalid"),
        ("11:40. No wait, the watch stopped at ten past two", "invalid"),
        ("9:15. Sorry, the watch stopped at 11:40", "valid"),
    ],
)
def test_the_time_on_the_watch_is_compared(time, verdict):
    watch = replace(BOARD["observation"], text="The watch is smashed and stopped at 11:40 p.m.")
    board = Board(tuple(watch if card.id == watch.id else card for card in BOARD))
    story = f"{STORY} Her watch broke at {time}."
    told = Claim("fact", "observation", spans=(split(story)[3].span,))
    assert ruled([*less(card="observation"), told], story, board).verdict == verdict


def test_a_list_of_the_cards_is_no_story():
    story = ", ".join(BOARD.describe(card) for card in BOARD) + ". Marcus did it."
    claims = [replace(claim, spans=()) for claim in SOUND]
    assert [o.about for o in ruled(claims, story).objections] == ["coherence"]


@pytest.mark.parametrize(("second", "verdict"), [(SOUND, "valid"), (less(card="r1"), "invalid")])
def test_pointing_gets_those_words_read_again_by_themselves(second, verdict):
    reader = Scripted([less(card="r1"), second])
    assert rule_on(RulingRequest(Case(BOARD, STORY), (("r1", THIRD),)), reader).verdict == verdict
    assert [sentence.span for sentence in reader.sentences] == [SECOND, THIRD]


@pytest.mark.parametrize(
    ("story", "verdict", "notice"),
    [
        (" \n… ", "invalid", "empty"),
        (
            "Marcus hat Greta im Gewächshaus erwürgt, weil sie ihn verraten wollte.",
            "open",
            "English",
        ),
    ],
)
def test_a_story_that_cannot_be_read_is_told_so(story, verdict, notice):
    result = ruled(SOUND, story)
    assert result.verdict == verdict
    assert notice in result.notice


def test_an_object_that_is_only_named_is_missing():
    result = ruled([*SOUND, Claim("only_named", "e5", spans=(THIRD,))])
    assert (result.verdict, result.cards["e5"].status) == ("invalid", "missing")
    assert "That only names the revolver" in result.objections[0].question


def test_a_motive_needs_a_root_and_the_ruling_names_it():
    rootless = ruled([*SOUND, Claim("rootless", spans=(FIRST,))])
    assert [(o.about, o.sure) for o in rootless.objections] == [("motive", True)]
    rooted = ruled([*less(kind="motive"), Claim("motive", value="r1", spans=(FIRST,))])
    [motive] = (claim for claim in rooted.claims if claim.kind == "motive")
    assert motive.value == "r1"
    assert BOARD["r1"].text in motive.text


def test_a_person_who_is_never_mentioned_is_missing_and_not_contradicted():
    claims = [*less(card="c2"), Claim("denial", "suspect3", spans=(SECOND,))]
    assert ruled(claims, STORY.replace(" and Iris", "")).cards["suspect3"].status == "missing"


def answered(claims):
    story = f"{STORY}\n\nIt was a gift."
    answer = Answered("e5", "The revolver?", "It was a gift.", (len(STORY) + 2, len(story)))
    request = RulingRequest(Case(BOARD, story), answered=(answer,), earlier=ruled(less(card="e5")))
    reader = Scripted([claims(answer.span)])
    return rule_on(request, reader), reader.sentences


def test_an_answer_is_read_with_its_question_and_unsettles_no_other_card():
    result, sentences = answered(lambda _: [*less(card="r1"), Claim("denial", "r2", "", (FIRST,))])
    assert [sentence.asked for sentence in sentences] == ["", "", "", "e5"]
    assert (result.verdict, result.cards["r1"].spans) == ("valid", (FIRST,))


def test_an_answer_is_checked_against_every_card():
    result, _ = answered(lambda span: [*SOUND, Claim("denial", "r2", spans=(span,))])
    assert [objection.about for objection in result.objections] == ["r2"]


def test_an_unplaced_name_is_asked_about_and_one_tap_settles_it_for_the_case_file():
    hearing = Hearing(BOARD, 0).after(0, Tell("Marcus killed Greta. Hugo and Peggy slept."))
    ruling = rule_on(hearing.ruling_request, Scripted([less(card="c2")]))
    assert ruling.verdict == "open"
    assert (ruling.objections[0].question, ruling.objections[0].name) == ("Who is Peggy?", "Peggy")
    hearing = hearing.after(None, Rule(ruling))
    assert Identify(0, "suspect3") in hearing.legal_actions(0)

    placed = hearing.after(0, Identify(0, "suspect3")).ruling_request
    assert rule_on(placed, Scripted([SOUND])).verdict == "valid"
    assert read_case(dump(placed.case).encode()).board["suspect3"].aka == ("Peggy",)
    stranger = hearing.after(0, Identify(0, "")).ruling_request
    assert rule_on(stranger, Scripted([less(card="c2")])).verdict == "invalid"


@pytest.mark.parametrize(("span", "verdict"), [(FIRST, "open"), (SECOND, "invalid")])
def test_two_killers_in_one_sentence_may_be_accomplices(span, verdict):
    assert ruled([*SOUND, Claim("culprit", value="suspect2", spans=(span,))]).verdict == verdict


def test_a_pet_name_that_every_card_bears_out_is_not_asked_about():
    def asked(claims, name):
        story = f"Marcus killed Greta. Hugo slept. Then {name} ran, and {name} hid."
        return [objection.name for objection in ruled(claims, story).objections if objection.name]

    assert asked(SOUND, "Sarge") == []
    assert asked(less(card="place"), "Sarge") == ["Sarge"]
    assert asked(SOUND, "Peggy") == ["Peggy"]


def test_an_unplaced_name_leaves_an_unrelated_flaw_sure():
    story = "Marcus killed Greta. Hugo and Iris slept. Then Dave ran."
    assert (
        ruled([c for c in less(card="place") if THIRD not in c.spans], story).verdict == "invalid"
    )


@pytest.mark.parametrize(
    ("ending", "verdict"),
    [
        ("Or maybe it was Hugo, I honestly can't decide.", "invalid"),
        ("hmm marcus or iris, not sure", "invalid"),
        ("The police can't decide whether Hugo or Marcus did it.", "valid"),
        ("Hugo or Iris found the body, I can't say which.", "valid"),
        ("Marcus or Hugo, I can't decide. Fine, final answer Marcus.", "valid"),
    ],
)
def test_a_teller_who_ends_undecided_has_no_culprit(ending, verdict):
    assert ruled(SOUND, f"{STORY} {ending}").verdict == verdict
