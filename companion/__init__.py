"""An unofficial companion for the storytelling game Crimebox."""

import os

# onnxruntime reads this as it loads, and would otherwise store a device id and report it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
