"""A computer and a phone, each in a network namespace of its own, joined by one cable."""

import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from PIL import Image

from tests.support.screens import installed
from tests.support.server import PARLOUR, Server

COMPUTER, PHONE = "10.77.0.20", "10.77.0.31"


class Host:
    def __init__(self, stack, *unshare):
        holder = subprocess.Popen(
            [*unshare, "sh", "-c", "echo ready; exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        stack.enter_context(holder)
        if not holder.stdout.readline():
            pytest.skip("this user may not make namespaces")
        self.pid = holder.pid
        self.enter = [installed("nsenter"), f"-t{self.pid}", "-U", "-n", "--preserve-credentials"]

    def ip(self, *commands):
        ip = [*self.enter, installed("ip", "/usr/sbin/ip"), "-batch", "-"]
        subprocess.run(ip, input="\n".join(commands), text=True, check=True)

    def fetch(self, link, *options):
        curl = [installed("curl"), "--silent", "--location", "--noproxy", "*", *options, link]
        return subprocess.run([*self.enter, *curl], capture_output=True, text=True, timeout=60)


@contextmanager
def home_network(family):
    with ExitStack() as stack:
        computer = Host(stack, installed("unshare"), "--map-root-user", "--net")
        phone = Host(stack, *computer.enter, "unshare", "--net")
        computer.ip(
            f"link add wlan0 type veth peer name wlan0 netns {phone.pid}",
            f"address add {COMPUTER}/24 dev wlan0",
            # A virtual machine's network, whose address looks more like a home's.
            "link add bridge100 type veth peer name guest",
            "address add 192.168.64.7/24 dev bridge100",
            *(f"link set {name} up" for name in ("lo", "wlan0", "bridge100")),
        )
        phone.ip(f"address add {PHONE}/24 dev wlan0", "link set wlan0 up")

        def serve(*arguments):
            command = [*computer.enter, *PARLOUR]
            server = Server(family.environment, *arguments, command=command).launch()
            stack.callback(server.process.wait)
            stack.callback(server.process.terminate)
            return server.wait()

        yield serve, computer, phone


def scan(terminal, photo):
    """Photograph the terminal, where a character is two squares high, and read the QR code."""
    rows = [row for row in terminal.splitlines() if row and set(row) <= set("█▀▄ ")]
    light = [255 * (block in half) for row in rows for half in ("█▀", "█▄") for block in row]
    picture = Image.frombytes("L", (len(rows[0]), 2 * len(rows)), bytes(light))
    picture.resize((8 * picture.width, 8 * picture.height), Image.Resampling.NEAREST).save(photo)
    reader = [installed("zbarimg"), "--quiet", "--raw", "--nodbus", photo]
    return subprocess.run(reader, capture_output=True, text=True, check=True).stdout.strip()
