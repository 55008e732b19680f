"""A trial of Marcus on the shared board, with the arbiter's part scripted."""

from dataclasses import replace

from companion.games.crimebox.rules.actions import Accuse, Ask, Reply, Rest, Rule, Tell
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.ruling import CardFinding, Objection
from companion.games.crimebox.rules.trial import TRIAL
from tests.games.crimebox.computer.support import let_play, set_up
from tests.support import BOARD, PLAIN_STORY, ruling

PROSECUTOR, LAWYER, JURORS = 0, 1, (2, 3)
MARCUS = next(suspect for suspect in SUSPECTS if BOARD.name(suspect) == "Marcus")
SHOT = PLAIN_STORY.replace("strangled her with", "shot her, and dropped")
SOBER = PLAIN_STORY.replace("Greta drank from a bottle of whisky while visiting Hugo. ", "")


def card(words):
    [found] = [card.id for card in BOARD if words in card.text]
    return found


def read(state, **flaws):
    """The arbiter is sure of these: for each card, the words that go against it, or None."""
    story = TRIAL.ruling_request(state).case.story
    clean, cards, objections = ruling(board=state.court.board), {}, []
    for about, words in flaws.items():
        spans = ((story.rindex(words), story.rindex(words) + len(words)),) if words else ()
        cards[about] = CardFinding("contradicted" if words else "missing", spans)
        objections.append(Objection(about, "The arbiter asks?", sure=True, spans=spans))
    made = replace(clean, cards={**clean.cards, **cards}, objections=tuple(objections))
    return TRIAL.apply(state, None, Rule(made))


def accusing(board=BOARD, accused=MARCUS, **options):
    roles = ["prosecutor", accused, *(suspect for suspect in SUSPECTS if suspect != accused)]
    state = TRIAL.start(set_up(TRIAL, 4, 0, picks=roles, **options))
    state = replace(state, spread=replace(state.spread, board=board))
    return TRIAL.apply(state, PROSECUTOR, Accuse(accused))


def indicted(speech=PLAIN_STORY, flaws=None, **options):
    return read(TRIAL.apply(accusing(**options), PROSECUTOR, Tell(speech)), **flaws or {})


def pleaded(state, pleading="My client is innocent.", **flaws):
    return read(TRIAL.apply(state, LAWYER, Tell(pleading)), **flaws)


def answered(state, text, **flaws):
    """The latest question gets this answer."""
    n = len(state.court.exchanges) - 1
    seat = PROSECUTOR if state.court.exchanges[n].side == "defence" else LAWYER
    state = TRIAL.apply(state, seat, Reply(n, text))
    return read(state, **flaws) if text else state


def examined(state, about, question, answer, **flaws):
    return answered(TRIAL.apply(state, LAWYER, Ask(about, question)), answer, **flaws)


def verdict(state):
    for seat in sorted((PROSECUTOR, LAWYER), key=lambda seat: seat == state.solo):
        if state.court.side(seat) not in state.court.rested:
            state = TRIAL.apply(state, seat, Rest())
    return let_play(TRIAL, state, *JURORS)[0].court
