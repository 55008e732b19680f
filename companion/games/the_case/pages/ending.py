"""The end: every filed card, the points and the tie-break."""

from companion.games.the_case.pages.news import sentence
from companion.games.the_case.pages.wording import counted, picture, say
from companion.games.the_case.rules.view import View
from companion.ui.room.ending import show_afterwards
from companion.ui.screen import Screen
from companion.ui.surface import show, verdict


def show_ending(screen: Screen, view: View) -> None:
    if view.outcome is None:
        return
    winners, best = view.outcome.winners, view.scores[view.outcome.winners[0]]
    facts = {"points": counted(best.points, "point"), "cards": counted(len(best.tie_break))}
    headline = f"{screen.names(winners)} {'share the win' if winners[1:] else 'wins!'}"
    detail, lost = say("ending", view.outcome.reason, **facts), False
    if len(screen.seats) == 1:
        lost = screen.seats[0] not in winners
        if screen.seats != winners:
            detail = f"{headline.removesuffix('!')}. {detail}"
        headline = "You lose" if lost else "You win"
    verdict(
        "outcome",
        "contradicted" if lost else "explained",
        headline,
        detail,
        footnote=f"The last move: {sentence(view, view.happenings[-1])}",
    )
    ranked = sorted(enumerate(view.scores), key=lambda entry: -entry[1].points)
    rows = [(screen.name(s), screen.tag(s), score, s in winners) for s, score in ranked]
    show("the_case/scores", "the_case_scores", rows=rows, art=picture)
    show_afterwards(screen)
