"""Everything that can be configured, read once from the environment."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path

from games.shared.errors import Refused

DEFAULT_PORT = 8080
DEFAULT_API_GAMES_PER_MINUTE = 600


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = None
    public_url: str | None = None
    api_games_per_minute: int = DEFAULT_API_GAMES_PER_MINUTE
    share: bool = False
    port: int = DEFAULT_PORT

    @classmethod
    def from_environment(cls) -> Self:
        data_dir = _variable("DATA_DIR") or user_data_path("Parlour", appauthor=False)
        return cls(
            data_dir=Path(data_dir).expanduser().absolute(),
            database_url=_variable("DATABASE_URL"),
            public_url=_public_url(),
            api_games_per_minute=_api_games_per_minute(),
        )

    @property
    def needs_code(self) -> bool:
        return self.share or self.public_url is not None

    @property
    def behind_proxy(self) -> bool:
        """Parlour does not speak HTTPS itself, so an https address means a proxy."""
        return self.public_url is not None and self.public_url.startswith("https:")

    @property
    def default_database(self) -> Path:
        return self.data_dir / "parlour.db"

    @property
    def backups_dir(self) -> Path:
        return self.data_dir / "backups"


def _variable(name: str) -> str | None:
    return os.environ.get(f"PARLOUR_{name}", "").strip() or None


def _public_url() -> str | None:
    typed = _variable("PUBLIC_URL")
    if typed is None:
        return None
    url = typed.lower().rstrip("/")
    try:
        parts = urlsplit(url)
        bare = url == f"{parts.scheme}://{parts.netloc}" and parts.port != 0
        if bare and parts.hostname and parts.scheme in ("http", "https"):
            return url
    except ValueError:
        pass
    raise Refused(
        "PARLOUR_PUBLIC_URL must be an address with no path, such as https://games.example.org, "
        f"not {typed!r}."
    )


def _api_games_per_minute() -> int:
    typed = _variable("API_GAMES_PER_MINUTE") or str(DEFAULT_API_GAMES_PER_MINUTE)
    if not typed.isdecimal() or len(typed) > 9 or int(typed) == 0:
        raise Refused(
            "PARLOUR_API_GAMES_PER_MINUTE must be a whole number from 1 to 999999999, "
            f"not {typed!r}."
        )
    return int(typed)
