"""Runs the compiled network: a story's lines and some probes in, scores out."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from safetensors import safe_open
from tokenizers import Tokenizer

from companion.games.crimebox.arbiter.model.graph import BINS
from companion.games.crimebox.arbiter.model.layout import Floats, Layout, lay_out
from companion.games.crimebox.arbiter.model.probes import OUTPUTS, Probe
from companion.games.crimebox.arbiter.model.shape import HEAD_SIZE, HIDDEN


@dataclass(frozen=True)
class Reply:
    """Raw scores for one probe, in the order of OUTPUTS and of the lines."""

    answers: Floats
    endings: Floats
    handlers: Floats
    traits: Floats
    lines: Floats


class Network:
    """One of these serves every player. Passes take turns, first come first served.

    That keeps memory flat, and lets a short story in between the passes of a long one.
    """

    def __init__(self, graph: Path, checkpoint: Path, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer
        self._checkpoint = checkpoint
        self._queue = ThreadPoolExecutor(1, "network")
        options = onnxruntime.SessionOptions()
        options.enable_mem_pattern = False  # every story has another length
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # Attention leaves many tiny numbers, which would cost a third of the time.
        options.add_session_config_entry("session.set_denormal_as_zero", "1")
        self._session = onnxruntime.InferenceSession(
            graph,
            options,
            ["CPUExecutionProvider"],
            disabled_optimizers=["BiasGeluFusion"],  # slower
        )

    def ask(self, heading: str, lines: list[list[int]], probes: list[Probe]) -> list[Reply]:
        return self._queue.submit(self._run, heading, lines, probes).result()

    def _run(self, heading: str, lines: list[list[int]], probes: list[Probe]) -> list[Reply]:
        layout = lay_out(self.tokenizer, heading, lines, probes)
        out, cited = self._session.run(None, self._inputs(layout))
        parts = np.split(out, np.cumsum([len(names) for names in OUTPUTS[:-1]]), 1)
        return [Reply(*scores) for scores in zip(*parts, cited, strict=True)]

    def _inputs(self, layout: Layout) -> dict[str, object]:
        # The 260 MB of embeddings stay on disk; only the rows in use are read.
        with safe_open(self._checkpoint, "numpy") as checkpoint:
            table = checkpoint.get_slice("deberta.embeddings.word_embeddings.weight")
            rows = [table[token : token + 1] for token in layout.tokens.tolist()]
        embeddings = np.concatenate(rows).astype(np.float32)
        story, distances = layout.story_length, BINS.astype(np.int32)[layout.distances]
        heads = (embeddings.shape[1] // HEAD_SIZE, 1, 1)
        one_of_each = np.unique(layout.offsets, return_index=True)[1]
        return {
            "embeddings": embeddings,
            "marks": layout.marks,
            "starts": layout.starts,
            "probe_means": layout.probe_means,
            "line_means": layout.line_means,
            "follows": layout.follows,
            "lengths": np.array([story, len(embeddings) - story], np.int64),
            "story_distances": np.tile(distances[:story, :story], heads),
            "probe_distances": np.tile(distances[story:], heads),
            "offset_distances": np.tile(distances[story + one_of_each], heads),
            "offsets": layout.offsets,
            "blocked": layout.blocked * np.float32(HIDDEN),
        }
