"""`companion play`: serves the app on this machine."""

import socket
import sys

from companion.bundle import ROOT

LOOPBACK = "127.0.0.1"


def play(port: int | None, *, browser: bool) -> int:
    if port is not None:
        try:
            socket.create_server((LOOPBACK, port)).close()
        except OSError as error:
            cause = f"port {port} cannot be used ({error.strerror}). Choose another with --port."
            print(f"companion: {cause}", file=sys.stderr)
            return 2
    from companion.ui.server import serve  # noqa: PLC0415 - other commands do without Streamlit

    serve(ROOT / "streamlit_app.py", LOOPBACK, port, browser=browser)
    return 0
