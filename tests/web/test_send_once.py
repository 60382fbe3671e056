"""A form sent twice, as by a double tap with JavaScript off."""

import io
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from flask import redirect, render_template_string, request
from sqlalchemy import event, func, select
from sqlalchemy.orm import Session

from games.guess.core.engine.rights import Right
from games.guess.core.store import rights
from games.shared.database.base import now
from games.shared.erasing.store import erasing
from games.shared.errors import Unavailable
from games.shared.family import store as family_store
from games.shared.players.models import Player
from games.shared.receipts import store as receipts
from games.shared.web.context import db
from tests.support.data import every_row
from tests.support.grown_ups import PIN, files_holding, give_pin
from tests.support.guess import GuessPlayer
from tests.support.knight import Visitor
from tests.support.mystery import Asker
from tests.support.oxo import Player as OxoPlayer
from tests.support.pages import Browser, words


def boats(family):
    return sum("Boats" in str(row) for row in every_row(family.db)["tree"])


def test_start_sent_twice_makes_one_tree_even_on_another_worker(family):
    tab = family.browser().open("/guess/trees")
    twin = tab.twin(family.another_app())
    tab.click("Start", subject="Boats")
    twin.click("Start", subject="Boats")
    assert (twin.path, boats(family)) == ("/guess/boats", 1)


def test_sends_that_race_write_once_and_all_see_the_result(family):
    tab = family.browser().open("/guess/trees")
    twins, together = [tab.twin() for _ in range(4)], threading.Barrier(4)

    def start(twin):
        together.wait()
        return twin.click("Start", subject="Boats").path

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, twins)) == ["/guess/boats"] * 4
    assert boats(family) == 1


def test_a_page_reached_by_back_can_send_other_words(sqlite_family):
    tab = sqlite_family.browser().open("/guess/trees")
    remembered = tab.twin()
    tab.click("Start", subject="Boats")
    assert remembered.click("Start", subject="Cars").path == "/guess/cars"


def test_a_new_code_reaches_its_presser_though_the_first_answer_was_lost(sqlite_family):
    tab = Browser(sqlite_family.another_app(share=True))
    old_code = family_store.code(sqlite_family.db)
    twin = tab.open(f"/?code={old_code}").twin()
    new_code = tab.click("Make a new code").text("#family-code")
    assert twin.click("Make a new code").text("#family-code") == new_code != old_code
    assert twin.open("/knight").status == 200


class Killed(BaseException):
    """Nothing in the server catches this, so no more of the request is run."""


def a_lesson(family):
    tab = family.browser(GuessPlayer).open("/guess/trees").click("Start", subject="Boats")
    return tab.click("Teach me").name_it("a canoe"), "Remember it", "finished_round"


def a_clue(family):
    tab = family.browser(Asker).open("/guess/food/ask")
    return tab, tab.choices("offered")[0], "mystery"


def three_stars(family):
    tab = family.browser(Visitor).open("/knight/puzzle?level=1")
    return tab, tab.page.select_one("#board .target")["aria-label"], "knight_solve"


def a_first_move(family):
    return family.browser(OxoPlayer).open("/oxo"), "Row 1, column 1", "oxo_move"


def a_tree_that_needs_the_pin(family):
    tab = family.browser().open("/guess/trees")
    rights.set_right(family.db, Right.PLAY, None)
    give_pin(family)
    tab.click("Start", subject="Boats").page.select_one("[name=pin]")["value"] = PIN
    return tab, words(tab.page.select_one("main form button")), "tree"


# Two commits come first: a new player and the day played, or a try at the PIN and its refund.
@pytest.mark.parametrize("commits", [1, 2])
@pytest.mark.parametrize(
    "ready", [a_lesson, a_clue, three_stars, a_first_move, a_tree_that_needs_the_pin]
)
def test_a_kill_after_the_writes_that_prepare_for_a_form_loses_nothing(family, ready, commits):
    tab, label, table = ready(family)
    before, lives = every_row(family.db)[table], iter(range(commits - 1))

    def kill(_session):
        if next(lives, None) is None:
            raise Killed

    event.listen(Session, "after_commit", kill)
    try:
        with pytest.raises(Killed):
            tab.twin().click(label)
    finally:
        event.remove(Session, "after_commit", kill)
    assert every_row(family.db)[table] == before
    assert tab.click(label).status == 200
    assert every_row(family.db)[table] != before


@pytest.fixture
def counter(sqlite_family):
    """A page whose form adds a row, and then does as its `then` says."""
    app = sqlite_family.unused_app()
    form = """<form method="post" enctype="multipart/form-data">{{ csrf_field() }}
        <input name="words"><input type="file" name="file"><button>Add</button></form>"""

    def rows():
        with sqlite_family.db.read() as reading:
            return reading.scalar(select(func.count()).select_from(Player))

    @app.route("/count", methods=["GET", "POST"])
    def count():
        if request.method == "GET":
            return render_template_string(form)
        key = str(rows())
        with db().write() as writing:
            writing.add(Player(name=key, key=key, emoji="🦊"))
        return tab.then()

    tab = Browser(app).open("/count")
    tab.rows, tab.then = rows, lambda: redirect("/count?done", 303)
    return tab


def test_a_form_that_was_saved_and_never_answered_leads_back_to_its_page(counter):
    def fail():
        raise Unavailable("Away")

    counter.then, counter.client.environ_base["HTTP_REFERER"] = fail, "http://localhost/count?a=1"
    assert counter.click("Add").status == 503
    assert (counter.click("Try again").unmarked_path, counter.rows()) == ("/count?a=1", 1)


def test_the_same_file_is_one_send_and_another_file_is_another(counter):
    for content, rows in (b"owl", 1), (b"owl", 1), (b"cat", 2):
        counter.twin().click("Add", file=(io.BytesIO(content), "pets.txt"))
        assert counter.rows() == rows


def test_an_erasure_leaves_no_typed_text_in_receipts(counter, sqlite_family):
    counter.then, twin = lambda: redirect(f"/count?{request.form['words']}", 303), counter.twin()
    counter.click("Add", words="stinkpot")
    assert twin.twin().click("Add", words="stinkpot").unmarked_path == "/count?stinkpot"
    with erasing(sqlite_family.db, lambda _session: []):
        pass
    assert files_holding("stinkpot", sqlite_family.settings.data_dir) == []
    assert (twin.click("Add", words="stinkpot").status, counter.rows()) == (200, 1)


def test_old_receipts_are_thrown_away(counter, sqlite_family, monkeypatch):
    counter.click("Add")
    monkeypatch.setattr(receipts, "now", lambda: now() + timedelta(days=2))
    counter.click("Add")
    assert (counter.rows(), len(every_row(sqlite_family.db)["receipt"])) == (2, 1)


def test_later_commits_still_wait_for_the_disk(counter, sqlite_family):
    counter.click("Add")
    with sqlite_family.db.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
