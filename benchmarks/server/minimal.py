"""The peer: the least that Flask and the ORM can do, on Parlour's server and database settings."""

import sys

from flask import Flask
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

from games.server.process import serve_wsgi
from games.shared.database.engine import connect, database_url
from games.shared.settings import Settings


class Base(DeclarativeBase):
    pass


class Line(Base):
    __tablename__ = "line"

    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


def create_app() -> Flask:
    engine = connect(database_url(Settings.from_environment()))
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
    serve_wsgi(create_app, "127.0.0.1", port=int(sys.argv[-1]), workers=1)
