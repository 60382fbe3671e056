"""The peer: the least that Flask and the ORM can do, on Parlour's server and database settings."""

import sys
from dataclasses import replace

from flask import Flask
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

from games.server.http import HttpServer
from games.server.port import listen
from games.shared.database.engine import connect, database_url
from games.shared.settings import Settings


class Base(DeclarativeBase):
    pass


class Line(Base):
    __tablename__ = "line"

    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


def create_app(settings: Settings) -> Flask:
    settings.default_database.touch()
    engine = connect(database_url(settings))
    Base.metadata.create_all(engine)
    with Session(engine) as session:
        session.connection().exec_driver_sql("PRAGMA journal_mode = WAL")
        session.add(Line(id=1, text="Can it fly?"))
        session.commit()
    app = Flask(__name__)
    template = app.jinja_env.from_string("<p>{{ text }}</p>")

    @app.get("/<int:line>")
    def read(line: int) -> str:
        with Session(engine) as session:
            return template.render(text=session.get_one(Line, line).text)

    @app.post("/<int:line>")
    def write(line: int) -> str:
        with Session(engine) as session, session.begin():
            text = session.get_one(Line, line).text
            session.add(Line(text=text))
        return template.render(text=text)

    return app


if __name__ == "__main__":
    settings = replace(Settings.from_environment(), port=int(sys.argv[-1]))
    server = HttpServer(create_app(settings), listen(settings))
    while True:
        server.step()
