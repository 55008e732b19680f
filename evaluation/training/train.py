"""The training loop: one telling a step, with a checkpoint to resume from."""

import copy
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor

from companion.games.crimebox.arbiter.model.layout import encode, lay_out
from companion.games.crimebox.arbiter.model.weights import checkpoint, tokenizer
from evaluation.training.curriculum import Stage, examples, prepared
from evaluation.training.losses import losses
from evaluation.training.network import Network

SEED = 0
WORKERS = 2
SAVE_EVERY = 50
LEARNING_RATE = 4e-4
WARM_UP = 30
AVERAGE = 0.992  # the saved weights are a running average


class Trainer:
    """Two workers, a core each, take turns to update one set of weights.

    That is faster than two cores on one telling, at the price of runs that differ slightly.
    """

    def __init__(self, network: Network, words: Tokenizer, stage: Stage, folder: Path) -> None:
        self._network, self._tokenizer, self._stage = network, words, stage
        self._checkpoint = folder / f"{stage.name}.checkpoint"
        self._weights = dict(network.named_parameters())
        self._average = {name: value.detach().clone() for name, value in self._weights.items()}
        self._optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
        self._step = 0
        if self._checkpoint.exists():
            saved = torch.load(self._checkpoint)
            network.load_state_dict(saved["weights"])
            self._optimiser.load_state_dict(saved["optimiser"])
            self._average, self._step = saved["average"], saved["step"]
        self._examples = islice(examples(stage), self._step, None)
        self._turn, self._stopping = threading.Lock(), threading.Event()
        self._totals: dict[str, float] = defaultdict(float)
        self._started = time.monotonic()

    def run(self) -> dict[str, Tensor]:
        """The averaged weights at the end of the stage."""
        with ThreadPoolExecutor(WORKERS) as pool:
            try:
                for worker in [pool.submit(self._work) for _ in range(WORKERS)]:
                    worker.result()
            finally:
                self._stopping.set()
        return self._average

    def _work(self) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        frozen = {id(v): v for m in self._network.modules() for v in _frozen(m)}
        network = copy.deepcopy(self._network, frozen)
        while not self._stopping.is_set():
            with self._turn:
                if (example := next(self._examples, None)) is None:
                    return
                network.load_state_dict(self._network.state_dict())
            teacher, sentences = prepared(*example)
            script, lessons = teacher.script, teacher.lessons()
            lines = [encode(self._tokenizer, script.line(sentence)) for sentence in sentences]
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
            self._totals[name] += loss.item() / SAVE_EVERY
        if self._step % SAVE_EVERY == 0 or self._step == self._stage.steps:
            means = " ".join(f"{k[:5]} {mean:.2f}" for k, mean in sorted(self._totals.items()))
            seconds = time.monotonic() - self._started
            print(f"{self._stage.name} {self._step}, {seconds:.0f} s: {means}", flush=True)
            self._totals.clear()
            self._save()

    def _save(self) -> None:
        state = {
            "weights": self._network.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "average": self._average,
            "step": self._step,
        }
        draft = self._checkpoint.with_suffix(".draft")
        torch.save(state, draft)
        draft.replace(self._checkpoint)


def _frozen(module: torch.nn.Module) -> list[object]:
    """The base model's weights, which the workers share."""
    values = [*vars(module).values(), *vars(module).get("weights", {}).values()]
    return [value for value in values if isinstance(value, Tensor | torch.ScriptObject)]


def load_adapter(network: Network, adapter: Path) -> None:
    """Outputs that the adapter does not have yet start afresh."""
    weights = network.state_dict()
    for name, value in load_file(adapter).items():
        weights[name][: len(value)] = value


def train(stages: Sequence[Stage], folder: Path, start: Path | None) -> Path:
    """Runs what is left of the stages, and gives the last one's adapter."""
    torch.manual_seed(SEED)
    folder.mkdir(parents=True, exist_ok=True)
    network = Network(checkpoint())
    for stage in stages:
        if start:
            load_adapter(network, start)
        average = Trainer(network, tokenizer(), stage, folder).run()
        start = folder / f"{stage.name}.safetensors"
        save_file({name: value.half() for name, value in average.items()}, start)
    return folder / f"{stages[-1].name}.safetensors"
