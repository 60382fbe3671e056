"""Where a request comes from: this computer, one of our pages, or another site's."""

from ipaddress import ip_address

from flask import request

from games.shared.addresses import is_loopback
from games.shared.web.context import settings

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")


def is_from_this_computer() -> bool:
    """A proxy on this computer connects from here too, so any sign of one means no."""
    return (
        settings().public_url is None
        and ip_address(request.remote_addr or "0.0.0.0").is_loopback
        and is_loopback(request.host)
        and request.environ["SERVER_PROTOCOL"] != "HTTP/1.0"  # A bare nginx's only trace.
        and not any(name.lower().startswith(_PROXY_HEADERS) for name, _value in request.headers)
    )


def names_another_site() -> bool:
    """Whether the browser says that a page which is not ours sent the request."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    sender = request.headers.get("Origin") or request.referrer
    return bool(sender) and str(sender).partition("://")[2].partition("/")[0] != request.host


def hides_its_sender() -> bool:
    """Over plain HTTP, a typed address looks just like a page that hides. Ours never do."""
    has_signs = any(name in request.headers for name in ("Sec-Fetch-Site", "Origin", "Referer"))
    return not has_signs and _is_from_a_browser()


def _is_from_a_browser() -> bool:
    # A page can remove neither header. PowerShell says Mozilla too, but asks for no language.
    says_so = request.user_agent.string.startswith("Mozilla/")
    wants_a_picture = request.headers.get("Accept", "").startswith("image/")
    return wants_a_picture or (says_so and "Accept-Language" in request.headers)
