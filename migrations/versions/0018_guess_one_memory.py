"""Guess: every starter tree, in every language, becomes a view of one memory.

Only what the family did is carried over. The next start stores the rest from the starters' text,
which is read here just to learn the key that each old thing and question now has.
"""

import hashlib
import heapq
import json
import re
import secrets
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import chain, count
from typing import Any

import sqlalchemy as sa
from alembic import op

from games.guess.core.engine.wording import question_key, thing_key
from games.guess.starters.engine.world import World, packaged_world

revision = "0018"
down_revision = "0017"

Row = dict[str, Any]
WHOLE = "anything"
OF_A_THING = ("guess", "kind", "bigger", "smaller")
OF_A_QUESTION = ("ask", "opposite", "hint")
TAKING_AWAY = ("Forget", "MergeThings")
BY_TREE = ["evidence", "change", "given", "photo", "finished_round", "sticker", "mystery"]
BY_TREE += ["daily_secret", "node", "thing", "question", "given_edition"]


def upgrade() -> None:
    db = op.get_bind()
    (schema := sa.MetaData()).reflect(db)
    tree, edition = schema.tables["tree"], schema.tables["given_edition"]
    rows = sa.select(tree, edition.c.packed, edition.c.language.label("words")).join(edition)
    copies = [dict(row) for row in db.execute(rows.order_by(tree.c.id)).mappings()]
    erased = db.scalars(sa.text("SELECT starter FROM erased_starter")).all()
    if copies or erased:
        Joining(db, schema.tables, packaged_world(), copies).write(erased)
    # Ids have changed their meaning, so every open page is out of date.
    db.execute(schema.tables["family"].update().values(epoch=secrets.token_hex(4)))
    db.execute(schema.tables["receipt"].update().values(address=None))
    if db.dialect.name == "postgresql":  # A table whose checks are waiting cannot be altered.
        op.execute("SET CONSTRAINTS ALL IMMEDIATE")
        op.execute("SET CONSTRAINTS ALL DEFERRED")
    op.drop_table("given_edition")
    op.drop_table("erased_starter")


def _label(name: str) -> tuple[str, bool]:
    """The capital keeps the cat called Tiger from being taken for a tiger."""
    return thing_key(name), name[0].isupper()


