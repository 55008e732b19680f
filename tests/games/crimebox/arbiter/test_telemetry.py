import os
import subprocess
import sys


def test_loading_onnxruntime_stores_no_device_id(tmp_path):
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    environment |= {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    module = "companion.games.crimebox.arbiter.model.network"
    code = f"import {module}, os; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    run = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True
    )
    assert run.stdout.strip() == "1"
    assert not list(tmp_path.rglob("Microsoft"))
