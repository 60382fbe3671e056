"""A browser without JavaScript: it follows links and submits forms as a person would."""

import re
from copy import copy
from functools import cached_property
from urllib.parse import urlencode, urljoin, urlsplit

import requests
from bs4 import BeautifulSoup


def words(element):
    return " ".join(element.get_text().split())


def unpictured(control):
    """Its words, without the picture that `pictured` puts before them."""
    said = control.select_one("[data-say]")
    return said and words(said)


def without_tokens(response):
    """A form's tokens are random letters, which now and then spell a short word."""
    return re.sub(rb'name="(csrf_token|form_id|by)" value="[^"]*"', b"", response.data)


class Browser:
    """One tab. `target` is a Flask app, or the address of a real server."""

    def __init__(self, target):
        self.real = isinstance(target, str)
        self.client = requests.Session() if self.real else target.test_client()
        self.url = target if self.real else "http://localhost/"
        self.response = None

    @cached_property
    def page(self):
        """Parsed on first use, since that takes about as long as making the page did."""
        if self.response is None:
            return None
        is_page = "html" in self.response.headers.get("Content-Type", "")
        return BeautifulSoup(self.response.text if is_page else "", "lxml")

    @property
    def status(self):
        return self.response.status_code

    @property
    def path(self):
        return urlsplit(self.url)._replace(scheme="", netloc="").geturl()

    @property
    def unmarked_path(self):
        return re.sub(r"[?&]by=\w+$", "", self.path)

    def text(self, selector="main"):
        element = self.page.select_one(selector)
        assert element, f"No {selector} in: {words(self.page)}"
        return words(element)

    def open(self, address, **options):
        return self._send("GET", address, **options)

    def reload(self):
        return self.open(self.url)

    def twin(self, app=None):
        """Return this tab as it stands. A form sent from both is sent twice."""
        twin = copy(self)
        twin.client = (app or self.client.application).test_client()
        twin.client.environ_base = dict(self.client.environ_base)
        name, host = (
            self.client.application.config["SESSION_COOKIE_NAME"],
            urlsplit(self.url).hostname,
        )
        if cookie := self.client.get_cookie(name, host):
            twin.client.set_cookie(name, cookie.value, domain=host)
        return twin

    def as_second_tab(self):
        """Make the forms on this page new ones, as if it had been opened twice."""
        for field in self.page.select("[name=form_id]"):
            field["value"] += "2"
        return self

    def post(self, address, fields=(), **options):
        """Send fields that no form on the page would, with a good token."""
        if not (self.page and self.page.select_one("[name=csrf_token]")):
            self.open("/players")
        token = self.page.select_one("[name=csrf_token]")["value"]
        return self._send("POST", address, {"csrf_token": token, **dict(fields)}, **options)

    def click(self, label, **typed):
        """Press the link or button called `label`, after typing into its form's fields.

        A file is given as `(stream, name)`.
        """
        return self.press(self.control(label), **typed)

    def press(self, control, **typed):
        if control.name == "a":
            return self.open(control["href"])
        form = self.page.find(id=control["form"]) if control.get("form") else None
        form = form or control.find_parent("form")
        for name in typed:
            assert form.find(attrs={"name": name}), f"The form has no field {name!r}"
        fields = {**form_values(form), **typed}
        if control.get("name"):
            fields[control["name"]] = control.get("value", "")
        action = control.get("formaction") or form.get("action") or self.url
        if (control.get("formmethod") or form.get("method", "get")).lower() == "post":
            return self._send("POST", action, fields)
        return self.open(f"{action.partition('?')[0]}?{urlencode(fields)}")

    def control(self, label):
        """Find by exact label, or else by the first label that holds the words."""
        controls = self.page.select("a[href], button:not([disabled])")
        labelled = [(each.get("aria-label") or words(each), each) for each in controls]
        found = [each for name, each in labelled if label in (name, unpictured(each))]
        found = found or [each for name, each in labelled if label in name]
        assert found, f"No {label!r} among {[name for name, _ in labelled]}"
        return found[0]

    def become(self, name, emoji="🦊", **fields):
        return self.open("/players").post("/players", {"name": name, "emoji": emoji, **fields})

    def take_the_name(self, name, emoji="🦊"):
        """As a guest who says that what was played here with no name is theirs."""
        return self.become(name, emoji, guest="me")

    def _send(self, method, address, fields=None, **options):
        url = urljoin(self.url, address)
        if self.real:
            files = {k: v[::-1] for k, v in (fields or {}).items() if isinstance(v, tuple)}
            data = {k: v for k, v in (fields or {}).items() if k not in files}
            send = self.client.request
            self.response = send(method, url, data=data, files=files, timeout=60, **options)
            self.url = self.response.url
        else:
            send = self.client.open
            self.response = send(url, method=method, data=fields, follow_redirects=True, **options)
            self.url = self.response.request.url
        vars(self).pop("page", None)
        return self


def form_values(form):
    values = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            option = field.select_one("option[selected]") or field.select_one("option")
            values[field["name"]] = option.get("value", words(option))
        elif field.name == "textarea":
            values[field["name"]] = field.get_text()
        elif field.get("type") in ("radio", "checkbox"):
            if field.has_attr("checked"):
                values[field["name"]] = field.get("value", "on")
        elif field.get("type") != "file":
            values[field["name"]] = field.get("value", "")
    return values
