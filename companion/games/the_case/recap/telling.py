"""The recap: the five files and what led to them, the bluffs, and the count."""

from companion.games.the_case.recap.account import Account, Chapter, Stack, Trick
from companion.games.the_case.recap.wording import named, points, times, titles
from companion.recap.document import Recap
from companion.recap.short import Line, ShortRecap, fitted
from companion.recap.writer import RecapWriter
from companion.text.english import counted, listed, ordinal

_MOST_EVENTS = 3  # in a chapter
_GOOD = 3  # points
_HEADINGS = {1: "heading.early", 3: "heading.middle", 5: "heading.late"}


def tell_game(writer: RecapWriter, game: Account) -> Recap:
    seats = range(len(game.players))
    _introduce(writer, game)
    decks = [
        f"{name} the {colour}" for name, colour in zip(game.players, game.colours, strict=True)
    ]
    decks[0] = f"{game.players[0]} took the {game.colours[0]} deck"
    writer.paragraph(writer.say("crew"), writer.say("decks", decks=listed(decks)))
    for n, chapter in enumerate(game.chapters, 1):
        if n in _HEADINGS:
            writer.heading(_HEADINGS[n])
        writer.paragraph(*(_event(writer, game, event) for event in _highlights(chapter)))
        writer.paragraph(*_file(writer, game, chapter, n), _lead(writer, game, n))
    writer.heading("heading.bluffs")
    writer.paragraph(*(_conduct(writer, game, seat) for seat in seats))
    writer.heading("heading.count")
    ending = _ending(game)
    writer.paragraph(*_count(writer, game))
    won = writer.say("win.shared" if ending == "shared" else "win.alone")
    writer.paragraph(won, writer.say(f"moral.{ending}"))
    bluffed = any(game.stacks(seat, "planted") for seat in seats)
    title = writer.say(f"title.{ending}")
    return writer.recap(title, writer.say(f"standfirst.{'bluffs' if bluffed else 'none'}"))


def tell_in_brief(writer: RecapWriter, game: Account) -> ShortRecap:
    """The bluff that mattered most, the file that decided it, and the count."""
    _introduce(writer, game)
    stacks = [e for chapter in game.chapters for e in chapter.events if isinstance(e, Stack)]
    daring = [stack for stack in stacks if stack.fate != "honest"]
    best = max(daring, key=lambda stack: (stack.paid, stack.fate == "caught"), default=None)
    n = _decisive_file(game)
    ending = _ending(game)
    lines = [
        Line(writer.say("crew"), spare=True),
        Line(_event(writer, game, best) if best else ""),
        Line(_file(writer, game, game.chapters[n - 1], n)[0]),
        Line(" ".join(_count(writer, game))),
        Line(writer.say("win.shared" if ending == "shared" else "win.alone")),
    ]
    return fitted(writer.voice, writer.say(f"title.{ending}"), lines, "Closed")


def _introduce(writer: RecapWriter, game: Account) -> None:
    writer.values.update(
        players=listed(game.players),
        detectives=counted(len(game.players), "detective"),
        winners=listed(game.players[seat] for seat in game.winners),
    )


def _decisive_file(game: Account) -> int:
    """The one, from 1, at which the winner gained most on the runner-up."""
    winner, second = game.ranked[:2]
    gains = [chapter.filed[winner].worth - chapter.filed[second].worth for chapter in game.chapters]
    return gains.index(max(gains)) + 1


def _highlights(chapter: Chapter) -> list[Stack | Trick]:
    """The most telling events, in order. A pick needs the accusation that earned it."""

    def interest(n: int) -> int:
        event = chapter.events[n]
        if chapter.how == "pick" and n == len(chapter.events) - 1:
            return 100
        if isinstance(event, Trick):
            return 3 if event.subject else 1
        return {"planted": 4, "caught": 5, "cleared": 4, "honest": 0}[event.fate] + event.paid

    best = sorted(range(len(chapter.events)), key=interest, reverse=True)[:_MOST_EVENTS]
    return [chapter.events[n] for n in sorted(best)]


