"""Tells whether the model's large files are as they should be."""

import hashlib
from pathlib import Path

import xxhash


class ModelError(Exception):
    """The message names the cause, for players. `fix` is for whoever runs the app."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.fix = fix


def digest(file: Path) -> str:
    """Empty if there is no such file. It is fast enough to be taken at every start."""
    try:
        with file.open("rb") as data:
            return hashlib.file_digest(data, xxhash.xxh3_128).hexdigest()
    except FileNotFoundError:
        return ""


def stamp(file: Path) -> tuple[int, ...]:
    """Changes when the file does, and costs nothing. Empty if there is no such file."""
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def unusable(folder: Path, error: OSError, setting: str) -> ModelError:
    return ModelError(
        f"its files cannot be read or written ({error.strerror or error}).",
        f"Make room in {folder} and let this user write there, or set {setting} to another folder.",
    )
