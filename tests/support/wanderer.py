"""Someone who presses one of every kind of link and button, to see every page."""

import re
from collections import deque
from copy import copy
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

from games.shared.family import pin
from tests.support.grown_ups import PIN
from tests.support.guess import GuessPlayer
from tests.support.household import live_a_little
from tests.support.mystery import Asker
from tests.support.pages import words

# Pressing these would change this computer, the language, or what is left to see.
KEEP_OUT = re.compile(r"/grown-ups/(?!players/\d+/name)|/language$|/archive")


def start_everywhere(family):
    """Return tabs of a well-used Parlour, from which every page can be reached."""
    mum = live_a_little(family)
    family.run("backup")
    teacher = family.browser(GuessPlayer).play("animals")
    while not teacher.can("Teach me"):
        teacher.click("No")
    teacher.teach("ξ", "Ψ?")
    family.browser().become("Ξ")
    mum.open("/grown-ups/players").click("Ξ").click("Remove").click("Remove")
    mum.click("Set the PIN and go on", first_pin=PIN, first_pin_again=PIN)
    pin.remove(family.db)
    hider = family.browser(Asker).become("Θ").hide("pets", "owl")
    loader = copy(mum).open("/guess/load")
    loader.click("Load", file=(BytesIO("Ω,δ?,λ?\nπ,y,1\nψ,n,ς".encode()), "ζ.csv"))
    others = ["/", "/players", "/guess/pets", "/nowhere", "/grown-ups/backups/restored"]
    others += ["/guess/pets/won", "/guess/pets/loaded", "/guess/pets/key"]
    pickers = [
        copy(mum).open(f"/guess/{game}?tree=animals").click("Surprise me").click(go)
        for game, go in (("sort", "Sort them"), ("board", "Play with these"))
    ]
    others += ["/grown-ups/erased", "/grown-ups/players/1/merge?into=2"]
    return [loader, teacher, hider, *pickers, *(copy(mum).open(address) for address in others)]


def wander(tabs, typed, only="*"):
    """Yield a tab on each page that can be reached, with `typed` in every empty field."""
    waiting = deque(tab.reload() for tab in tabs)
    pressed = set()
    while waiting:
        tab = waiting.popleft()
        if not tab.page.select_one("main"):
            continue
        for control in tab.page.select("main a[href^='/'], main form button:not([disabled])"):
            kind = _kind(tab, control)
            if not control.css.match(only):
                continue
            if kind in pressed or (control.name == "button" and KEEP_OUT.search(_target(control))):
                continue
            pressed.add(kind)
            if "/swagger-ui" not in _target(control):
                # A change of player would make every other tab ask who is playing.
                next_tab = tab.twin() if _target(control).startswith("/players") else copy(tab)
                waiting.append(next_tab.press(control, **_filled(control, typed)))
        yield tab


def endpoint(browser):
    request = browser.response.request
    routes = browser.client.application.url_map.bind("localhost")
    if routes.test(request.path, request.method):
        return routes.match(request.path, request.method)[0]
    return None


def _target(control):
    form = control.find_parent("form") or {}
    return control.get("href") or control.get("formaction") or form.get("action", "")


def _kind(tab, control):
    """Squares of one board, or things in one list, are one kind of control."""
    target = urlsplit(_target(control))
    path = re.sub(r"/games/[^/]+|\d+|^/guess/[^/]+(?=/)", "", target.path)
    if control.name == "a":
        return path, tuple(parse_qs(target.query))
    is_one_of_many = len(control.find_parent("form").find_all("button", limit=7)) > 6
    return endpoint(tab), path, control.get("name"), is_one_of_many or words(control)


def _filled(control, typed):
    form = control.find_parent("form") if control.name == "button" else None
    fields = form.select("input[name]:not([type]), input[type=search]") if form else []
    return {field["name"]: typed for field in fields if not field.get("value")}
