"""The addresses that Parlour answers to and hands out."""

import platform
import re
import socket
import subprocess
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from games.shared.settings import Settings

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
# What home routers put after a computer's name. No stranger can register a name under these.
_HOME_SUFFIXES = (
    "attlocal.net", "fritz.box", "home", "home.arpa", "internal", "lan", "local", "localdomain",
    "mynetworksettings.com", "router", "speedport.ip",
)  # fmt: skip
# Adapters that lead to containers, virtual machines and VPNs, on Linux, macOS and Windows.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|cni|docker|feth|ipsec|lx[cd]br|podman|ppp|tap|u?tun|veth|virbr|vmnet|vnic|wg|zt)"
    r"|anyconnect|hamachi|hyper-v|nordlynx|tailscale|tap-|tunnel|vbox|virtual|vmware|vpn"
    r"|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


def is_loopback(host: str) -> bool:
    return _name_in(host) in _LOOPBACK_NAMES


def is_ours(host: str, settings: Settings) -> bool:
    """Refusing other names stops a web site from pointing its own name at this computer."""
    name = _name_in(host)
    if name in _LOOPBACK_NAMES:
        return True
    if settings.public_url and name == urlsplit(settings.public_url).hostname:
        return True
    return settings.share and _is_on_home_network(name)


def _name_in(host: str) -> str:
    try:
        return (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    except ValueError:
        return ""


def _is_on_home_network(name: str) -> bool:
    try:
        # Any private number will do: the router may give this computer a new one tomorrow.
        return not ip_address(name).is_global or name == network_address()
    except ValueError:
        computer = socket.gethostname().lower()
        first, _dot, suffix = name.partition(".")
        is_at_home = first == computer.partition(".")[0] and suffix in ("", *_HOME_SUFFIXES)
        return is_at_home or name in (computer, _local_name())


def network_address() -> str | None:
    """Return the address by which a phone is most likely to reach this computer."""
    found = [
        (bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)), IPv4Address(ip.ip), ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (
            virtual or prefix > 29,  # A tunnel's network has no room for a phone.
            not address.is_private,
            address.packed[-1] == 1,  # A computer is the router of its virtual machines.
            not str(address).startswith("192.168."),
            address,
        )
        for virtual, address, prefix in found
        if not address.is_loopback and not address.is_link_local
    )
    return str(ranked[0][-1]) if ranked else None


def family_url(settings: Settings) -> str:
    """Return the address to give to another device."""
    if settings.public_url:
        return settings.public_url
    host = (settings.share and network_address()) or "127.0.0.1"
    return f"http://{host}:{settings.port}"


def lasting_url(settings: Settings) -> str:
    """Return an address that still works when the router gives this computer a new number."""
    return f"http://{_local_name()}:{settings.port}"


def _local_name() -> str:
    return f"{_bonjour_name() or socket.gethostname().partition('.')[0]}.local".lower()


@cache
def _bonjour_name() -> str:
    """A Mac's host name may be the router's choice, which is not the name that it announces."""
    if platform.system() == "Darwin":
        with suppress(OSError, subprocess.CalledProcessError):
            command = ["/usr/sbin/scutil", "--get", "LocalHostName"]
            return subprocess.check_output(command, text=True).strip()
    return ""


def with_code(url: str, code: str) -> str:
    return f"{url}{'&' if '?' in url else '?'}code={code}"


def local_path(url: str) -> str:
    """Return the part of `url` that is safe to redirect to.

    >>> local_path("https://elsewhere.example//page?a=1")
    '/page?a=1'
    """
    try:
        parts = urlsplit(url)
    except ValueError:
        return "/"
    path = "/" + parts.path.lstrip("/\\")
    target = f"{path}?{parts.query}" if parts.query else path
    return target if target.isprintable() else "/"
