"""The nginx block in docs/hosting.md, in front of a real server."""

import re
import subprocess

import pytest
import requests

from games.shared.family import store
from tests.support.pages import Browser
from tests.support.screens import installed
from tests.support.server import ROOT, free_port, wait_until

FRAME = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; scgi_temp_path .;
    uwsgi_temp_path .;
    %s
}
"""


@pytest.fixture
def visitor(sqlite_family, tmp_path):
    nginx, openssl = installed("nginx", "/usr/sbin/nginx"), installed("openssl")
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([openssl, *certificate.split(), *names], cwd=tmp_path, check=True)
    port = free_port()
    browser = Browser(f"https://127.0.0.1:{port}")
    browser.client.trust_env, browser.client.verify = False, str(tmp_path / "cert.pem")
    server = sqlite_family.server(PARLOUR_PUBLIC_URL=browser.url)

    block = re.search(r"```nginx(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}")
    block = block.replace(":8080", f":{server.port}").replace("/etc/ssl/parlour", str(tmp_path))
    (tmp_path / "nginx.conf").write_text(FRAME % block)

    def answers():
        try:
            return browser.open("/healthz").status == 200
        except requests.ConnectionError:
            return False

    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "log"]) as proxy:
        try:
            wait_until(answers)
            yield browser
        finally:
            proxy.terminate()


def test_a_visitor_joins_and_writes_through_https(sqlite_family, visitor):
    assert visitor.open("/").status == 403
    visitor.click("Come in", code=store.code(sqlite_family.db))
    assert visitor.url.rstrip("/") in visitor.text("#join")
    assert [cookie.secure for cookie in visitor.client.cookies] == [True]

    visitor.client.headers["Referer"] = visitor.url
    assert visitor.become("Mum").text("h1") == "What shall we play, Mum?"
    assert visitor.url.startswith("https://")


def test_a_very_long_address_passes_both_ways(sqlite_family, visitor):
    blocked = "+".join(f"{row}%2C{column}" for row in range(1, 26) for column in range(1, 26))
    address = f"/players?long={blocked * 4}"
    visitor.open(f"{address}&code={store.code(sqlite_family.db)}")  # It comes back as a redirect.
    assert (visitor.status, visitor.path, len(address) > 7000) == (200, address, True)
    swap = {"HX-Request": "true", "HX-Current-URL": visitor.url, "Referer": visitor.url}
    assert visitor.open(address, headers=swap).status == 200


def test_a_made_up_address_does_not_dodge_the_limit_on_wrong_codes(visitor):
    statuses = [
        visitor.open("/?code=nope", headers={"X-Forwarded-For": f"127.0.1.{number}"}).status
        for number in range(6)
    ]
    assert statuses == [403] * 5 + [429]
