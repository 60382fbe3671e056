"""Enter in a field presses its form's first button, which must be the main one."""

from urllib.parse import urlsplit

import pytest

from tests.support.pages import words
from tests.support.wanderer import start_everywhere, wander

FIELDS = "input[name]:not([type]), input[type=text], input[type=search], input[type=number]"


def does(button):
    return button.get("formaction"), button.get("name") and (button["name"], button.get("value"))


@pytest.mark.starters
@pytest.mark.slow
def test_enter_does_the_main_thing_in_every_form(sqlite_family):
    wrong, seen = set(), set()
    for tab in wander(start_everywhere(sqlite_family), "ξξ"):
        for form in tab.page.select(f"form:has({FIELDS})"):
            buttons = form.select("button:not([type=button], [form]), input[type=submit]")
            for main in (form.select("button.primary") or buttons)[-1:]:
                seen.add(words(main))
                if does(buttons[0]) != does(main):
                    wrong.add(urlsplit(tab.path).path)
    assert {"Remember it", "Next", "Ask", "Rename"} <= seen
    # There it shows the change or what was found, and nothing is loaded or dealt unseen.
    assert wrong == {"/guess/load/preview", "/guess/sort", "/guess/board"}
