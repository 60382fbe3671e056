"""A fourth game, added to a copy of the project as docs/architecture.md says."""

import os
import subprocess
import sys
from textwrap import dedent

from games.shared.database.upgrade import revisions
from tests.support.pages import Browser
from tests.support.server import ROOT, Server, copy_code

NEW_FILES = {
    "games/tally/__init__.py": """
        from games.shared.game import Game

        GAME = Game(
            pages="games.tally.views:PAGES",
            storage="games.tally.store:STORAGE",
            commands={"tally": "games.tally.cli:tally"},
        )
    """,
    "games/tally/models.py": """
        from sqlalchemy.orm import Mapped, mapped_column
        from games.shared.database.base import Base

        class Notch(Base):
            __tablename__ = "notch"
            id: Mapped[int] = mapped_column(primary_key=True)
            player_id: Mapped[int]
    """,
    "games/tally/store.py": """
        from sqlalchemy import select, update
        from games.shared.storage import Storage
        from games.tally.models import Notch

        def add(db, player):
            with db.write() as session:
                session.add(Notch(player_id=player.id))

        def cutters(db):
            with db.read() as session:
                return session.scalars(select(Notch.player_id)).all()

        def merge(session, lost, kept):
            theirs = update(Notch).where(Notch.player_id == lost.id)
            session.execute(theirs.values(player_id=kept.id))

        STORAGE = Storage(merge_players=merge)
    """,
    "games/tally/views.py": """
        from flask import Blueprint, redirect
        from games.shared.database.base import now
        from games.shared.web.context import db, progress_owner
        from games.shared.web.offer import Achievement, Card, News, Pages
        from games.shared.web.pages import show
        from games.tally import store

        blueprint = Blueprint("tally", __name__, url_prefix="/tally")

        @blueprint.get("")
        def page():
            return show("tally/page.html")

        @blueprint.post("")
        def add():
            store.add(db(), progress_owner())
            return redirect("/", 303)

        PAGES = Pages(
            [blueprint],
            lambda: Card("/tally", "Tally stick", "Tally", "Cut a notch.", "tally/_card.svg"),
            news=lambda limit: [News(now(), "", "A new notch", "/") for _ in store.cutters(db())],
            achievements=lambda player: [
                Achievement("", f"Notches: {store.cutters(db()).count(player.id)}", "/tally")
            ],
        )
    """,
    "games/tally/cli.py": """
        import click
        from games.shared.terminal import database, say
        from games.tally import store

        @click.command()
        def tally():
            say("|" * len(store.cutters(database())))
    """,
    "templates/tally/_card.svg": '<svg viewBox="0 0 160 120"></svg>',
    "templates/tally/page.html": """
        {% extends layout %}
        {% block main %}
        <form method="post">{{ csrf_field() }}<button>Cut</button></form>
        {% endblock %}
    """,
    "migrations/versions/9999_tally.py": f"""
        import sqlalchemy as sa
        from alembic import op

        revision, down_revision = "9999", "{revisions()[-1]}"

        def upgrade():
            key = sa.Column("id", sa.Integer, primary_key=True)
            op.create_table("notch", key, sa.Column("player_id", sa.Integer))
    """,
}


def test_a_new_game_is_its_own_files_and_one_name_in_the_list(sqlite_family, tmp_path):
    project = tmp_path / "project"
    for folder in ("games", "migrations", "starters", "static", "templates"):
        copy_code(ROOT / folder, project / folder)
    for name, text in NEW_FILES.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(dedent(text), "utf-8")
    with (project / "games/box.py").open("a") as box:
        box.write("from games import tally\nGAMES.append(tally.GAME)\n")

    server = Server(sqlite_family.environment, cwd=project).start()
    try:
        child = Browser(server.url).open("/").click("Tally stick").click("Cut")
        assert "A new notch" in child.text(".news")
        assert "Tally" in child.text("header nav")
        assert "Notches: 1" in child.take_the_name("Sam").open("/players/me").text()
    finally:
        server.kill()

    command = [sys.executable, "-m", "games", "tally"]
    environment = {**os.environ, **sqlite_family.environment}
    assert subprocess.check_output(command, cwd=project, env=environment, text=True) == "|\n"
