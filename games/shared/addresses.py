"""The addresses that Parlour answers to and hands out."""

import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from games.shared.settings import Settings

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "wg")


def is_ours(host: str, settings: Settings) -> bool:
    """Refusing other names stops a web site from pointing its own name at this computer."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    if name in _LOOPBACK_NAMES:
        return True
    if settings.public_url and name == urlsplit(settings.public_url).hostname:
        return True
    return settings.share and _is_on_home_network(name)


def _is_on_home_network(name: str) -> bool:
    try:
        # Any private number will do: the router may give this computer a new one tomorrow.
        return not ip_address(name).is_global or name == network_address()
    except ValueError:
        computer = socket.gethostname().lower()
        return name in (computer, f"{computer.partition('.')[0]}.local")


def network_address() -> str | None:
    """Return the address by which a phone is most likely to reach this computer."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for virtual, address in found
        if not address.is_loopback and not address.is_link_local
    )
    return str(ranked[0][-1]) if ranked else None


def family_url(settings: Settings) -> str:
    """Return the address to give to another device."""
    if settings.public_url:
        return settings.public_url
    host = (settings.share and network_address()) or "127.0.0.1"
    return f"http://{host}:{settings.port}"


def with_code(url: str, code: str) -> str:
    return f"{url}{'&' if '?' in url else '?'}code={code}"


def local_path(url: str) -> str:
    """Return the part of `url` that is safe to redirect to.

    >>> local_path("https://elsewhere.example//oxo?a=1")
    '/oxo?a=1'
    """
    try:
        parts = urlsplit(url)
    except ValueError:
        return "/"
    path = "/" + parts.path.lstrip("/\\")
    target = f"{path}?{parts.query}" if parts.query else path
    return target if target.isprintable() else "/"
