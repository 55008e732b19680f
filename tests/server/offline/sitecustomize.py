"""On a process's PYTHONPATH, stops every attempt to reach the network before it is made.

Each is written to the file named by ATTEMPTS, since the caller may swallow the error.
"""

import os
import sys
from pathlib import Path

HERE = (None, "", "localhost", "127.0.0.1", "::1")


def host_of(event, arguments):
    match event, arguments:
        case "socket.connect" | "socket.sendto" | "socket.sendmsg", (_, (host, *_)):
            return host
        case "socket.getaddrinfo" | "socket.gethostbyname" | "socket.gethostbyaddr", (host, *_):
            return host
    return None


def refuse(event, arguments):
    if event.startswith("socket.") and (host := host_of(event, arguments)) not in HERE:
        with Path(os.environ["ATTEMPTS"]).open("a") as attempts:
            attempts.write(f"{event} {host}\n")
        raise OSError("this test has no network")


sys.addaudithook(refuse)