def _mark(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()[:12]


class Joining:
    def __init__(self, db: sa.Connection, tables: Any, world: World, trees: list[Row]) -> None:
        self.db, self.tables, self.world, self.ids = db, tables, world, count(1)
        self.shipped = {thing.source: thing for thing in world.tree.things.values()}
        # The new rows. These two are by key if they are shipped, and else by what identifies them.
        self.things: dict[object, Row] = {}
        self.questions: dict[object, Row] = {
            it.source: {
                "id": next(self.ids),
                "text": it.text,
                "column": it.column,
                "source": it.source,
            }
            | {"place": it.column, "emoji": "", "clarity": 2, "agreed": 0, "disputed": 0}
            for it in world.tree.questions.values()
        }
        self.copies = [Copy(self, tree) for tree in trees]

    def shipped_thing(self, key: str) -> Row:
        if key not in self.things:
            it = self.shipped[key]
            row = {"id": next(self.ids), "name": it.name, "source": key, "place": 0, "plays": 0}
            row |= {"emoji": "", "other_names": "", "fame": 1, "table": b"", "kind_of": None}
            self.things[key] = row | {"photo": "", "subjects": "\n".join(it.subjects)}
        return self.things[key]

    def write(self, erased: Iterable[str]) -> None:
        trees = self.trees({WHOLE, *erased, *(copy.starter for copy in self.copies)})
        root = trees[WHOLE]["id"]
        for copy in self.copies:
            copy.shown_in = trees[copy.starter]["id"]
        lines = self.history(trees, erased)
        rows: dict[str, list[Row]] = defaultdict(list)
        for copy in self.copies:
            for name, moved in copy.other_rows(root, len(lines)).items():
                rows[name] += moved
        self.move_challenges()
        marks = [
            {"mark": _mark(f"key {key}")} for key in {k for c in self.copies for k in c.erased()}
        ]
        lessons = [lesson for copy in self.copies for lesson in copy.given_lessons()]
        for copy in self.copies:
            copy.finish_its_things()

        old = [copy.tree["id"] for copy in self.copies]
        for name in BY_TREE:
            self.db.execute(self.tables[name].delete().where(self.tables[name].c.tree_id.in_(old)))
        tree = self.tables["tree"]
        self.db.execute(
            tree.delete().where(tree.c.id.in_({*old} - {it["id"] for it in trees.values()}))
        )
        shared = {"world_id": root, "has_table": True, "language": "en", "guess_sentence": ""}
        shared |= {
            "first_words": {"en": ["", ""]},
            "last_id": next(self.ids),
            "last_line": len(lines),
        }
        shared["children_may"] = min((copy.tree["children_may"] for copy in self.copies), default=2)
        for it in trees.values():
            self.db.execute(tree.update().filter_by(id=it["id"]).values(**it, **shared))

        blank = {"tree_id": root, "subjects": "", "names": ""}
        self.insert("thing", [blank | row for row in self.things.values()])
        self.insert("question", [blank | row for row in self.questions.values()])
        self.insert("change", [line | {"tree_id": root} for line in lines])
        self.insert(
            "given", [{"tree_id": root, "nodes": b"", "lessons": lessons, "corrections": []}]
        )
        self.insert("erased_thing", marks)
        for name, moved in rows.items():
            self.insert(name, _one_for_each_key(self.tables[name], moved))

    def insert(self, name: str, rows: list[Row]) -> None:
        columns = [each.name for each in self.tables[name].c if each.name != "translations"]
        if rows:
            self.db.execute(
                self.tables[name].insert(), [{c: row[c] for c in columns} for row in rows]
            )

    def trees(self, starters: set[str]) -> dict[str, Row]:
        """A starter's oldest tree stands for it, and takes the plain address if that is free."""
        tree, found = self.tables["tree"], {}
        taken = set(self.db.scalars(sa.select(tree.c.slug)))
        for starter in (each for each in self.world.titles if each in starters):
            theirs = [copy.tree for copy in self.copies if copy.starter == starter]
            slugs = chain([starter], (f"{starter}-{number}" for number in count(2)))
            slug = next(
                it for it in slugs if it not in taken or it in [t["slug"] for t in theirs[:1]]
            )
            new = {"name": "", "slug": slug, "archived": False, "revision": "", "last_id": 0}
            id = (
                theirs[0]["id"]
                if theirs
                else self.db.scalar(tree.insert().values(new).returning(tree.c.id))
            )
            found[starter] = {
                "id": id,
                "slug": slug,
                "starter": starter,
                "name": "",
                "archived": False,
            }
        return found

    def history(self, trees: dict[str, Row], erased: Iterable[str]) -> list[Row]:
        """All the histories become one, in which the newer of two changes wins."""
        lines = list(heapq.merge(*(copy.lines() for copy in self.copies), key=lambda it: it["at"]))
        last_changed_in = {it["thing_id"]: it["copy"] for it in lines if it["is_on"]}
        for line in [it for it in lines if it["is_on"] and it["kind"] in TAKING_AWAY]:
            if last_changed_in[line["thing_id"]] is not line["copy"]:
                line["is_on"] = False
                put_back = _new_line(line["shown_in"], "Switch", {"on": False})
                put_back |= {"is_on": None, "switches": line["line"], "copy": line["copy"]}
                lines.append(put_back | {"thing_id": line["thing_id"]})
        for starter, tree in trees.items():
            theirs = [copy.tree["archived"] for copy in self.copies if copy.starter == starter]
            tree["archived"] = all(theirs) if theirs else starter in erased
            if tree["archived"] and len(theirs) != 1:
                lines.append(_new_line(tree["id"], "Archive", {"archived": True}))
            for line in lines:
                if (line["kind"], line["shown_in"], line["is_on"]) == (
                    "RenameTree",
                    tree["id"],
                    True,
                ):
                    tree["name"] = line["fields"]["name"]
        lines += self.merges(lines)

        numbers = {(it.get("copy"), it.get("line")): at for at, it in enumerate(lines, 1)}
        return [
            it | {"line": at, "switches": it["switches"] and numbers[it["copy"], it["switches"]]}
            for at, it in enumerate(lines, 1)
        ]

    def merges(self, lines: list[Row]) -> list[Row]:
        """A thing that was taught in two starters, or that Parlour now ships, is one thing."""
        away = {it["thing_id"] for it in lines if it["is_on"] and it["kind"] in TAKING_AWAY}
        taught = [it for it in lines if it["is_on"] and it["fields"].get("is_new")]
        names = {row["id"]: row["name"] for row in self.things.values() if not row["source"]}
        renames = (it for it in lines if it["is_on"] and it["kind"] == "Rename")
        names |= {
            it["thing_id"]: it["fields"]["name"]
            for it in renames
            if it["thing_id"] in names and it["fields"]["name"]
        }
        merges, first = [], dict[object, Row]()
        for line in (it for it in taught if it["thing_id"] in names.keys() - away):
            label, copy = _label(names[line["thing_id"]]), line["copy"]
            earlier = first.setdefault(label, line)
            key = copy.lacks.get(label)
            into = self.shipped_thing(key)["id"] if key else earlier["thing_id"]
            if into not in away and (key or earlier["copy"] is not copy):
                fields = {"thing": line["thing_id"], "into": into}
                merges.append(_new_line(line["shown_in"], "MergeThings", fields))
        return merges

    def move_challenges(self) -> None:
        """A task is a tree and then a thing, or 0, or a round."""
        table, copies = self.tables["challenge"], {str(it.tree["id"]): it for it in self.copies}
        ours = table.select().where(table.c.game.in_(["guess", "guess-plan", "lesson"]))
        for challenge in self.db.execute(ours).all():
            tree, task = challenge.task.split()
            if copy := copies.get(tree):
                task = (
                    copy.round(task) if challenge.game == "lesson" else copy.thing(int(task)) or 0
                )
                moved = table.update().filter_by(id=challenge.id)
                self.db.execute(moved.values(task=f"{copy.shown_in} {task}"))


class Copy:
    """One old starter tree. Asking for the new id of a thing or a question carries that over."""

    def __init__(self, joining: Joining, tree: Row) -> None:
        self.joining, self.tree, self.starter, self.shown_in = joining, tree, tree["starter"], 0
        self.things = {row["id"]: row for row in self.rows("thing")}
        self.questions = {row["id"]: row for row in self.rows("question")}
        self.edition = json.loads(zlib.decompress(tree["packed"]))
        self.carried: dict[int, Row] = {}

        # Release 1.0 had names in place of keys, and a key changes with a thing's English name.
        world, words = joining.world, tree["words"]
        ours = {key: it for key, it in joining.shipped.items() if self.starter in it.subjects}
        self.keys = {
            id: it["source"] for id, it in self.things.items() if it["source"] in joining.shipped
        }
        for names_of in (lambda it: [it.name]), (lambda it: it.other_names):
            left = ours.keys() - self.keys.values()
            by_name = {thing_key(name): key for key in sorted(left) for name in names_of(ours[key])}
            for id, it in self.things.items():
                if (
                    id not in self.keys
                    and it["source"]
                    and (key := by_name.pop(thing_key(it["source"]), None))
                ):
                    self.keys[id] = key
        self.lacks = {
            _label(name): key
            for key in sorted(ours.keys() - self.keys.values())
            for name in world.names[key].get(words) or (ours[key].name, *ours[key].other_names)
        }
        self.wordings = {
            question_key(text): it.source
            for it in world.tree.questions.values()
            for text in (it.text, *world.wordings[it.source].get(words, {}).values())
        }

    def rows(self, name: str) -> list[Row]:
        query = self.joining.tables[name].select().filter_by(tree_id=self.tree["id"])
        return [dict(row) for row in self.joining.db.execute(query).mappings()]

    def thing(self, id: int | None) -> int | None:
        if not (old := self.things.get(id or 0)):
            return None
        if old["id"] not in self.carried:
            things = self.joining.things
            if key := self.keys.get(old["id"]):
                row = self.joining.shipped_thing(key)
            else:  # It is the family's now, whether they taught it or we no longer ship it.
                identity = ("retired", thing_key(old["source"])) if old["source"] else (self, id)
                row = things.setdefault(identity, self.own_row(old))
                row["subjects"] += f"\n{self.starter}"
            row["plays"] += old["plays"]
            row["photo"] = row["photo"] or old["photo"]
            self.carried[old["id"]] = row
        return int(self.carried[old["id"]]["id"])

    def own_row(self, old: Row) -> Row:
        table = bytearray(len(self.joining.world.tree.questions) if any(old["table"]) else 0)
        for it in self.questions.values() if table else ():
            if it["column"] is not None and (key := self.key_of_question(it)):
                cell = old["table"][it["column"] : it["column"] + 1] or b"\0"
                table[self.joining.questions[key]["column"]] = cell[0]
        row: Row = old | {"id": next(self.joining.ids), "source": "", "plays": 0, "subjects": WHOLE}
        row["place"] = old["place"] and len(self.joining.shipped) + row["id"]
        del row["tree_id"]
        return row | {"table": bytes(table), "kind_of": None}

    def key_of_question(self, old: Row) -> str | None:
        if old["source"] in self.joining.world.wordings:
            return str(old["source"])
        return self.wordings.get(question_key(old["text"]))

    def question(self, id: int | None) -> int | None:
        if not (old := self.questions.get(id or 0)):
            return None
        questions = self.joining.questions
        identity = self.key_of_question(old) or ("own", question_key(old["text"]))
        if identity not in questions:
            questions[identity] = old | {"id": next(self.joining.ids), "source": "", "column": None}
            questions[identity] |= {"agreed": 0, "disputed": 0}
            del questions[identity]["tree_id"]
        for counted in "agreed", "disputed":
            questions[identity][counted] += old[counted]
            old[counted] = 0
        return int(questions[identity]["id"])

    def answers(self, pairs: Iterable[Any], new_id: Callable[[int], int | None]) -> list[Any]:
        return [(new, answer) for id, answer in pairs if (new := new_id(id))]

    def lines(self) -> list[Row]:
        lines, its_own = [], sum(it.starter == self.starter for it in self.joining.copies) == 1
        notes = set()
        for line in sorted(self.rows("change"), key=lambda line: line["line"]):
            kind, fields = line["kind"], line["fields"]
            line |= {
                "copy": self,
                "shown_in": self.shown_in,
                "thing_id": self.thing(line["thing_id"]),
            }
            # A starter has no language of its own now, and one of its trees cannot hide them all.
            if (
                kind == "SetLanguage"
                or (kind == "Archive" and not its_own)
                or line["switches"] in notes
            ):
                notes.add(line["line"])
                said = {True: "archive", False: "restore", None: "changed"}[fields.get("archived")]
                line |= {"kind": said, "fields": {}, "is_on": None, "switches": None}
            elif kind != "start":
                line["fields"] = self.fields(kind, fields)
            if kind != "start":
                lines += [line, *self.own_name(line, fields)]
        return lines

    def fields(self, kind: str, old: Row) -> Row:
        new = dict(old)
        for name in sorted(old.keys() & {"thing", "rival", "of", "into", "question"}):
            is_question = name == "question" or kind == "MergeQuestions"
            new[name] = (self.question if is_question else self.thing)(old[name])
        if "answers" in old:
            new["answers"] = self.answers(old["answers"], self.question)
        if "mentions" in old:
            new["mentions"] = [
                [r, w, self.thing(t), self.question(q)] for r, w, t, q in old["mentions"]
            ]
        if kind == "Swap":
            new["things"] = self.answers(old["things"], self.thing)
            new["leaves"] = [(self.leaf(leaf), answer) for leaf, answer in old["leaves"]]
        if old.get("leaf"):
            new["leaf"] = self.leaf(old["leaf"])
        if kind == "Teach":
            new["subject"] = self.starter
            new["asks_anew"] = old["asks_anew"] and not self.key_of_question(
                self.questions[old["question"]]
            )
            if old["is_new"] and self.starter == WHOLE and old["rival"]:
                self.carried[old["thing"]]["subjects"] += (
                    "\n" + self.carried[old["rival"]]["subjects"]
                )
        return new

    def leaf(self, id: int) -> int:
        """A swap or a cut names a lesson by its leaf, which must differ from other trees'."""
        return id * len(self.joining.copies) + self.joining.copies.index(self)

    def own_name(self, line: Row, old: Row) -> list[Row]:
        """An update made one thing of a taught one and a shipped one, with the family's name."""
        if not old.get("is_new") or old["thing"] not in self.keys:
            return []
        thing = self.things[old["thing"]]
        given = [it for it in self.edition["things"] if it["source"] == thing["source"]]
        fields = {
            c: thing[c] if thing[c] and all(thing[c] != it[c] for it in given) else None
            for c in ("name", "emoji")
        }
        if not any(fields.values()):
            return []
        rename = _new_line(self.shown_in, "Rename", {"thing": line["thing_id"], **fields})
        return [rename | {"copy": self, **{it: line[it] for it in ("at", "player_id", "who")}}]

    def other_rows(self, root: int, last_line: int) -> dict[str, list[Row]]:
        moved: dict[str, list[Row]] = {}
        for name in "evidence", "photo", "finished_round", "sticker", "mystery", "daily_secret":
            tree = self.shown_in if name in ("mystery", "daily_secret") else root
            rows = (row | {"thing_id": self.thing(row["thing_id"])} for row in self.rows(name))
            ours = {"tree_id": tree, "shown_in": self.shown_in, "line": last_line}
            moved[name] = [row | ours for row in rows if row["thing_id"]]
        for row in moved["evidence"]:
            row["question_id"] = self.question(row["question_id"])
        for row in moved["daily_secret"]:
            shipped = (it for it in row["answers"] if it[0] in self.questions)
            row["answers"] = self.answers(shipped, self.question)
        for row in moved["mystery"]:
            row["clues"] = [
                [action, self.subject(action, id), it] for action, id, it in row["clues"]
            ]
        return moved

    def subject(self, action: str, id: int) -> int:
        if action in OF_A_THING + OF_A_QUESTION:
            return (self.thing if action in OF_A_THING else self.question)(id) or 0
        return id

    def round(self, text: str) -> str:
        token, *moves = text.split("-")
        written = [token.partition(".")[0]]
        for move in moves:
            if found := re.fullmatch(r"(?:\d+\.)?(\d+)([ynuxw])", move):
                id = (self.thing if found[2] in "xw" else self.question)(int(found[1]))
                written += [f"{id}{found[2]}"] if id else []
            else:
                written.append(move)
        return "-".join(written)

    def given_lessons(self) -> list[Any]:
        """These are lessons whose lines could no longer be put back."""
        return [
            [
                self.thing(thing),
                self.answers(answers, self.question),
                self.question(asked),
                self.thing(rival),
                *rest,
            ]
            for row in self.rows("given")
            for thing, answers, asked, rival, *rest in row["lessons"]
        ]

    def erased(self) -> list[str]:
        marks = set(self.edition.get("erased", ()))
        lacking = (self.joining.shipped[key] for key in {*self.lacks.values()})
        return [it.source for it in lacking if {_mark(f"key {it.source}"), _mark(it.name)} & marks]

    def finish_its_things(self) -> None:
        for id, old in self.things.items():
            if old["plays"] or not old["source"]:
                self.thing(id)
        for id, old in self.questions.items():
            if old["agreed"] or old["disputed"]:
                self.question(id)
        waiting = [id for id in self.carried if id not in self.keys]
        while waiting:
            old = self.things[id := waiting.pop()]
            if (
                kind := old["kind_of"]
            ) in self.things.keys() - self.carried.keys() - self.keys.keys():
                waiting.append(kind)
            row = self.carried[id]
            row["kind_of"] = self.thing(kind)
            row["subjects"] = "\n".join(dict.fromkeys(row["subjects"].split("\n")))


def _new_line(shown_in: int, kind: str, fields: Row) -> Row:
    line = {"kind": kind, "fields": fields, "thing_id": fields.get("thing"), "shown_in": shown_in}
    line |= {"at": datetime.now(UTC).replace(tzinfo=None), "player_id": None, "who": ""}
    return line | {"is_on": True, "switches": None}


def _one_for_each_key(table: sa.Table, rows: list[Row]) -> list[Row]:
    """Votes add up, a gold sticker stays gold, and otherwise the latest row stands."""
    kept: dict[object, Row] = {}
    for row in sorted(rows, key=lambda row: row.get("at") or datetime.min):  # noqa: DTZ901
        key = tuple(row[column.name] for column in table.primary_key)
        if earlier := kept.get(key):
            row |= {it: row[it] + earlier[it] for it in ("yes", "no") if it in row}
            row |= {it: row[it] or earlier[it] for it in ("shiny",) if it in row}
        kept[key] = row
    return list(kept.values())
