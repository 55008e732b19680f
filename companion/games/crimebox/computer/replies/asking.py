"""Makes out what is asked where a question's form hides it, as only one who must answer needs."""

from dataclasses import replace

from companion.games.crimebox.talk import lexicon
from companion.games.crimebox.talk.questions import Query, Question


def sharpened(question: Question) -> Question:
    queries = [_sharpened(query) for query in question.queries]
    meant = [q for q in queries if q.wanted != "whether" or q.line.meanings or q.line.people]
    indirect = [  # "Would you tell us whether…"
        Query("whether", line.part(match.start()))
        for line in question.lines
        if (match := lexicon.pattern("whether").search(line.text))
    ]
    return replace(question, queries=tuple(meant or indirect or queries))


def _sharpened(query: Query) -> Query:
    line = query.line
    if query.wanted not in ("about", "whether"):
        return query
    if lexicon.has("order", line.text):
        return Query("when", line)
    if why := lexicon.pattern("late_why").search(line.text):
        return Query("why", line.part(why.start()))
    if query.wanted == "about" and (late := lexicon.pattern("late_whether").search(line.text)):
        return Query("whether", line.part(late.start()))
    if query.wanted == "about" and lexicon.has("demands_a_yes", line.text):
        return Query("whether", line)
    return query
