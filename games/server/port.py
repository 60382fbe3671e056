"""Taking the port."""

import errno
import socket
from dataclasses import dataclass

from games.shared.errors import Refused
from games.shared.settings import Settings


@dataclass
class PortRefused(Refused):
    port: int
    in_use: bool


def listen(settings: Settings) -> socket.socket:
    """Unshared, the system itself turns other computers away."""
    if _answers(settings.port):
        raise PortRefused(settings.port, in_use=True)
    address = "0.0.0.0" if settings.share else "127.0.0.1"
    try:
        return socket.create_server((address, settings.port), backlog=socket.SOMAXCONN)
    except OSError as error:
        raise PortRefused(settings.port, error.errno == errno.EADDRINUSE) from error


def _answers(port: int) -> bool:
    """Windows and macOS would let one program have a port on loopback and another on all."""
    with socket.socket() as probe:
        probe.settimeout(0.2)  # Windows takes two seconds to say no.
        return probe.connect_ex(("127.0.0.1", port)) == 0
