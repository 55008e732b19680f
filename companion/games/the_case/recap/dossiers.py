"""The Case in plain notes for the chat model."""

from collections.abc import Iterator

from companion.games.the_case.recap.account import Account, Stack
from companion.games.the_case.recap.wording import named, points, titles
from companion.recap.document import Block
from companion.recap.dossier import Dossier, Note, winning
from companion.text.english import counted, excerpt, listed, ordinal

_PREMISE = (
    "The players are rival detectives on a cold case. The victim and the killer have no names. "
    "Each files five cards, and the most points catch the killer. To slip an effect card into a "
    "stack of evidence is tampering: a bluff, which rivals may challenge."
)
_LONGEST = 400  # characters in a note, since an imported game brings its own titles


def game_dossier(game: Account) -> Dossier:
    winners = [game.players[seat] for seat in game.winners]
    scores = listed(f"{game.players[seat]} {game.scores[seat].points}" for seat in game.ranked)
    tie = ", after a tie-break" if game.scores[0].tie_break else ""
    won = f"The {'winners are' if winners[1:] else 'winner is'} {listed(winners)}."
    events = (Note(excerpt(note.text, _LONGEST), note.rank) for note in _events(game))
    return Dossier(
        notes=(Note(_PREMISE), Note(f"The players: {listed(game.players)}."), *events),
        result=f"The points{tie}: {scores}. {won}",
        facts=(winning(game.players, game.winners),),
        cast=tuple((name,) for name in game.players),
        needed=tuple((name,) for name in winners),
        appendix=_bluffs(game),
    )


def _events(game: Account) -> Iterator[Note]:
    for n, chapter in enumerate(game.chapters, 1):
        for event in chapter.events:
            if isinstance(event, Stack) and event.fate != "honest":
                yield Note(_stack(game, event), 1 if event.paid else 3)
        filed = "; ".join(
            f"{name} {named(held)}, worth {points(held.worth)}"
            for name, held in zip(game.players, chapter.filed, strict=True)
        )
        yield Note(f"{game.players[chapter.filer]} made the {ordinal(n)} file: {filed}.", 2)


def _stack(game: Account, stack: Stack) -> str:
    name, effects = game.players[stack.seat], titles(stack.effects)
    if stack.accuser is None:
        return f"{name} planted {effects} unchallenged, which later scored {points(stack.paid)}."
    accuser = game.players[stack.accuser]
    if stack.fate == "caught":
        return f"{accuser} caught {name} tampering with {effects}."
    return f"{accuser} accused {name}, whose {counted(len(stack.cards), 'card')} proved honest."


def _bluffs(game: Account) -> tuple[Block, ...]:
    """Printed after the model's account, so that every bluff is revealed whatever it left out."""
    stacks = [s for seat in range(len(game.players)) for s in game.stacks(seat, "planted")]
    told = " ".join(dict.fromkeys(_stack(game, stack) for stack in stacks))
    return (Block("heading", "The bluffs"), Block("paragraph", told)) if told else ()
