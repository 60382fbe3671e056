"""Shows saved pages in a frame of any size, which every browser can do alike."""

import json
from contextlib import contextmanager
from threading import Thread

from werkzeug import Request, Response
from werkzeug.serving import make_server

from tests.support.screens import MISFITS

SIZES = [(320, 568), (667, 331), (820, 1180), (1280, 800)]  # The second is a phone on its side.

# A page's heading must be in view. In a game, so must what it says and what is pressed next.
_OUT_OF_VIEW = """() => {
    const isGame = document.querySelector(".stage, .table, .picture-board");
    const message = ["#prompt", "#status", ".outcome", ".waiting h2", "h1"];
    const action = ["#yes", "#tray", "#board", "#waiting :is(button, .qr)", "#pictures",
        ".answers :is(button, .button)", ".onwards"];
    const first = (wanted) => wanted.map((each) => document.querySelector(each)).find(Boolean);
    return [first(message), first(isGame ? action : [".onwards", "#things button"])].filter(Boolean)
        .filter((each) => each.getBoundingClientRect().bottom > innerHeight + 1)
        .map((each) => `${each.id || each.tagName} is below the screen`);
}"""

_MEASURE = f"""async (number, sizes) => {{
    const frame = document.querySelector("iframe");
    await new Promise((loaded) => {{ frame.onload = loaded; frame.src = `/page/${{number}}` }});
    const inside = frame.contentWindow, faults = [];
    inside.document.head.insertAdjacentHTML("beforeend",
        "<style>html {{ scrollbar-width: none }} * {{ animation: none !important }}</style>");
    for (const [width, height] of sizes) {{
        Object.assign(frame, {{ width, height }});
        frame.offsetWidth, inside.document.body.offsetWidth;
        await inside.document.fonts.ready;
        await new Promise(requestAnimationFrame);
        inside.scrollTo(0, 0);
        const checks = {json.dumps([MISFITS, _OUT_OF_VIEW])};
        const found = checks.flatMap((check) => inside.eval(`(${{check}}\\n)()`));
        faults.push(...found.map((fault) => `${{width}}×${{height}}: ${{fault}}`));
    }}
    return faults;
}}"""


@contextmanager
def showroom(app, pages):
    """Yield its address. `pages` are HTML, and their styles and scripts come from the app."""

    @Request.application
    def answer(request):
        if request.path == "/":
            frame = f"<script>measure = {_MEASURE}</script><iframe style='border: 0'></iframe>"
            return Response(f"<!doctype html><body style='margin: 0'>{frame}", mimetype="text/html")
        if request.path.startswith("/page/"):
            return Response(pages[int(request.path.removeprefix("/page/"))], mimetype="text/html")
        return Response(status=204) if "HX-Request" in request.headers else app

    with make_server("127.0.0.1", 0, answer, threaded=True) as server:
        Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.port}/"
        finally:
            server.shutdown()


def faults_of(tab, number, sizes=SIZES):
    return tab.run(f"measure({number}, {json.dumps(sizes)})")