def _event(writer: RecapWriter, game: Account, event: Stack | Trick) -> str:
    """What changed nothing is left out once it would have to be said in the same words."""
    name = game.players[event.seat]
    if isinstance(event, Trick):
        rival = "" if event.rival is None else game.players[event.rival]
        card = named(event.subject) if event.subject else ""
        return writer.aside(f"trick.{event.kind}", name=name, rival=rival, card=card)
    key = f"stack.{'paid' if event.paid else event.fate}"
    told = (writer.aside if key in ("stack.honest", "stack.planted") else writer.say)(
        key,
        name=name,
        accuser="" if event.accuser is None else game.players[event.accuser],
        cards=counted(len(event.cards), "card"),
        effects=titles(event.effects),
        points=points(event.paid),
    )
    on_top = writer.aside("stack.on_top") if told and event.on_top else ""
    return f"{told} {on_top}".strip()


def _file(writer: RecapWriter, game: Account, chapter: Chapter, n: int) -> list[str]:
    own, name, how = chapter.filed[chapter.filer], game.players[chapter.filer], str(chapter.how)
    if how == "top":
        how = "blind" if not own.seen else "good" if own.worth >= _GOOD else "poor"
    others = {game.players[s]: held for s, held in enumerate(chapter.filed) if s != chapter.filer}
    forced = [f"{named(held)} ({points(held.worth)}) from {who}" for who, held in others.items()]
    lucky = max(others, key=lambda other: others[other].worth)
    backfired = how != "cold" and others[lucky].worth >= own.worth + _GOOD
    return [
        writer.say(
            f"file.{how}", name=name, nth=ordinal(n), card=named(own), points=points(own.worth)
        ),
        writer.say("file.forced", forced=listed(forced)),
        writer.aside("file.backfired", name=name, lucky=lucky) if backfired else "",
    ]


def _lead(writer: RecapWriter, game: Account, n: int) -> str:
    """Nobody at the table could know the score, so a change of leader is worth telling."""

    def leader(files: int) -> int | None:
        totals = [sum(held.worth for held in score.filed[:files]) for score in game.scores]
        return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None

    if n in (1, len(game.chapters)) or (seat := leader(n)) is None or seat == leader(n - 1):
        return ""
    return writer.say("lead", name=game.players[seat])


def _conduct(writer: RecapWriter, game: Account, seat: int) -> str:
    name, paid = game.players[seat], game.planted_points(seat)
    planted, caught = game.stacks(seat, "planted"), game.stacks(seat, "caught")
    if not planted:
        key = "conduct.caught" if caught else "conduct.clean"
        return writer.say(key, name=name, times=times(len(caught)))
    effects = titles(card for stack in planted for card in stack.effects)
    told = [
        writer.say("conduct.planted", name=name, times=times(len(planted)), effects=effects),
        writer.say("conduct.paid" if paid else "conduct.unpaid", points=points(paid)),
        writer.say("conduct.also", name=name, times=times(len(caught))) if caught else "",
    ]
    return " ".join(filter(None, told))


def _count(writer: RecapWriter, game: Account) -> list[str]:
    def standings(totals: list[int]) -> str:
        ranked = sorted(zip(game.players, totals, strict=True), key=lambda entry: -entry[1])
        return listed(f"{name} {total}" for name, total in ranked)

    filed = [sum(held.worth for held in score.filed) for score in game.scores]
    told = [writer.say("count.files", scores=standings(filed))]
    if added := len(game.scores[0].tie_break):
        final = standings([score.points for score in game.scores])
        told.append(writer.say("count.tie", cards=counted(added, "more card"), scores=final))
    return told


def _ending(game: Account) -> str:
    """Crooked, if the winner would not be ahead without planted cards."""
    if game.winners[1:]:
        return "shared"
    winner, second = game.ranked[:2]
    if game.scores[winner].points - game.planted_points(winner) <= game.scores[second].points:
        return "crooked"
    tampered = game.stacks(winner, "planted") or game.stacks(winner, "caught")
    return "smudged" if tampered else "clean"
