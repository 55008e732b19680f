"""The training loop: one telling a step."""

import copy
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from companion.games.crimebox.arbiter.model.layout import encode, lay_out
from companion.games.crimebox.arbiter.model.probes import ANSWERS, ENDINGS, HANDLERS
from companion.games.crimebox.arbiter.model.weights import checkpoint, tokenizer
from companion.games.crimebox.rules.cards import Card
from evaluation.training import tagged
from evaluation.training.lessons import Lesson, Teacher
from evaluation.training.network import Network

SEED = 0
WORKERS = 2
REPORT_EVERY = 100
LEARNING_RATE = 4e-4
WARM_UP = 40
AVERAGE = 0.995  # the saved weights are a running average
PASSAGE_SHARE = 0.1


@dataclass(frozen=True)
class Stage:
    stories: str  # a pattern for the files in evaluation/data/train
    steps: int
    pace: tuple[float, float]  # the share of LEARNING_RATE runs from one to the other, capped at 1


# The second stage starts from the first one's average, on stories aimed at its weak spots.
STAGES = (
    Stage("stories-w*.jsonl", 1700, (1.33, 0.54)),
    Stage("stories-x*.jsonl", 800, (0.5, 0.03)),
)


def teachers(files: str, random: Random) -> Iterator[Teacher]:
    passages = tagged.read("passages.jsonl")
    stories = tagged.read(files)
    cards = [Card.from_json(card) for story in stories for card in story["cards"]]
    while True:
        for story in random.sample(stories, len(stories)):
            yield Teacher(tagged.reseat(tagged.vary(story, random), random), cards, random)
            if random.random() < PASSAGE_SHARE:
                yield Teacher(tagged.heap(random.sample(passages, 12), random), cards, random)


def losses(
    lessons: list[Lesson], outputs: Tensor, looked: Tensor, cited: Tensor
) -> dict[str, Tensor]:
    answers, endings, handlers = outputs.split([len(ANSWERS), len(ENDINGS), len(HANDLERS)], 1)
    parts: dict[str, list[Tensor]] = defaultdict(list)
    for i, lesson in enumerate(lessons):
        right = [ANSWERS.index(answer) for answer in lesson.answers]
        loss = -answers[i].log_softmax(0)[right].logsumexp(0)
        parts[lesson.probe.topic].append(lesson.weight * loss)
        if lesson.lines:
            relevant = sorted({*lesson.lines, *lesson.overruled})
            parts["look"].append(-0.2 * looked[i].log_softmax(0)[relevant].mean())
            parts["cite"].append(-0.07 * cited[i].log_softmax(0)[lesson.lines].mean())
        if lesson.ending:
            parts["ending"].append(-0.5 * endings[i].log_softmax(0)[ENDINGS.index(lesson.ending)])
        if lesson.handlers:
            touched = torch.tensor(lesson.handlers, dtype=torch.float)
            parts["handlers"].append(
                functional.binary_cross_entropy_with_logits(handlers[i], touched)
            )
    return {name: torch.stack(values).sum() for name, values in parts.items()}


class Trainer:
    """Two workers, a core each, take turns to update one set of weights.

    That is faster than two cores on one telling, at the price of runs that differ slightly.
    """

    def __init__(self, network: Network, words: Tokenizer, stage: Stage, out: Path) -> None:
        self._network, self._tokenizer, self._stage, self._out = network, words, stage, out
        self._weights = dict(network.named_parameters())
        self._average = {name: value.detach().clone() for name, value in self._weights.items()}
        self._optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
        self._teachers = islice(teachers(stage.stories, Random(SEED)), stage.steps)
        self._turn = threading.Lock()
        self._step = 0
        self._totals: dict[str, float] = defaultdict(float)
        self._started = time.monotonic()

    def run(self) -> None:
        with ThreadPoolExecutor(WORKERS) as pool:
            for worker in [pool.submit(self._work) for _ in range(WORKERS)]:
                worker.result()

    def _work(self) -> None:
        torch.set_num_threads(1)
        frozen = {id(v): v for m in self._network.modules() for v in _frozen_tensors(m)}
        network = copy.deepcopy(self._network, frozen)
        while True:
            with self._turn:
                if (teacher := next(self._teachers, None)) is None:
                    return
                network.load_state_dict(self._network.state_dict())
                script, lessons = teacher.script, teacher.lessons()
            told = (script.cast.read(line.text) for line in teacher.telling.lines)
            lines = [encode(self._tokenizer, " ".join(map(script.line, line))) for line in told]
            layout = lay_out(self._tokenizer, script.heading(), lines, [n.probe for n in lessons])
            parts = losses(lessons, *network(layout))
            total = torch.stack(list(parts.values())).sum() / 30
            gradients = torch.autograd.grad(total, list(network.parameters()), allow_unused=True)
            with self._turn:
                self._update(gradients)
                self._report(parts)

    def _update(self, gradients: Sequence[Tensor | None]) -> None:
        self._step += 1
        for weight, gradient in zip(self._weights.values(), gradients, strict=True):
            weight.grad = None if gradient is None else gradient.contiguous()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1.0)
        first, last = self._stage.pace
        line = first + (last - first) * self._step / self._stage.steps
        pace = min(self._step / WARM_UP, 1.0, line)
        self._optimiser.param_groups[0]["lr"] = LEARNING_RATE * pace
        self._optimiser.step()
        for name, weight in self._weights.items():
            self._average[name].lerp_(weight.detach(), max(1 - AVERAGE, 8 / (self._step + 7)))

    def _report(self, parts: dict[str, Tensor]) -> None:
        for name, loss in parts.items():
            self._totals[name] += loss.item() / REPORT_EVERY
        if self._step % REPORT_EVERY == 0 or self._step == self._stage.steps:
            means = " ".join(f"{k[:5]} {mean:.2f}" for k, mean in sorted(self._totals.items()))
            print(
                f"step {self._step}, {time.monotonic() - self._started:.0f} s: {means}", flush=True
            )
            self._totals.clear()
            save_file({name: value.half() for name, value in self._average.items()}, self._out)


def _frozen_tensors(module: torch.nn.Module) -> list[Tensor]:
    """The base model's weights, which the workers share."""
    values = [*vars(module).values(), *getattr(module, "weights", {}).values()]
    return [value for value in values if isinstance(value, Tensor)]


def train(out: Path, stages: Sequence[Stage] = STAGES, start: Path | None = None) -> None:
    torch.manual_seed(SEED)
    network = Network(checkpoint())
    for stage in stages:
        if start:
            network.load_state_dict(load_file(start))
        Trainer(network, tokenizer(), stage, out).run()
        start = out
