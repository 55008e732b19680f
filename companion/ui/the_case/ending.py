"""The end: every filed card, the points and the tie-break."""

from companion.the_case.view import View
from companion.ui.room.ending import show_afterwards
from companion.ui.surface import show, verdict
from companion.ui.table import Table
from companion.ui.the_case.news import sentence
from companion.ui.the_case.wording import counted, picture, say


def show_ending(table: Table, view: View) -> None:
    if view.outcome is None:
        return
    winners, best = view.outcome.winners, view.scores[view.outcome.winners[0]]
    facts = {"points": counted(best.points, "point"), "cards": counted(len(best.tie_break))}
    headline = f"{table.names(winners)} {'share the win' if winners[1:] else 'wins!'}"
    detail, lost = say("ending", view.outcome.reason, **facts), False
    if len(table.seats) == 1:
        lost = table.seats[0] not in winners
        if table.seats != winners:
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
    rows = [(table.name(s), table.tag(s), score, s in winners) for s, score in ranked]
    show("the_case/scores", "the_case_scores", rows=rows, art=picture)
    show_afterwards(table)
