"""Starts Streamlit. The other settings are in .streamlit/config.toml, beside the script."""

from dataclasses import dataclass
from pathlib import Path

from streamlit.web.cli import main

LOOPBACK = "127.0.0.1"
OWNERS_KEY = "owner"  # its name in the link


@dataclass
class Launch:
    """What the start of the server tells the pages."""

    key: str = ""  # in the link that was printed
    room: str = ""  # the code that `--lan` printed
    address: str = ""  # at which phones reach this computer


LAUNCH = Launch()


def serve(script: Path, port: int, *, browser: bool) -> None:
    flags = [f"--server.port={port}", f"--server.headless={not browser}"]
    if LAUNCH.address:
        flags.append("--server.address=0.0.0.0")
    main(["run", str(script), *flags], standalone_mode=False)
