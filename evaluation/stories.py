"""How long the storyteller's solutions are, and how much two of them have in common."""

import argparse
import re
from collections import Counter
from itertools import combinations
from random import Random
from statistics import median, quantiles

from companion.games.crimebox.computer.storyteller import compose
from companion.games.crimebox.decks.deck import deal
from companion.games.crimebox.rules.cards import SUSPECTS
from companion.games.crimebox.rules.slots import SOLVABLE

RUN = 6  # words


def runs(story: str, length: int = RUN) -> list[tuple[str, ...]]:
    words = re.findall(r"[\w']+", story.lower())
    return [tuple(words[n : n + length]) for n in range(len(words) - length + 1)]


def shared(one: str, other: str) -> float:
    """The share of the shorter story's runs that the other has too."""
    ours, theirs = set(runs(one)), set(runs(other))
    return len(ours & theirs) / min(len(ours), len(theirs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=800_000, help="the first board's seed")
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--cards", type=int, default=SOLVABLE)
    options = parser.parse_args()
    told = [
        compose(deal(seed, options.cards), SUSPECTS[seed % len(SUSPECTS)], Random(seed))
        for seed in range(options.first, options.first + options.boards)
    ]
    stories = [solution.story for solution in told]
    lengths = [len(story.split()) for story in stories]
    shares = [shared(*pair) for pair in combinations(stories, 2)]
    repeating = sum(len(set(runs(story))) < len(runs(story)) for story in stories)
    plots = Counter(solution.account.plot for solution in told)
    print(f"{len(told)} boards of {options.cards} cards")
    print(f"Words: median {median(lengths):.0f}, from {min(lengths)} to {max(lengths)}")
    print(
        f"Six-word runs shared by two stories: median {median(shares):.1%}, "
        f"95th percentile {quantiles(shares, n=20)[-1]:.1%}, most {max(shares):.1%}"
    )
    print(f"Stories that have a six-word run twice: {repeating}")
    print("Plots:", ", ".join(f"{plot} {count}" for plot, count in plots.most_common()))


if __name__ == "__main__":
    main()
