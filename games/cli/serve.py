"""`parlour serve`"""

import webbrowser
from dataclasses import replace

import click
import segno

from games.server import process
from games.shared.addresses import family_url, network_address, with_code
from games.shared.settings import DEFAULT_PORT, Settings


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--share", is_flag=True, help="Let in other devices that have the family code.")
@click.option("--workers", type=click.IntRange(1, 64), default=1, help="Processes to serve from.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(port: int, share: bool, workers: int, no_browser: bool) -> None:
    """Serve the games to a browser."""
    settings = replace(Settings.from_environment(), port=port, share=share)
    process.check_port(settings)
    code = process.prepare(settings)
    here = settings.public_url or f"http://127.0.0.1:{port}"

    def welcome() -> None:
        click.echo(f"Parlour is running at {here}  (Ctrl+C stops it)")
        if not settings.database_url:
            click.echo(f"Games and backups are kept in {settings.data_dir}")
        if settings.needs_code:
            _invite(family_url(settings), code)
        if obstacle := _what_keeps_others_out(settings):
            click.echo(obstacle)
        if not no_browser:
            webbrowser.open(with_code(f"{here}/", code) if settings.needs_code else here)

    process.run(settings, workers, when_ready=welcome)


def _what_keeps_others_out(settings: Settings) -> str | None:
    if not settings.needs_code:
        return "Only this computer can play. To let the family in, add --share."
    if not settings.share and not settings.behind_proxy:
        return "Other devices cannot connect until you add --share, or a proxy on this computer."
    if not settings.public_url and not network_address():
        return "This computer is on no network. Join one, then scan the QR code on the home page."
    return None


def _invite(address: str, code: str) -> None:
    link = with_code(f"{address}/", code)
    click.echo(f"\nOn another device, scan this or open {link}")
    click.echo(f"Family code: {code}\n")
    segno.make_qr(link).terminal(compact=True, border=2)
    click.echo()
