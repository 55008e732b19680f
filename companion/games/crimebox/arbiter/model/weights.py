"""Compiles the base model with the adapter into the user's cache, and again if that is damaged."""

import hashlib
import shutil
from pathlib import Path

import numpy as np
from filelock import FileLock
from safetensors import safe_open
from safetensors.numpy import load
from tokenizers import Tokenizer

from companion.games.crimebox.arbiter.model import builder, download, graph, shape
from companion.games.crimebox.arbiter.model.download import OnRepair, Progress, unheard
from companion.games.crimebox.arbiter.model.files import digest, unusable
from companion.games.crimebox.arbiter.model.layout import Floats
from companion.games.crimebox.arbiter.model.network import Network
from companion.settings import settings

ADAPTER = Path(__file__).with_name("adapter.safetensors")
KEPT = 2  # compiled models, so that two versions of the app can share the cache
_GRAPH, _WEIGHTS, _DIGESTS = "network.onnx", "network.weights", "digests.txt"


def checkpoint() -> Path:
    return download.fetched(download.CHECKPOINT)


def tokenizer(progress: Progress = unheard, on_repair: OnRepair = unheard) -> Tokenizer:
    words = Tokenizer.from_file(str(download.fetched(download.TOKENIZER, progress, on_repair)))
    words.no_truncation()
    words.no_padding()
    return words


def load_network(
    adapter_file: Path = ADAPTER, progress: Progress = unheard, on_repair: OnRepair = unheard
) -> Network:
    """Raises ModelError."""
    words = tokenizer(progress, on_repair)
    base = download.fetched(download.CHECKPOINT, progress, on_repair)
    return Network(compiled(adapter_file, on_repair), base, words)


def files_in_use(adapter_file: Path = ADAPTER) -> list[Path]:
    """Those that a loaded network goes on reading."""
    return [download.CHECKPOINT.path, _folder(adapter_file) / _WEIGHTS]


def compiled(adapter_file: Path, on_repair: OnRepair = unheard) -> Path:
    folder = _folder(adapter_file)
    try:
        if not _is_whole(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.parent / "compiling.lock"):
                if not _is_whole(folder):  # else another process has just compiled it
                    damaged = folder.exists()
                    _compile(folder, adapter_file)
                    if damaged:
                        on_repair(f"{folder} was damaged, and has been compiled again.")
    except OSError as error:
        raise unusable(folder.parent, error, "COMPANION_CACHE") from error
    return folder / _GRAPH


def _folder(adapter_file: Path) -> Path:
    code = b"".join(Path(str(module.__file__)).read_bytes() for module in (builder, graph, shape))
    recipe = adapter_file.read_bytes() + download.REVISION.encode() + code
    return settings().cache / f"network-{hashlib.sha256(recipe).hexdigest()[:16]}"


def _digests(folder: Path) -> bytes:
    return "".join(f"{digest(folder / name)} {name}\n" for name in (_GRAPH, _WEIGHTS)).encode()


def _is_whole(folder: Path) -> bool:
    return (folder / _DIGESTS).is_file() and (folder / _DIGESTS).read_bytes() == _digests(folder)


def _compile(folder: Path, adapter_file: Path) -> None:
    def base(name: str) -> Floats:
        """Opens the file each time, to keep little of it mapped."""
        with safe_open(download.CHECKPOINT.path, "numpy") as file:
            return np.asarray(file.get_tensor(f"deberta.{name}"), np.float32)

    adapter = {k: v.astype(np.float32) for k, v in load(adapter_file.read_bytes()).items()}
    draft = folder.with_name("compiling")  # always the same, so an interrupted one is not left
    draft.mkdir(exist_ok=True)
    graph.compile_to(draft / _GRAPH, base, adapter)
    (draft / _DIGESTS).write_bytes(_digests(draft))
    if folder.exists():
        shutil.rmtree(folder)
    draft.rename(folder)
    older = sorted(folder.parent.glob("network-*"), key=lambda path: path.stat().st_mtime)[:-KEPT]
    for stale in older:
        shutil.rmtree(stale, ignore_errors=True)
