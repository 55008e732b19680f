"""Whole games, played at random or to order, with scripted rulings."""

from dataclasses import replace
from random import Random

from companion.games.crimebox.rules import actions as a
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from companion.games.crimebox.rules.elite import ELITE
from companion.games.crimebox.rules.investigation import INVESTIGATION, TEAM
from companion.games.crimebox.rules.ruling import WHOLE_STORY, CardFinding, Objection, Ruling
from companion.games.crimebox.rules.trial import TRIAL

MODES = (INVESTIGATION, TEAM, ELITE, CLOSED_FOLDER, TRIAL)
NAMES = ("Asha", "Ben", "Cleo", "Dev", "Elif", "Finn", "Gus", "Hana")
IN_THE_JURY_ROOM = "JURYROOMSECRET"
REASONS = {True: "The story fits.", False: "I have my doubts."}


def ruling(board, culprit, /, **flaws):
    """`flaws` maps cards or topics to their status."""
    cards = {card.id: CardFinding(flaws.get(card.id, "explained")) for card in board}
    objections = tuple(Objection(about, "Well?") for about in flaws)
    return Ruling("words", "open" if flaws else "valid", culprit, (), cards, objections)


class Game:
    def __init__(self, rules, players=NAMES[:4], seed=1, options=None, setup=None):
        self.rules, self.log = rules, []
        self.setup = setup or rules.set_up(players, seed, options)
        self.state = rules.start(self.setup)

    @property
    def view(self):
        return self.rules.view(self.state, None)

    @property
    def steps(self):
        return list(self.rules.replay(self.setup, self.log))

    def do(self, seat, *actions):
        for action in actions:
            self.state = self.rules.apply(self.state, seat, action)
            self.log.append((seat, action))
        return self

    def rule(self, culprit="suspect1", **flaws):
        return self.do(None, a.Rule(ruling(self.view.board, culprit, **flaws)))

    def play_cards(self, until):
        while len(self.view.board) < until:
            seat = self.rules.waiting_for(self.state)[0]
            self.do(seat, self.rules.legal_actions(self.state, seat)[0])
        return self

    def hear(self, culprit="suspect1", **flaws):
        """Rules on the story just told, sustains every flaw and closes the hearing."""
        self.rule(culprit, **flaws)
        return self.do(None, *(a.Decide(n, "sustained") for n in range(len(flaws))), a.Close())


def solved(story="It was done for money.", players=NAMES[:3], seed=1):
    """The first player's theory of suspect 1 fails, and the second's of suspect 2 stands."""
    game = Game(INVESTIGATION, players, seed).play_cards(28)
    game.do(0, a.Announce(), a.Tell("A wild guess.")).hear("suspect1", e1="missing")
    return game.do(1, a.Announce(), a.Tell(story)).hear("suspect2")


def series(*solvers):
    """Each case is worth 21 points."""
    game = Game(ELITE, NAMES[:3], options={"cases": len(solvers)})
    for n, solver in enumerate(solvers):
        game.do(None, *[a.NextCase()] * (n > 0)).play_cards(28)
        game.do(solver, a.Announce(), a.Tell("So it was.")).hear()
    return game


def tried(*votes, speech="The accused did it.", players=NAMES[:4], cards=7, seed=1):
    """Suspect 1 is tried. A vote of None is a skipped juror."""
    game = Game(TRIAL, players, seed).play_cards(cards)
    game.do(0, a.Accuse("suspect1"), a.Tell(speech)).rule()
    game.do(1, a.Tell("Somebody else did it.")).rule()
    game.do(1, a.Ask("motive", "But why?")).do(0, a.Reply(0, "For money.")).rule()
    game.do(0, a.Rest()).do(1, a.Rest()).do(2, a.Deliberate(IN_THE_JURY_ROOM))
    for seat, vote in zip(game.rules.waiting_for(game.state), votes, strict=True):
        game.do(seat, a.Skip() if vote is None else a.Vote(vote, REASONS[vote]))
    return game


def random_game(rules, seed, words=None, names=NAMES, options=None):
    """Played to the end. `words` stands for everything that the players say."""
    random = Random(seed)
    players = names[: random.randint(rules.fewest, rules.most)]
    game = Game(rules, players, seed, options or {"cases": random.randint(1, 3)})
    eager = random.choice([0, 0.01, 0.1, 0.4])
    weights = {
        a.Announce: eager, a.Accuse: eager / 4 + 1e-6, a.Skip: random.choice([0, 0, 0.05, 1]),
        a.Withdraw: 0.1, a.Object: 0.1, a.Point: 0.2, a.Add: 0.2, a.Revise: 0.1, a.Close: 9,
        a.Pass: random.choice([0.1, 3]), a.Rest: 0.5,
    }  # fmt: skip
    while not rules.outcome(game.state):
        board = game.view.board
        topics = [card.id for card in board] + list(WHOLE_STORY)
        if rules.ruling_request(game.state):
            abouts = random.sample(topics, random.choice([0, 0, 1, 1, 2, 5]))
            if exchanges := getattr(getattr(game.view, "court", None), "exchanges", ()):
                abouts += [exchanges[-1].about] * random.randrange(2)
            flaws = {k: random.choice(["missing", "contradicted", "doubtful"]) for k in abouts}
            made = ruling(board, random.choice([*SUSPECTS * 3, None]), **flaws)
            objections = tuple(replace(o, sure=random.random() < 0.5) for o in made.objections)
            game.do(None, a.Rule(replace(made, objections=objections)))
            continue
        seats = [None, *range(len(players))]
        moves = [(s, move) for s in seats for move in rules.legal_actions(game.state, s)]
        moves += [(s, a.Skip()) for s in rules.waiting_for(game.state)]
        [(seat, move)] = random.choices(moves, [weights.get(type(m), 1) for _, m in moves])
        said = words or f"Words number {len(game.log)}."
        game.do(seat, _spoken(move, said, random.choice(topics), random))
    return game


def _spoken(move, said, topic, random):
    match move:
        case a.Tell() | a.Submit():
            return replace(move, story=said)
        case a.Contribute() | a.Add() | a.Revise():
            return replace(move, text=said)
        case a.Reply():
            telling = f"The victim planned it weeks earlier. {said}"
            return replace(move, text=random.choice([telling, telling, ""]))
        case a.Ask():
            return replace(move, about=topic, question=f"Explain this. {said}"[:500])
        case a.Object():
            return replace(move, about=topic, question=said[:500])
        case a.Point():
            return replace(move, end=1)
        case a.Deliberate():
            return replace(move, text=IN_THE_JURY_ROOM)
        case a.Vote():
            return replace(move, reason=random.choice([said, ""]))
    return move
