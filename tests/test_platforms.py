"""The pins resolve to wheels wherever the app says that it installs."""

import os
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.support import ROOT, skip_outside_ci

refusal = runpy.run_path(str(ROOT / ".ci/supported_python.py"))["refusal"]


def resolve(target, macos, minor):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--system-certs"]
    command += ["--constraint=constraints.txt", "--only-binary=:all:", "--extra=postgres"]
    command += [f"--python-platform={target}", f"--python-version=3.{minor}"]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos or "13.0"}
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize(
    ("target", "macos", "newest"),
    [
        ("x86_64-manylinux_2_28", "", 14),
        ("aarch64-manylinux_2_28", "", 14),
        ("x86_64-pc-windows-msvc", "", 14),
        ("aarch64-apple-darwin", "14.0", 14),
        ("aarch64-apple-darwin", "13.0", 13),
        ("x86_64-apple-darwin", "13.0", 13),
        ("x86_64-apple-darwin", "15.0", 13),
    ],
)
def test_each_supported_python_resolves_and_any_other_gets_one_line(target, macos, newest):
    machine = target.partition("-")[0]
    for minor in (10, newest + 1):
        assert refusal((3, minor), macos, machine).startswith(f"Python 3.11 to 3.{newest} is")
    assert not refusal((3, 11), macos, machine)
    assert not refusal((3, newest), macos, machine)
    with ThreadPoolExecutor() as pool:  # they mostly wait for the index
        attempts = list(pool.map(partial(resolve, target, macos), (11, newest)))
    for done in attempts:
        if "Failed to fetch" in done.stderr:
            skip_outside_ci("the package index cannot be reached")
        assert done.returncode == 0, done.stderr
