"""Runs the real app in a process of its own."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

COMPANION = (sys.executable, "-m", "companion")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def fetch(address: str) -> bytes:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address, timeout=10) as response:
        return bytes(response.read())


def server(
    port: int, flags: Sequence[str] = (), cwd: Path | None = None, **environment: str
) -> AbstractContextManager["subprocess.Popen[bytes]"]:
    """`companion play`, once it answers."""
    arguments = [*COMPANION, "play", "--no-browser", "--port", str(port), *flags]
    return answering(arguments, port, cwd, **environment)


@contextmanager
def answering(
    arguments: Sequence[str], port: int, cwd: Path | None = None, **environment: str
) -> Iterator["subprocess.Popen[bytes]"]:
    """The process is killed at the end, not asked to stop."""
    process = subprocess.Popen(arguments, cwd=cwd, env={**os.environ, **environment})  # noqa: S603
    try:
        for _ in range(1200):
            if process.poll() is not None:
                raise RuntimeError("the server stopped")
            with suppress(OSError):
                fetch(f"http://127.0.0.1:{port}/_stcore/health")
                break
            time.sleep(0.05)
        yield process
    finally:
        process.kill()
        process.wait()
