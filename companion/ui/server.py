"""Starts Streamlit. The other settings are in .streamlit/config.toml, beside the script."""

from pathlib import Path

from streamlit.web.cli import main


def serve(script: Path, address: str, port: int | None, *, browser: bool) -> None:
    flags = [f"--server.address={address}", f"--server.headless={not browser}"]
    flags += [f"--server.port={port}"] if port else []
    main(["run", str(script), *flags], standalone_mode=False)
