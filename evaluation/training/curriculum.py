"""What is taught when: the stages, and the examples of each in a seeded order."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from companion.game import Json
from companion.games.crimebox.rules.cards import Card
from companion.text.sentences import Sentence
from evaluation.training import tagged
from evaluation.training.lessons import Teacher
from evaluation.training.typing_up import typed_up, with_a_dodge

PASSAGES = "passages.jsonl"


@dataclass(frozen=True)
class Stage:
    name: str
    shares: dict[str, float]  # of the steps, by the letters of the rounds of stories
    steps: int
    pace: tuple[float, float]  # the share of LEARNING_RATE runs from one to the other, capped at 1


# Each stage starts from the average that the one before it saved.
STAGES = (
    Stage("prose", {"w": 0.91, PASSAGES: 0.09}, 1700, (1.33, 0.54)),
    Stage("near-misses", {"x": 0.91, PASSAGES: 0.09}, 800, (0.5, 0.03)),
    Stage("tables", {"a": 0.94, "wx": 0.06}, 550, (1.0, 1.0)),
    Stage("clashes", {"b": 0.55, "a": 0.4, "wx": 0.05}, 650, (1.0, 0.8)),
    Stage("decoys", {"c": 0.7, "ab": 0.25, "wx": 0.05}, 500, (0.8, 0.68)),
    Stage("finish", {"d": 0.4, "c": 0.35, "ab": 0.18, "wx": 0.07}, 1150, (0.7, 0.03)),
    Stage("mixed", {"x": 0.3, "w": 0.2, "abcd": 0.5}, 700, (0.7, 0.7)),
    Stage("pairs", {"e": 0.78, "x": 0.12, "abcd": 0.1}, 1500, (0.7, 0.55)),
    Stage("forms", {"f": 0.56, "e": 0.13, "x": 0.1, "w": 0.05, "abcd": 0.16}, 3000, (0.6, 0.02)),
)


def examples(stage: Stage) -> Iterator[tuple[tagged.Telling, list[Card], Random]]:
    """Tellings, each with cards to borrow and a seed. Cheap to skip, so a run can be resumed."""
    random = Random(stage.name)
    sources = {
        rounds: tagged.read(rounds if rounds == PASSAGES else f"stories-[{rounds}]*")
        for rounds in stage.shares
    }
    stories = [row for rounds, rows in sources.items() if rounds != PASSAGES for row in rows]
    cards = [Card.from_json(card) for story in stories for card in story["cards"]]
    queues = {rounds: _for_ever(rows, random) for rounds, rows in sources.items()}
    for rounds in random.choices([*stage.shares], [*stage.shares.values()], k=stage.steps):
        if rounds == PASSAGES:
            telling = tagged.heap(random.sample(sources[rounds], 12), random)
        else:
            telling = tagged.reseat(tagged.vary(next(queues[rounds]), random), random)
        yield telling, cards, Random(random.random())


def prepared(
    telling: tagged.Telling, cards: list[Card], random: Random
) -> tuple[Teacher, list[Sentence]]:
    telling, sentences = typed_up(with_a_dodge(telling, random), random)
    return Teacher(telling, cards, random), sentences


def _for_ever(rows: list[Json], random: Random) -> Iterator[Json]:
    while True:
        yield from random.sample(rows, len(rows))
