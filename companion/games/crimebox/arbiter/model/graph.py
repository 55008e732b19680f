"""Compiles DeBERTa-v3 and the adapter into one 8-bit ONNX graph.

evaluation/training/network.py is the same network in PyTorch.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper

from companion.games.crimebox.arbiter.model.builder import Builder, Value
from companion.games.crimebox.arbiter.model.layout import BUCKETS, Floats, Ints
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

_RUNTIME = "com.microsoft"
_GELU_DIP = -0.17


def _bins() -> Ints:
    distance = np.arange(BUCKETS) - BUCKETS // 2
    size = np.abs(distance)
    wide = _EXACT + np.ceil(_GROWTH * np.log(size.clip(1) / _EXACT))
    merged = np.sign(distance) * np.where(size <= _EXACT, size, wide)
    return np.asarray(np.unique(merged, return_inverse=True)[1], np.int64)


# The model tells far distances apart only roughly, so neighbouring rows of its position table
# are averaged into bins. That leaves a quarter of the table to multiply by.
_EXACT, _GROWTH = 24, 16
BINS = _bins()


class _Compiler:
    def __init__(
        self, graph: Builder, base: Callable[[str], Floats], adapter: Mapping[str, Floats]
    ) -> None:
        self.op, self.base, self.adapter = graph, base, adapter
        positions = base("encoder.rel_embeddings.weight")
        centred = positions - positions.mean(1, keepdims=True)
        scaled = centred / np.sqrt(centred.var(1, keepdims=True) + EPSILON)
        table = scaled * base("encoder.LayerNorm.weight") + base("encoder.LayerNorm.bias")
        self.positions = np.stack([table[n == BINS].mean(0) for n in np.unique(BINS)])
        self.width = positions.shape[1]
        self.heads = self.width // HEAD_SIZE

    def outputs(self) -> list[str]:
        """Each probe's answers, and its score for each line."""
        op, marks = self.op, self.adapter["marks"].copy()
        marks[0] = 0
        x, focus = self._norm("embeddings", "embeddings.LayerNorm"), None
        blocked = "blocked"
        for layer in range(DEPTH):
            if layer == FIRST_ADAPTED:
                x = op("Add", x, op("Gather", marks, "marks"))
            if layer == FIRST_FOCUSED:
                looked = self._pointer("look", x)
                taken = op("MatMul", "follows", op("Hardmax", looked))
                hidden_lines = op("Mul", taken, np.float32(HIDDEN))
                focus = self._focus(op("Add", looked, hidden_lines))
                blocked = op("Add", blocked, self._by_token(hidden_lines))
            x = self._layer(x, layer, blocked, focus)
        probes = op("Concat", op("Gather", x, "starts"), op("MatMul", "probe_means", x), axis=1)
        hidden = op("Gelu", self._head("hidden", probes), domain=_RUNTIME)
        return [self._head("out", hidden), op("Add", self._pointer("cite", x), hidden_lines)]

    def _layer(self, x: str, layer: int, blocked: str, focus: str | None) -> str:
        op, settled = self.op, layer >= STORY_DEPTH
        story, y = self._part(x, axis=0) if settled else ("", x)
        y = op("Add", y, self._linear(self._attention(x, layer, blocked, focus), layer, "mix"))
        y = self._norm(y, f"encoder.layer.{layer}.attention.output.LayerNorm")
        inner = op("Gelu", self._linear(y, layer, "up"), domain=_RUNTIME)
        y = op("Add", y, self._linear(inner, layer, "down"))
        y = self._norm(y, f"encoder.layer.{layer}.output.LayerNorm")
        return op("Concat", story, y, axis=0) if settled else y

    def _norm(self, x: str, name: str) -> str:
        scale, shift = self.base(f"{name}.weight"), self.base(f"{name}.bias")
        return self.op("LayerNormalization", x, scale, shift, epsilon=EPSILON)

    def _part(self, x: str, axis: int) -> list[str]:
        """The story's tokens, and the probes'."""
        return self.op.many(2, "Split", x, "lengths", axis=axis)

    def _attention(self, x: str, layer: int, blocked: str, focus: str | None) -> str:
        op, scale = self.op, (3 * HEAD_SIZE) ** -0.5
        weight, bias = self._base_linear(layer, "qkv")
        projected = (self.positions @ weight.T + bias).reshape(-1, 3, self.heads, HEAD_SIZE)
        position_queries = projected[:, 0].transpose(1, 0, 2) * scale
        position_keys = projected[:, 1].transpose(1, 2, 0) * scale

        heads = op("Reshape", self._linear(x, layer, "qkv"), np.array([0, -1, HEAD_SIZE]))
        queries, keys, values = op.many(3, "Split", op("Transpose", heads, perm=[1, 0, 2]))
        story_queries, probe_queries = self._part(queries, axis=1)
        from_keys = op("FusedMatMul", position_queries, keys, transB=1, domain=_RUNTIME)

        def scores(rows: str, columns: str, distances: str, by_key: str) -> str:
            content = op("FusedMatMul", rows, columns, transB=1, alpha=scale, domain=_RUNTIME)
            by_query = op("GatherElements", op("MatMul", rows, position_keys), distances, axis=2)
            return op("Add", op("Add", content, by_query), by_key)

        # Every probe's nth token stands at the same position, so those rows are made just once.
        by_offset = op("GatherElements", from_keys, "offset_distances", axis=1)
        by_key = op("Gather", by_offset, "offsets", axis=1)
        asking = op("Add", scores(probe_queries, keys, "probe_distances", by_key), blocked)
        if focus:
            asking = op("Add", asking, op("Mul", self.adapter["focus"][layer] * FOCUS_SCALE, focus))
        seen = op("MatMul", op("Softmax", asking), values)
        if layer < STORY_DEPTH:
            by_key = op("GatherElements", from_keys, "story_distances", axis=1)
            within = scores(story_queries, self._part(keys, axis=1)[0], "story_distances", by_key)
            story = op("MatMul", op("Softmax", within), self._part(values, axis=1)[0])
            seen = op("Concat", story, seen, axis=1)
        return op("Reshape", op("Transpose", seen, perm=[1, 0, 2]), np.array([0, -1]))

    def _pointer(self, name: str, x: str) -> str:
        op = self.op
        x = op("Sub", x, op("MatMul", op("ReduceMean", "line_means", axes=[0]), x))
        probes = op(
            "MatMul", op("MatMul", "probe_means", x), self.adapter[f"{name}.probe.weight"].T
        )
        story = op("MatMul", x, self.adapter[f"{name}.story.weight"].T)
        tokens = op("Gemm", probes, story, transB=1, alpha=POINTER_SCALE)
        shares = op("Log", op("Add", "line_means", np.float32(1e-30)))
        by_line = op("Add", op("Unsqueeze", tokens, np.array([1])), shares)
        return op("ReduceLogSumExp", by_line, axes=[2], keepdims=0)

    def _focus(self, looked: str) -> str:
        op = self.op
        lines = op("Sub", looked, op("ReduceMax", looked, axes=[1]))
        lines = op("Add", op("Max", lines, np.float32(FOCUS_FLOOR)), np.float32(FOCUS_LIFT))
        return self._by_token(lines)

    def _by_token(self, lines: str) -> str:
        """Spreads each probe's score for a line over the tokens of both."""
        op = self.op
        probes = op("Sign", self._part("probe_means", axis=1)[1])
        return op("MatMul", op("Gemm", probes, lines, transA=1), op("Sign", "line_means"))

    def _head(self, name: str, x: str) -> str:
        weight, bias = self.adapter[f"{name}.weight"], self.adapter[f"{name}.bias"]
        return self.op("Gemm", x, weight, bias, transB=1)

    def _base_linear(self, layer: int, name: str) -> tuple[Floats, Floats]:
        parts = [f"encoder.layer.{layer}.{part}" for part in LINEARS[name]]
        weight = np.concatenate([self.base(f"{part}.weight") for part in parts])
        return weight, np.concatenate([self.base(f"{part}.bias") for part in parts])

    def _linear(self, x: str, layer: int, name: str) -> str:
        """An 8-bit product. Each token has its own scale, so none blurs another."""
        op, (weight, bias) = self.op, self._base_linear(layer, name)
        if (change := f"layers.{layer}.{name}") + ".a" in self.adapter:
            weight += self.adapter[f"{change}.b"] @ self.adapter[f"{change}.a"]
        steps = np.abs(weight).max(1).clip(1e-8) / WEIGHT_LIMIT
        rounded = np.rint(weight / steps[:, None]).astype(np.int8).T
        bottom: Value
        top = op("ReduceMax", x, axes=[1], keepdims=0)
        if name == "down":  # GELU gives almost nothing below zero, so zero sits low in the range
            zero, bottom = np.uint8(16), np.float32(_GELU_DIP)
        else:
            zero, bottom = np.uint8(128), op("ReduceMin", x, axes=[1], keepdims=0)
        above, below = np.float32(255 - zero), -np.float32(zero)
        step = op("Max", op("Div", top, above), op("Div", bottom, below))
        small = op("QuantizeLinear", x, step, op("Expand", zero, op("Shape", step)), axis=0)
        one = np.float32(1)
        product = op("MatMulIntegerToFloat", small, rounded, one, steps, zero, domain=_RUNTIME)
        return op("Add", op("Mul", product, op("Unsqueeze", step, np.array([1]))), bias)


