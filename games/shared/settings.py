"""Everything that can be configured, read once from the environment."""

import hashlib
import os
import platform
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path

from games.shared.errors import Refused

DEFAULT_PORT = 8080
DEFAULT_API_GAMES_PER_MINUTE = 600

_SHARING_FILE = "sharing-is-on"


@dataclass
class BadPublicUrl(Refused):
    typed: str


@dataclass
class BadCount(Refused):
    setting: str
    typed: str


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = None
    public_url: str | None = None
    api_games_per_minute: int = DEFAULT_API_GAMES_PER_MINUTE
    share: bool = False
    port: int = DEFAULT_PORT
    former_data_dirs: tuple[Path, ...] = ()

    @classmethod
    def from_environment(cls) -> Self:
        data_dir, *former = _data_dirs()
        return cls(
            data_dir=data_dir,
            database_url=_variable("DATABASE_URL"),
            public_url=_public_url(),
            api_games_per_minute=_count("API_GAMES_PER_MINUTE", DEFAULT_API_GAMES_PER_MINUTE),
            share=os.path.exists(data_dir / _SHARING_FILE),  # noqa: PTH110 (it never raises)
            former_data_dirs=tuple(former),
        )

    def as_environment(self) -> dict[str, str]:
        """The variables that give these settings to another start."""
        return {
            "PARLOUR_DATA_DIR": str(self.data_dir),
            "PARLOUR_DATABASE_URL": self.database_url or "",
            "PARLOUR_PUBLIC_URL": self.public_url or "",
            "PARLOUR_API_GAMES_PER_MINUTE": str(self.api_games_per_minute),
        }

    def remember_sharing(self) -> None:
        """In a file, so that neither a restore nor another server switches this computer's on."""
        if self.share:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self.data_dir / _SHARING_FILE).touch(mode=0o600)
        else:
            (self.data_dir / _SHARING_FILE).unlink(missing_ok=True)

    @property
    def sharing_is_remembered(self) -> bool:
        return (self.data_dir / _SHARING_FILE).exists()

    @property
    def home_mark(self) -> str:
        """Tells this Parlour from one that has another data folder."""
        return hashlib.sha256(bytes(self.data_dir.resolve())).hexdigest()[:8]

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
    raise BadPublicUrl(typed)


def _count(name: str, default: int) -> int:
    typed = _variable(name) or str(default)
    if not typed.isdecimal() or len(typed) > 9 or int(typed) == 0:
        raise BadCount(f"PARLOUR_{name}", typed)
    return int(typed)


def _data_dirs() -> list[Path]:
    """Return the data folder, and then any that its contents may still be in."""
    if chosen := _variable("DATA_DIR"):
        return [Path(chosen).expanduser().absolute()]
    usual = user_data_path("Parlour", appauthor=False)
    if platform.system() != "Windows":
        return [usual]
    # The Microsoft Store's Python redirects AppData to a folder that is deleted along with it.
    redirected = usual.parent.glob("Packages/PythonSoftwareFoundation.*/LocalCache/Local/Parlour")
    return [Path.home() / "Saved Games" / "Parlour", *redirected, usual]
