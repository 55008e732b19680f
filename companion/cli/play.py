"""`companion play`: serves the app on this computer, or to the phones on its network."""

import socket
import sys
from collections.abc import Iterable

import segno

from companion.bundle import ROOT
from companion.cli.check import refuse
from companion.registry import GAMES
from companion.settings import settings

USUAL_PORTS = range(8501, 8601)
_NOWHERE = ("192.0.2.1", 9)  # reserved for documentation; nothing is sent to it


def play(port: int | None, *, browser: bool, lan: bool) -> int:
    # The other commands do without Streamlit and the database, and start faster.
    from companion.rooms.database import (  # noqa: PLC0415
        Database,
        StorageError,
    )
    from companion.rooms.rooms import Rooms  # noqa: PLC0415
    from companion.rooms.store import Store  # noqa: PLC0415
    from companion.rooms.visitor import Guard  # noqa: PLC0415
    from companion.ui.identity import public_address  # noqa: PLC0415
    from companion.ui.launch import (  # noqa: PLC0415
        LAUNCH,
        LOOPBACK,
        serve,
    )

    settings()  # a bad one is refused here, and not on every page
    try:
        port = _free_port("" if lan else LOOPBACK, [port] if port else USUAL_PORTS)
        if lan:
            LAUNCH.room = Rooms(Store(Database.open(), GAMES), Guard()).for_the_night().code
    except OSError as error:
        cause = f"port {port or USUAL_PORTS[0]} cannot be used ({error.strerror})"
        return refuse(f"{cause}. Choose another with --port.")
    except StorageError as error:
        return refuse(error)
    if lan:
        LAUNCH.address = public_address() or f"http://{_own_address() or LOOPBACK}:{port}"
        link = f"{LAUNCH.address}/play?room={LAUNCH.room}"
        segno.make_qr(link).terminal(sys.stdout, compact=True)
        print(f"Room code:     {LAUNCH.room}\nPhones:        {link}", flush=True)
        if LOOPBACK in link:
            print(
                "companion: this computer is on no network that phones could use.", file=sys.stderr
            )
    serve(ROOT / "streamlit_app.py", port, browser=browser)
    return 0


def _free_port(address: str, ports: Iterable[int]) -> int:
    failure = OSError()
    for port in ports:
        try:
            socket.create_server((address, port)).close()
        except OSError as error:
            failure = error
        else:
            return port
    raise failure


def _own_address() -> str:
    """This computer's address on the network of its default route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_NOWHERE)
        except OSError:
            return ""
        return str(probe.getsockname()[0])
