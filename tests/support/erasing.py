"""Looking for words everywhere that a household could find them."""

from urllib.parse import urlsplit

from sqlalchemy import select

from games.guess.erasing.store.reading import Pointed, what_would_go
from games.guess.erasing.store.words import erase as erase_as_shown
from games.guess.files.store.uploads import Uploads
from games.shared.database.base import Base
from tests.support.grown_ups import files_holding, holds
from tests.support.pages import without_tokens


def erase(family, slug, **target):
    shown = what_would_go(family.db, slug, Pointed(**target))
    uploads = Uploads(family.settings.data_dir)
    erase_as_shown(family.db, uploads, slug, Pointed(**target), shown.mark, keep_questions=False)


def tables_holding(family, *words):
    with family.db.read() as session:
        texts = {
            # A row's own `repr` leaves out the middle of a long value.
            table.name: repr([*map(tuple, session.execute(select(table)))]).lower()
            for table in Base.metadata.sorted_tables
            if table.name not in ("given", "family")  # Their bytes could spell anything.
        }
    return {
        name for name, text in texts.items() if any(holds(text.encode(), word) for word in words)
    }


def pages_holding(tab, slug, *words):
    """Follow every link into the tree, its saved files among them, from the pages about it."""
    starts = ["/", "/players/me", "/guess/trees", "/grown-ups/guess/lessons", f"/guess/{slug}"]
    waiting, seen, holding = list(starts), set(starts), set()
    while waiting:
        address = waiting.pop()
        assert tab.open(address).status in (200, 404), address
        content = without_tokens(tab.response).lower()
        if any(word.lower().encode() in content for word in words):
            holding.add(address)
        links = {urlsplit(link["href"]).path for link in tab.page.select("a[href]")}
        waiting += (new := {link for link in links if link.startswith(f"/guess/{slug}/")} - seen)
        seen |= new
    return holding


def traces(family, tab, slug, *words):
    """Backups are left out: replacing those is offered afterwards."""
    folder, backups = family.settings.data_dir, family.settings.backups_dir
    files = {name for word in words for name in files_holding(word, folder)}
    files -= {file.name for file in backups.glob("*")}
    return files | tables_holding(family, *words) | pages_holding(tab, slug, *words)
