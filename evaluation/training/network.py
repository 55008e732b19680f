"""DeBERTa-v3 with a LoRA adapter and the arbiter's heads, in PyTorch.

The arbiter's model/graph.py and model/network.py compute the same thing without PyTorch.
"""

import warnings
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from companion.games.crimebox.arbiter.model.graph import BINS
from companion.games.crimebox.arbiter.model.layout import MARKS, Layout
from companion.games.crimebox.arbiter.model.probes import OUTPUTS
from companion.games.crimebox.arbiter.model.shape import (
    DEPTH,
    EPSILON,
    FIRST_ADAPTED,
    FIRST_FOCUSED,
    FOCUS_FLOOR,
    FOCUS_LIFT,
    FOCUS_SCALE,
    HEAD_SIZE,
    HIDDEN,
    LINEARS,
    POINTER_SCALE,
    STORY_DEPTH,
    WEIGHT_LIMIT,
)

POINTER_SIZE = 256
HIDDEN_SIZE = 512
RANK = 16


class _Frozen(torch.autograd.Function):
    """A product with frozen weights, in 8 bits both ways: twice as fast as in floats."""

    @staticmethod
    def forward(context: Any, x: Tensor, linear: "Linear") -> Tensor:
        context.linear = linear
        return _product(x, linear.packed)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _product(gradient, context.linear.packed_back), None


def _pack(weight: Tensor) -> object:
    steps = weight.abs().amax(1).clamp(min=1e-8).double() / WEIGHT_LIMIT
    zeros = torch.zeros(len(weight), dtype=torch.long)
    with warnings.catch_warnings(action="ignore"):  # PyTorch is moving these to another package
        small = torch.quantize_per_channel(weight.contiguous(), steps, zeros, 0, torch.qint8)
    return torch.ops.quantized.linear_prepack(small, None)


def _product(x: Tensor, packed: object) -> Tensor:
    """Each token has its own scale, as in the compiled graph."""
    scale = x.abs().amax(1, keepdim=True).clamp(min=1e-20)
    return torch.ops.quantized.linear_dynamic(x / scale, packed, False).mul_(scale)


class Linear(nn.Module):
    """A frozen linear map, plus a low-rank change to it where `rank` is not 0."""

    def __init__(self, weights: dict[str, Tensor], names: list[str], rank: int) -> None:
        super().__init__()
        weight = torch.cat([weights[f"{name}.weight"] for name in names])
        self.bias = torch.cat([weights[f"{name}.bias"] for name in names])
        self.packed, self.packed_back = _pack(weight), _pack(weight.T) if rank else None
        self.rank = rank * len(names)
        if rank:
            outputs, inputs = weight.shape
            self.a = nn.Parameter(torch.randn(self.rank, inputs) / inputs**0.5)
            self.b = nn.Parameter(torch.zeros(outputs, self.rank))

    def forward(self, x: Tensor) -> Tensor:
        y = _Frozen.apply(x, self).add_(self.bias)
        return y.addmm_(x @ self.a.T, self.b.T) if self.rank else y


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], positions: Tensor, rank: int) -> None:
        super().__init__()
        self.weights = {name: value for name, value in weights.items() if "LayerNorm" in name}
        self.qkv, self.mix, self.up, self.down = (
            Linear(weights, names, rank) for names in LINEARS.values()
        )
        projected = (positions @ weights[f"{name}.weight"].T for name in LINEARS["qkv"])
        self.position_queries, self.position_keys, _ = _heads(
            torch.cat([*projected], 1) + self.qkv.bias
        )

    def forward(
        self, x: Tensor, story: int, distances: Tensor, bias: Tensor, settled: bool
    ) -> Tensor:
        """Once the story is `settled`, its tokens are left as they are."""
        queries, keys, values = _heads(self.qkv(x))
        story_queries, probe_queries = queries.split([story, len(x) - story], 1)
        from_keys = keys @ self.position_queries.mT

        def scores(rows: Tensor, length: int, index: Tensor) -> Tensor:
            heads = len(rows)
            by_query = (rows @ self.position_keys.mT).gather(2, index.expand(heads, -1, -1))
            by_key = from_keys.gather(2, index.T.contiguous().expand(heads, -1, -1))
            return torch.baddbmm(by_query + by_key.mT, rows, keys[:, :length].mT)

        seen = (scores(probe_queries, len(x), distances[story:]) + bias).softmax(-1) @ values
        if not settled:
            within = scores(story_queries, story, distances[:story, :story].contiguous())
            seen = torch.cat([within.softmax(-1) @ values[:, :story], seen], 1)
        y = (x[story:] if settled else x) + self.mix(seen.transpose(0, 1).flatten(1))
        y = _norm(y, self.weights, "attention.output.LayerNorm")
        y = _norm(y + self.down(functional.gelu(self.up(y))), self.weights, "output.LayerNorm")
        return torch.cat([x[:story], y]) if settled else y


