"""Stops `make` with one line where pip would print a page. Any Python 3 can run it."""

import platform
import sys


def refusal(python: "tuple[int, ...]", macos: str, machine: str) -> str:
    system = int(macos.split(".", maxsplit=1)[0]) if macos else 0
    if 10 < system < 13:  # a Python built for older systems says 10.16 on any later one
        return "macOS 13 or newer is needed."
    older_mac = bool(macos) and (machine == "x86_64" or system < 14)  # onnxruntime has left these
    newest = 13 if older_mac else 14
    if (3, 11) <= python <= (3, newest):
        return ""
    return f"Python 3.11 to 3.{newest} is needed here: make PYTHON=python3.{newest}"


if __name__ == "__main__":
    sys.exit(refusal(sys.version_info[:2], platform.mac_ver()[0], platform.machine()) or None)
