"""Fetches the base model, once, and compiles it with the adapter into the user's cache."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import LocalEntryNotFoundError
from huggingface_hub.utils.tqdm import tqdm
from safetensors import safe_open
from safetensors.numpy import load
from tokenizers import Tokenizer

from companion.games.crimebox.arbiter.model import builder, graph, shape
from companion.games.crimebox.arbiter.model.layout import Floats
from companion.games.crimebox.arbiter.model.network import Network
from companion.settings import settings

BASE = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
REVISION = "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"
_FILES = ("tokenizer.json", "model.safetensors")
ADAPTER = Path(__file__).with_name("adapter.safetensors")

Progress = Callable[[int, int], None]  # bytes so far, bytes in all


def is_fetched() -> bool:
    found = (try_to_load_from_cache(BASE, name, revision=REVISION) for name in _FILES)
    return all(isinstance(path, str) for path in found)


def fetch(progress: Progress) -> None:
    bars: list[tqdm] = []  # the hub may keep two for one file: received, and written

    class Bar(tqdm):
        """Reports to `progress` in place of drawing."""

        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **{**kwargs, "disable": True})  # type: ignore[no-untyped-call]
            bars.append(self)
            self.update(0)

        def update(self, n: float | None = 1) -> None:
            self.n += int(n or 0)
            if total := bars[0].total:
                progress(int(min(max(bar.n for bar in bars), total)), int(total))

    try:
        for name in _FILES:
            bars.clear()
            _file(name, Bar)
    except LocalEntryNotFoundError as error:
        raise OSError("huggingface.co could not be reached, or refused.") from error


def checkpoint() -> Path:
    return _file("model.safetensors")


def tokenizer() -> Tokenizer:
    words = Tokenizer.from_file(str(_file("tokenizer.json")))
    words.no_truncation()
    words.no_padding()
    return words


def _file(name: str, bar: type[tqdm] | None = None) -> Path:
    constants.HF_HUB_DISABLE_TELEMETRY = True
    return Path(hf_hub_download(BASE, name, revision=REVISION, tqdm_class=bar))


def load_network(adapter_file: Path = ADAPTER) -> Network:
    stored = adapter_file.read_bytes()
    code = b"".join(Path(str(module.__file__)).read_bytes() for module in (builder, graph, shape))
    recipe = stored + REVISION.encode() + code
    folder = settings().cache / f"network-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if not folder.exists():
        _compile(folder, {k: v.astype(np.float32) for k, v in load(stored).items()})
    return Network(folder / "network.onnx", checkpoint(), tokenizer())


def _compile(folder: Path, adapter: dict[str, Floats]) -> None:
    def base(name: str) -> Floats:
        with safe_open(checkpoint(), "numpy") as file:  # opened each time, to keep little mapped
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