class Pointer(nn.Module):
    """Scores each line of the story for each probe."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.probe = nn.Linear(width, POINTER_SIZE, bias=False)
        self.story = nn.Linear(width, POINTER_SIZE, bias=False)
        self.story.load_state_dict(self.probe.state_dict())  # like words match from the start

    def forward(self, x: Tensor, probe_means: Tensor, line_means: Tensor) -> Tensor:
        x = x - line_means.mean(0) @ x
        tokens = self.probe(probe_means @ x) @ self.story(x).T
        return (POINTER_SCALE * tokens[:, None] + (line_means + 1e-30).log()).logsumexp(2)


class Network(nn.Module):
    def __init__(self, checkpoint: Path) -> None:
        super().__init__()
        weights = {k.removeprefix("deberta."): v.float() for k, v in load_file(checkpoint).items()}
        self.weights = _under(weights, "embeddings.")
        positions = _norm(weights["encoder.rel_embeddings.weight"], weights, "encoder.LayerNorm")
        positions = torch.stack([positions[n == BINS].mean(0) for n in range(BINS.max() + 1)])
        ranks = [RANK if i >= FIRST_ADAPTED else 0 for i in range(DEPTH)]
        self.layers = nn.ModuleList(
            Layer(_under(weights, f"encoder.layer.{i}."), positions, rank)
            for i, rank in enumerate(ranks)
        )
        width = positions.shape[1]
        self.marks = nn.Parameter(torch.randn(MARKS, width) * 0.05)
        self.focus = nn.Parameter(torch.full((DEPTH, width // HEAD_SIZE, 1, 1), 0.05))
        self.look, self.cite = Pointer(width), Pointer(width)
        self.hidden = nn.Linear(2 * width, HIDDEN_SIZE)
        self.out = nn.Linear(HIDDEN_SIZE, sum(map(len, OUTPUTS)))

    def forward(self, layout: Layout) -> tuple[Tensor, Tensor, Tensor]:
        """For each probe: its answers, the lines that it looks at and the lines that it cites."""
        story, distances = layout.story_length, torch.from_numpy(BINS[layout.distances])
        probe_means, line_means = map(torch.from_numpy, (layout.probe_means, layout.line_means))
        bias = blocked = torch.from_numpy(layout.blocked) * HIDDEN
        marks = torch.from_numpy(layout.marks)
        x = self.weights["word_embeddings.weight"][torch.from_numpy(layout.tokens)]
        x = _norm(x, self.weights, "LayerNorm")
        for i, layer in enumerate(self.layers):
            if i == FIRST_ADAPTED:
                x = x + self.marks[marks] * (marks > 0)[:, None]
            if i == FIRST_FOCUSED:
                looked = self.look(x, probe_means, line_means)
                taken = functional.one_hot(looked.argmax(1), looked.shape[1]).float()
                hidden_lines = HIDDEN * torch.from_numpy(layout.follows) @ taken
                looked = looked + hidden_lines
                lines = (looked - looked.amax(1, keepdim=True)).clamp(min=FOCUS_FLOOR) + FOCUS_LIFT
                probe_tokens, line_tokens = probe_means.T[story:].sign(), line_means.sign()
                focus = probe_tokens @ lines.detach() @ line_tokens
                blocked = blocked + probe_tokens @ hidden_lines @ line_tokens
            if i >= FIRST_FOCUSED:
                bias = blocked + self.focus[i] * FOCUS_SCALE * focus
            x = layer(x, story, distances, bias, settled=i >= STORY_DEPTH)
        probes = torch.cat([x[torch.from_numpy(layout.starts)], probe_means @ x], 1)
        answers = self.out(functional.gelu(self.hidden(probes)))
        return answers, looked, self.cite(x, probe_means, line_means) + hidden_lines


def _heads(projected: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    parts = projected.view(len(projected), 3, -1, HEAD_SIZE).permute(1, 2, 0, 3).contiguous()
    queries, keys, values = parts.unbind()
    return queries * (3 * HEAD_SIZE) ** -0.5, keys, values


def _under(weights: dict[str, Tensor], prefix: str) -> dict[str, Tensor]:
    return {k.removeprefix(prefix): v for k, v in weights.items() if k.startswith(prefix)}


def _norm(x: Tensor, weights: dict[str, Tensor], name: str) -> Tensor:
    scale, shift = weights[f"{name}.weight"], weights[f"{name}.bias"]
    return functional.layer_norm(x, scale.shape, scale, shift, EPSILON)
