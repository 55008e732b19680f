"""Keeps the base model whole in Hugging Face's cache.

The hub's own download sends a stored token, cannot resume and trusts whatever is in the cache.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import tenacity
from filelock import FileLock
from huggingface_hub import constants, get_session, hf_hub_url
from huggingface_hub.errors import OfflineModeIsEnabled

from companion.games.crimebox.arbiter.model.files import ModelError, digest, unusable

BASE = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
REVISION = "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"
TRIES = 4  # at a connection that breaks midway
_CONNECT = 10  # seconds

Progress = Callable[[int, int], object]  # bytes so far, bytes in all
OnRepair = Callable[[str], object]  # is told what was damaged, once it has been mended


@dataclass(frozen=True)
class BaseFile:
    name: str
    size: int
    digest: str

    @property
    def path(self) -> Path:
        return _folder() / "snapshots" / REVISION / self.name


TOKENIZER = BaseFile("tokenizer.json", 8_648_889, "e2a5c644e913d34e18db37d0ba703774")
CHECKPOINT = BaseFile("model.safetensors", 870_182_606, "95c5bcaa90788007669850ca8891ec50")


def unheard(*_: object) -> None:
    pass


def fetched(file: BaseFile, progress: Progress = unheard, on_repair: OnRepair = unheard) -> Path:
    """Downloads the file if it is missing or damaged. Raises ModelError."""
    try:
        if (found := digest(file.path)) != file.digest:
            _mend(file, progress, damaged=bool(found))
            if found:
                on_repair(f"{file.path} was damaged, and has been fetched again.")
    except OSError as error:
        raise unusable(_folder(), error, "HF_HOME") from error
    return file.path


def _folder() -> Path:
    return Path(constants.HF_HUB_CACHE) / f"models--{BASE.replace('/', '--')}"


def _mend(file: BaseFile, progress: Progress, *, damaged: bool) -> None:
    part = _folder() / "blobs" / f"{file.digest}.part"
    for folder in (part.parent, file.path.parent):
        folder.mkdir(parents=True, exist_ok=True)
    progress(0, file.size)
    with FileLock(_folder().parent / ".locks" / _folder().name / f"{file.digest}.lock"):
        if digest(file.path) != file.digest:  # else another process has just fetched it
            for litter in part.parent.glob("*.incomplete"):  # of the hub's own downloads
                litter.unlink(missing_ok=True)
            try:
                _fill(part, file, progress)
            except ModelError as error:
                if damaged:
                    cause = f"its file {file.name} is damaged, and {error}"
                    raise ModelError(cause, error.fix) from error
                raise
            part.replace(file.path.resolve())


def _fill(part: Path, file: BaseFile, progress: Progress) -> None:
    """What was there already may be what is wrong, so a bad result is worth a fresh start."""
    host = urlsplit(constants.ENDPOINT).netloc
    for _ in range(2 if part.exists() else 1):
        try:
            _append_rest(part, file, progress)
        except OfflineModeIsEnabled:
            raise ModelError("HF_HUB_OFFLINE forbids the download.", "Unset it once.") from None
        except httpx2.HTTPStatusError as error:
            cause = f"{host} refused the download ({error.response.status_code})."
            raise ModelError(cause, "Try later, and check any proxy and HF_ENDPOINT.") from error
        except httpx2.RequestError as error:
            fix = "Check the connection. The download goes on from where it stopped."
            raise ModelError(f"{host} could not be reached, or stopped sending.", fix) from error
        if digest(part) == file.digest:
            return
        part.unlink()
    raise ModelError(f"{host} sent a wrong {file.name}.", "Check any proxy and HF_ENDPOINT.")


@tenacity.retry(
    retry=tenacity.retry_if_exception_type(
        (httpx2.ReadError, httpx2.ReadTimeout, httpx2.RemoteProtocolError)
    ),
    stop=tenacity.stop_after_attempt(TRIES),
    reraise=True,
)
def _append_rest(part: Path, file: BaseFile, progress: Progress) -> None:
    if (start := part.stat().st_size if part.exists() else 0) >= file.size:
        return
    with get_session().stream(
        "GET",
        hf_hub_url(BASE, file.name, revision=REVISION),
        headers={"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {}),
        timeout=httpx2.Timeout(constants.HF_HUB_DOWNLOAD_TIMEOUT, connect=_CONNECT),
    ) as response:
        response.raise_for_status()
        with part.open("ab" if response.status_code == httpx2.codes.PARTIAL_CONTENT else "wb") as f:
            for chunk in response.iter_bytes():
                f.write(chunk)
                progress(min(f.tell(), file.size), file.size)
                if f.tell() > file.size:
                    return
