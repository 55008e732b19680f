"""Case Closed in plain notes for the chat model."""

from companion.games.case_closed.recap.account import Account, Attempt, Twist, TwistKind
from companion.recap.dossier import WINS, Dossier, Note, winning
from companion.text.english import counted, listed

_TWISTS: dict[TwistKind, str] = {
    "waiting": "{owner}'s {card} was already there.",
    "criminal": "{owner} revealed a criminal, the {card}.",
    "obstacle": "{owner} revealed an obstacle, the {card}.",
    "bluff": "{owner}'s hidden card was a bluff.",
    "caught": "The {card} caught the {target}.",
    "lost": "The {card} drove off the {target}.",
    "spoil": "{owner} destroyed a clue, the {target}.",
    "stall": "{owner} held up the {target}.",
    "clear": "The {target} was cleared away.",
    "boost": "{owner} was helped by the {card}.",
}


def game_dossier(game: Account) -> Dossier:
    winners = [game.players[seat] for seat in game.winners]
    scores = listed(f"{name} {count}" for name, count in game.standings)
    won = f"The {'winners are' if winners[1:] else 'winner is'} {listed(winners)}."
    opening = f"Rival detective agencies raced to solve three cases: {listed(game.players)}."
    cue = rf"(?:{WINS})(?!(?: \S+){{0,3}} (?:case|challenge)s?\b)"
    return Dossier(
        notes=(Note(opening), *(_note(game, attempt) for attempt in game.attempts)),
        result=f"Cases closed: {scores}. {won if winners else 'Nobody won.'}",
        facts=(winning(game.players, game.winners, cue),),
        cast=tuple((name,) for name in game.players),
    )


def _note(game: Account, attempt: Attempt) -> Note:
    player, case = game.players[attempt.seat], attempt.case.card.name
    sent = (
        f"Turn {attempt.turn}: {player} sent {counted(len(attempt.team), 'detective')} to {case}."
    )
    clues = listed(dict.fromkeys(f"the {clue.name.lower()}" for clue in attempt.clues))
    result = "It stayed unsolved." if attempt.cause else f"{player} solved it, with {clues}."
    twists = (_twist(game, twist) for twist in attempt.twists)
    rank = 3 + (not attempt.twists) if attempt.cause else 1 + (attempt.seat not in game.winners)
    return Note(" ".join([sent, *twists, result]), rank)


def _twist(game: Account, twist: Twist) -> str:
    return _TWISTS[twist.kind].format(
        owner=game.players[twist.piece.owner],
        card=twist.piece.card.name.lower(),
        target=twist.target.card.name.lower() if twist.target else "",
    )
