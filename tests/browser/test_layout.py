"""Every page fits every screen, in a family with eight players, ten trees and long names."""

import pytest

from games.guess.core.store.trees import every_tree
from games.shared.players.store import everyone
from tests.support.crowd import every_page
from tests.support.engines import in_chromium, in_firefox, in_webkit
from tests.support.showroom import faults_of, showroom


@pytest.mark.slow
@pytest.mark.starters
@pytest.mark.parametrize(
    ("engine", "language"),
    [(in_chromium, "en"), (in_firefox, "en"), (in_webkit, "en"), (in_chromium, "de")],
)
def test_every_page_fits(engine, language, playwright, sqlite_family):
    addresses, pages = zip(*every_page(sqlite_family, language), strict=True)
    assert len(everyone(sqlite_family.db)) >= 8
    assert len(every_tree(sqlite_family.db)) >= 10
    assert len(pages) > 150
    assert f'<html lang="{language}' in pages[0]
    with showroom(sqlite_family.app, pages) as address, engine(playwright) as tab:
        tab.open(address)
        faults = [f"{at} {fault}" for n, at in enumerate(addresses) for fault in faults_of(tab, n)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("<p style='width: 1em; overflow-wrap: anywhere'>Kate</p>", "“Kate” is broken"),
        ("<p style='width: 1em; overflow: hidden'>Kate</p>", "“Kate” is cut off"),
        ("<p style='height: 0; margin: 0'>Kate</p><div>Sam</div>", "“Kate” overlaps “Sam”"),
        ("<p style='width: 400px'>Kate</p>", "it scrolls sideways"),
        ("<div class=stage><p id=yes style='margin-top: 600px'>Yes", "yes is below the screen"),
    ],
)
def test_each_kind_of_fault_is_noticed(body, fault, chromium, sqlite_family):
    page = f"<!doctype html><main>{body}</main>"
    with showroom(sqlite_family.app, [page]) as address, chromium.new_page() as tab:
        tab.goto(address)
        assert tab.evaluate("measure(0, [[320, 568]])") == [f"320×568: {fault}"]
