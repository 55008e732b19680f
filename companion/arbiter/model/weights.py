"""Fetches the base model, once, and compiles it with the adapter into the user's cache."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import LocalEntryNotFoundError
from huggingface_hub.utils.tqdm import tqdm
from platformdirs import user_cache_path
from safetensors import safe_open
from safetensors.numpy import load
from tokenizers import Tokenizer

from companion.arbiter.model import graph, shape
from companion.arbiter.model.layout import Floats
from companion.arbiter.model.network import Network

ADAPTER = Path(__file__).with_name("adapter.safetensors")

Progress = Callable[[int, int], None]  # bytes so far, bytes in all


@dataclass(frozen=True)
class Source:
    """A DeBERTa-v3 checkpoint on the Hugging Face hub, at a fixed revision."""

    repository: str
    revision: str

    @property
    def is_cached(self) -> bool:
        return all(
            isinstance(try_to_load_from_cache(self.repository, name, revision=self.revision), str)
            for name in ("tokenizer.json", "model.safetensors")
        )

    def fetch(self, progress: Progress) -> None:
        try:
            self._fetch("tokenizer.json", None)
            self._fetch("model.safetensors", progress)
        except LocalEntryNotFoundError as error:
            raise OSError("huggingface.co could not be reached. Check the connection.") from error

    def checkpoint(self) -> Path:
        return self._fetch("model.safetensors", None)

    def tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self._fetch("tokenizer.json", None)))
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return tokenizer

    def _fetch(self, name: str, progress: Progress | None) -> Path:
        class Bar(tqdm):
            """Reports to `progress` in place of drawing."""

            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **{**kwargs, "disable": True})  # type: ignore[no-untyped-call]

            def update(self, n: float | None = 1) -> None:
                self.n += int(n or 0)
                if progress and self.total:
                    progress(self.n, self.total)

        return Path(hf_hub_download(self.repository, name, revision=self.revision, tqdm_class=Bar))


BASE = Source(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
)


def load_network(adapter_file: Path = ADAPTER) -> Network:
    tokenizer, checkpoint = BASE.tokenizer(), BASE.checkpoint()
    stored = adapter_file.read_bytes()
    code = b"".join(Path(str(module.__file__)).read_bytes() for module in (graph, shape))
    recipe = stored + BASE.revision.encode() + code
    folder = _cache() / f"network-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if not folder.exists():
        _compile(folder, checkpoint, {k: v.astype(np.float32) for k, v in load(stored).items()})
    return Network(folder / "network.onnx", checkpoint, tokenizer)


def _cache() -> Path:
    return Path(os.environ.get("COMPANION_CACHE") or user_cache_path("crimebox-companion", False))


def _compile(folder: Path, checkpoint: Path, adapter: dict[str, Floats]) -> None:
    def base(name: str) -> Floats:
        with safe_open(checkpoint, "numpy") as file:  # opened each time, to keep little mapped
            return np.asarray(file.get_tensor(f"deberta.{name}"), np.float32)

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / folder.name
        draft.mkdir()
        graph.compile_to(draft / "network.onnx", base, adapter)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # else another process got there first
                raise
    older = sorted(folder.parent.glob("network-*"), key=lambda path: path.stat().st_mtime)[:-2]
    for stale in older:
        shutil.rmtree(stale, ignore_errors=True)
