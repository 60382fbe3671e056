"""Guess: languages, rights, other names, tables apart from votes, and history as values."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_ARTICLE = re.compile("(?:eine?|der|die|das|un[ae]?|el|l[ae]s?|los|du|des|de la) ")
_UNDO_FIELDS = {"keepsake": "removed", "cuttings": "pruned", "facts": "votes"}


def _text(name: str, default: str = "") -> sa.Column[Any]:
    return sa.Column(name, sa.String, nullable=False, server_default=default)


def _number(name: str, default: int) -> sa.Column[Any]:
    return sa.Column(name, sa.Integer, nullable=False, server_default=str(default))


def upgrade() -> None:
    added = {
        "tree": [
            _text("language", "en"),
            *map(_text, ("guess_sentence", "starter", "edition")),
            _number("room", 0),
            _number("children_may", 2),
        ],
        "thing": [
            *map(_text, ("other_names", "other_keys", "source", "photo")),
            _number("fame", 1),
            sa.Column("table", sa.LargeBinary),
        ],
        "question": [
            *map(_text, ("emoji", "source")),
            sa.Column("column", sa.Integer),
            _number("clarity", 2),
            _number("agreed", 0),
            _number("disputed", 0),
        ],
        "lesson": [sa.Column("mentions", sa.JSON, nullable=False, server_default="[]")],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)

    op.execute(sa.table("thing", sa.column("table", sa.LargeBinary)).update().values(table=b""))
    with op.batch_alter_table("thing") as thing:
        thing.alter_column("table", nullable=False)
        thing.drop_constraint(op.f("uq_thing_key_tree_id"), type_="unique")
        thing.create_index("ix_thing_key", ["key", "tree_id"])

    for table in ("lesson", "finished_round"):
        with op.batch_alter_table(table) as batch:
            batch.add_column(sa.Column("player_id", sa.Integer))
            batch.create_foreign_key(op.f(f"fk_{table}_player_id"), "player", ["player_id"], ["id"])
            batch.create_index(f"ix_{table}_player_id", ["player_id"])
    _find_players()
    _take_articles_from_keys()
    _rename_undo_fields()
    if op.get_bind().dialect.name == "postgresql":
        # A later migration could not alter a table whose checks are still waiting.
        op.execute("SET CONSTRAINTS ALL IMMEDIATE")
        op.execute("SET CONSTRAINTS ALL DEFERRED")


def _find_players() -> None:
    """`who` is a picture, a space and a name. The picture may have been changed since."""
    connection = op.get_bind()
    players = connection.execute(sa.text("SELECT name, id FROM player WHERE name <> ''"))
    ids: dict[str, int] = dict(players.all())
    for table in ("lesson", "finished_round"):
        link = sa.text(f"UPDATE {table} SET player_id = :player, who = '' WHERE who = :who")
        for who in connection.scalars(sa.text(f"SELECT DISTINCT who FROM {table}")).all():
            if player := ids.get(who.partition(" ")[2]):
                connection.execute(link, {"player": player, "who": who})


def _take_articles_from_keys() -> None:
    """So that "Katze" finds "eine Katze", as "cat" finds "a cat"."""
    connection = op.get_bind()
    rekey = sa.text('UPDATE thing SET "key" = :key WHERE tree_id = :tree AND id = :id')
    things = connection.execute(sa.text('SELECT tree_id, id, name, "key" FROM thing')).all()
    for tree, thing, name, key in things:
        if elided := re.match(r"(?:de )?l(?=['’]\w)", name, re.IGNORECASE):
            connection.execute(rekey, {"key": key[elided.end() :], "tree": tree, "id": thing})
        elif article := _ARTICLE.match(key):
            connection.execute(rekey, {"key": key[article.end() :], "tree": tree, "id": thing})


def _rename_undo_fields() -> None:
    connection = op.get_bind()
    lesson = sa.table("lesson", sa.column("tree_id"), sa.column("id"), sa.column("undo", sa.JSON))
    for tree, line, undo in connection.execute(lesson.select()).all():
        if undo and undo["kind"] in ("remember", "regraft", "split things"):
            if "cutting" in undo:
                undo["cuttings"] = [undo.pop("cutting")]
            this_line = lesson.update().where(lesson.c.tree_id == tree, lesson.c.id == line)
            connection.execute(this_line.values(undo=_renamed(undo)))


def _renamed(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        _UNDO_FIELDS.get(name, name): _renamed(value) if isinstance(value, dict) else value
        for name, value in fields.items()
    }