def compile_to(path: Path, base: Callable[[str], Floats], adapter: Mapping[str, Floats]) -> None:
    """Writes the graph to `path`, and its weights beside it."""
    with path.with_suffix(".weights").open("wb") as data:
        graph = Builder(data)
        compiler = _Compiler(graph, base, adapter)
        results = compiler.outputs()
    typed, tokens = helper.make_tensor_value_info, ["tokens", compiler.width]
    inputs = [
        typed("embeddings", TensorProto.FLOAT, tokens),
        typed("marks", TensorProto.INT64, ["tokens"]),
        typed("starts", TensorProto.INT64, ["probes"]),
        typed("probe_means", TensorProto.FLOAT, ["probes", "tokens"]),
        typed("line_means", TensorProto.FLOAT, ["lines", "tokens"]),
        typed("follows", TensorProto.FLOAT, ["probes", "probes"]),
        typed("lengths", TensorProto.INT64, [2]),
        typed("story_distances", TensorProto.INT32, [compiler.heads, "story", "story"]),
        typed("probe_distances", TensorProto.INT32, [compiler.heads, "asking", "tokens"]),
        typed("offset_distances", TensorProto.INT32, [compiler.heads, "longest", "tokens"]),
        typed("offsets", TensorProto.INT64, ["asking"]),
        typed("blocked", TensorProto.FLOAT, ["asking", "tokens"]),
    ]
    outputs = [typed(result, TensorProto.FLOAT, None) for result in results]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "arbiter", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=9,
    )
    path.write_bytes(model.SerializeToString())
