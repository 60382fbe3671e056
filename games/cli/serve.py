"""`parlour serve`"""

import io
import sys
import threading
import webbrowser
from dataclasses import replace

import click
import segno

from games.server import running
from games.server.port import PortRefused
from games.server.supervisor import Supervisor
from games.shared.addresses import family_url, network_address, with_code
from games.shared.language import _
from games.shared.messages import explain
from games.shared.settings import DEFAULT_PORT, Settings

_WHITE, _BLACK = 231, 16  # Of the 256 colours, two that no theme changes.


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--share", is_flag=True, help="Let in other devices that have the family code.")
@click.option("--workers", type=click.IntRange(1, 64), default=1, help="Processes to serve from.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(port: int, share: bool, workers: int, no_browser: bool) -> None:
    """Serve the games to a browser."""
    settings = Settings.from_environment()
    settings = replace(settings, port=port, share=share or settings.share)
    is_first = True

    def announce(settings: Settings, code: str) -> None:
        nonlocal is_first
        if is_first:
            _welcome(settings)
        _say_how_to_join(settings, code)
        if is_first and not no_browser:
            _open_browser(settings, code)
        is_first = False

    try:
        # On Windows, processes that share a port can block one another.
        supervisor = Supervisor(settings, 1 if sys.platform == "win32" else workers, announce)
    except PortRefused as refusal:
        # An icon has no terminal in which to say that the port is in use, so it waits longer.
        if not (
            refusal.in_use and running.is_this_parlour(settings, wait_for_start=not no_browser)
        ):
            raise
        _open_the_running_one(settings, wants_sharing=share, no_browser=no_browser)
    else:
        supervisor.run()


def _open_the_running_one(settings: Settings, *, wants_sharing: bool, no_browser: bool) -> None:
    here = _own_address(settings)
    click.echo(_("Parlour is already running at %(address)s", address=here))
    if wants_sharing:
        click.echo(_("Its sharing is switched at %(address)s", address=_grown_ups_page(settings)))
    if not no_browser:
        needs_code = running.needs_code(settings)
        webbrowser.open(
            with_code(f"{here}/", running.family_code(settings)) if needs_code else here
        )


def _own_address(settings: Settings) -> str:
    return settings.public_url or f"http://127.0.0.1:{settings.port}"


def _grown_ups_page(settings: Settings) -> str:
    return f"{_own_address(settings)}/grown-ups"


def _welcome(settings: Settings) -> None:
    address = _own_address(settings)
    click.echo(_("Parlour is running at %(address)s  (Ctrl+C stops it)", address=address))
    if not settings.database_url:
        click.echo(_("Games and backups are kept in %(folder)s", folder=settings.data_dir))


def _open_browser(settings: Settings, code: str) -> None:
    here = _own_address(settings)
    link = with_code(f"{here}/", code) if settings.needs_code else here
    # Opening some browsers lasts until they are closed.
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _say_how_to_join(settings: Settings, code: str) -> None:
    if settings.needs_code:
        link = with_code(f"{family_url(settings)}/", code)
        click.echo()
        click.echo(_("On another device, scan this or open %(link)s", link=link))
        click.echo(_("Family code: %(code)s", code=code))
        click.echo(f"\n{_qr_code(link)}\n")
    if obstacle := _what_keeps_others_out(settings):
        click.echo(obstacle)


def _what_keeps_others_out(settings: Settings) -> str | None:
    if not settings.needs_code:
        return _(
            "Only this computer can play. To let the family in, open %(address)s or add --share.",
            address=_grown_ups_page(settings),
        )
    if not settings.share and not settings.behind_proxy:
        return _("Other devices cannot connect until you add --share, or a proxy on this computer.")
    if not settings.public_url and not network_address():
        return _(
            "This computer is on no network. Join one, then scan the QR code on the home page."
        )
    return None


def _qr_code(link: str) -> str:
    """The blocks are the light squares, so they are painted white whatever the terminal's theme."""
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    rows = drawing.getvalue().splitlines()
    return "\n".join(click.style(row, fg=_WHITE, bg=_BLACK) for row in rows)


@explain.register
def _port_refused(error: PortRefused) -> str:
    ports = {"port": error.port, "other": 8081 if error.port != 8081 else 8082}
    if error.in_use:
        return _("Port %(port)s is already in use. Try another: --port %(other)s", **ports)
    return _("Port %(port)s may not be used. Try another: --port %(other)s", **ports)
