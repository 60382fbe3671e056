"""In a language with no Latin letters, any that are left on a page were never marked."""

import re
from gettext import NullTranslations

import pytest
from babel import Locale

from games.guess.core.store.trees import every_tree
from games.shared import catalogues
from games.shared.language import Language
from tests.support.data import every_row
from tests.support.guess import stored
from tests.support.wanderer import endpoint, start_everywhere, wander
from tests.support.words import unmarked

pytestmark = pytest.mark.starters

NOT_WORDS = re.compile(r"(%\(\w+\)s|<[^>]*>|&\w+;)")
WIDE = {code: code + 0xFEE0 for code in range(ord("A"), ord("z") + 1)}
# Files, answers for programs, fragments and redirects.
NOT_PAGES = re.compile(
    r"static|openapi|health|api\.|swagger|download|\.save$|\.poll|\.reply|photo|portrait|"
    r"teach\.(names|questions|kinds)|browse\.branch|players\.mine|mystery\.start|puzzles\.daily|"
    r"left\.unlock"
)


class Wide(NullTranslations):
    def gettext(self, message):
        parts = NOT_WORDS.split(message)
        parts[::2] = [part.translate(WIDE) for part in parts[::2]]
        return "".join(parts)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, _singular, plural, _count):
        return self.gettext(plural)


def family_words(family):
    """What the family typed or a starter holds is not the catalogue's to translate."""
    rows = every_row(family.db)
    found = {"Is it", "lion", "Does it roar?", str(family.settings.data_dir)}
    found |= {row.name for table in ("player", "tree", "thing") for row in rows[table]}
    found |= {"English", "Deutsch", "Español", "Français"}
    found |= {"Pip", "Dot", "Bolt", "Biscuit", "Otto", "Dozy", "Edie", "Queenie"}
    for tree in every_tree(family.db):
        found |= {tree.name, *(it.text for it in stored(family, tree.slug).questions.values())}
    found |= {row.text for row in rows["question"]}
    found |= {row.fields.get("summary", "") for row in rows["change"]}
    return re.compile("|".join(map(re.escape, sorted(found - {""}, key=len, reverse=True))))


@pytest.mark.slow
def test_no_page_has_unmarked_text(sqlite_family, monkeypatch):
    tabs = start_everywhere(sqlite_family)
    theirs = family_words(sqlite_family)
    monkeypatch.setattr(catalogues, "best", lambda _wanted: Language(Locale("el"), Wide()))

    seen, found = set(), {}
    for tab in wander(tabs, typed="ζώο"):
        seen.add(endpoint(tab))
        for drawn_words in tab.page.select("text[lang]"):  # A tree's own, broken into lines.
            drawn_words.clear()
        for text in unmarked(tab.page, besides=theirs):
            found.setdefault(text, tab.path)

    rules = sqlite_family.app.url_map.iter_rules()
    pages = {rule.endpoint for rule in rules if "GET" in rule.methods}
    assert found == {}
    assert {page for page in pages - seen if not NOT_PAGES.search(page)} == set()
