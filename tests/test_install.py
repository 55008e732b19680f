"""The package as users get it: built, installed elsewhere and run from another folder."""

import json
import os
import subprocess
import sys

import pytest

from evaluation.serving import fetch
from tests.support import CASE_FILE, ROOT, serving


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, check=False, **options)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def wheel(folder):
    python("-m", "build", "--no-isolation", "--outdir", folder, ROOT)  # by way of the sdist
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_rules_and_serves(source, tmp_path, local):
    site = tmp_path / "site"
    flags = ["--no-deps", "--no-build-isolation", "--no-index", "--target", site]
    python("-m", "pip", "install", *flags, source(tmp_path / "dist"))
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    assert str(site) in python("-c", "from companion.bundle import ROOT; print(ROOT)", **away)

    ruling = json.loads(python("-m", "companion", "check", CASE_FILE, "--json", **away))
    assert (ruling["reader"], ruling["culprit"]) == ("local", "suspect1")

    page = (
        "import sys; from companion.bundle import ROOT; from streamlit.testing.v1 import AppTest;"
        "sys.path.append(str(ROOT)); script = 'import streamlit_app; streamlit_app.navigate()';"
        "app = AppTest.from_string(script, default_timeout=60).run();"
        "print(len(app.exception), app.title[0].value)"
    )
    assert python("-c", page, **away).startswith("0 One body")
    with serving(cwd=tmp_path, PYTHONPATH=str(site)) as address:
        assert fetch(f"{address}/app/static/special-elite.woff2").startswith(b"wOF2")
