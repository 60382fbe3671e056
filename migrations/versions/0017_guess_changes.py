"""Guess: each tree's history becomes changes that are on or off.

Until now a change was written into the tree's own rows, and its line kept the way to undo it. So
each history is undone here, from the newest line back. That gives what the tree started with, and
shows on the way what each line did.
"""

import struct
import zlib
from collections import defaultdict
from copy import deepcopy
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

from games.guess.core.engine.tree import Node, Question, Thing, Tree, Votes
from games.guess.files.engine.older_saves import with_lessons_from_nodes

revision = "0017"
down_revision = "0016"

Row = dict[str, Any]
Change = tuple[str, Row] | None  # Its kind and its fields, or None for a line that stays a note.

BLANK, NO, MOST_NO, LEAST_YES, YES, LESSON_VOTES = 0, 1, 40, 62, 101, 3
QUESTION = ("text", "emoji", "column", "clarity", "agreed", "disputed", "source")


def upgrade() -> None:
    db = op.get_bind()
    (schema := sa.MetaData()).reflect(db)
    for tree in db.execute(schema.tables["tree"].select()).mappings().all():
        past = Past(db, schema.tables, dict(tree))
        past.keep_the_dailies()
        past.write(past.undo_history())
    op.execute("UPDATE finished_round SET shown_in = tree_id")
    if db.dialect.name == "postgresql":  # A table whose checks are waiting cannot be altered.
        op.execute("SET CONSTRAINTS ALL IMMEDIATE")
        op.execute("SET CONSTRAINTS ALL DEFERRED")
    op.drop_table("lesson")


class Nodes:
    """Each is a list of its parent, branch, question and thing."""

    def __init__(self, rows: list[Row]) -> None:
        columns = "parent_id", "branch", "question_id", "thing_id"
        self.all: dict[int, list[Any]] = {row["id"]: [*map(row.get, columns)] for row in rows}
        self.at = {(node[0], node[1]): id for id, node in self.all.items()}

    def put(self, id: int, parent: int | None, branch: bool | None, *holds: int | None) -> None:
        self.all[id] = [parent, branch, *(holds or self.all[id][2:])]
        self.at[parent, branch] = id

    def way_to(self, id: int) -> list[tuple[int, bool]]:
        way = []
        while (parent := self.all[id][0]) is not None:
            way.append((self.all[parent][2], self.all[id][1]))
            id = parent
        return way[::-1]

    def leaves_below(self, id: int) -> list[int]:
        leaves, waiting = [], [id]
        while waiting:
            if self.all[id := waiting.pop()][3]:
                leaves.append(id)
            else:
                waiting += self.at[id, True], self.at[id, False]
        return leaves

    def prune(self, leaf: int) -> None:
        parent, branch, *_ = self.all.pop(leaf)
        if parent is not None:
            self.put(self.at[parent, not branch], *self.all.pop(parent)[:2])

    def regraft(self, leaf: int, thing: int, forks: list[list[Any]]) -> None:
        """Its forks come nearest first: id, version, question, text, answer and opposite."""
        if not self.all:
            self.put(leaf, None, None, None, thing)
        for fork, _, question, _, answer, opposite in forks if leaf not in self.all else ():
            if opposite in self.all and fork not in self.all:
                self.put(fork, *self.all[opposite][:2], question, None)
                self.put(opposite, fork, not answer)
                self.put(leaf, fork, answer, None, thing)
                return


class Past:
    """One tree, going back in time. A method for each kind of undo returns its line's change."""

    def __init__(self, db: sa.Connection, tables: Any, tree: Row) -> None:
        self.db, self.tables, self.tree = db, tables, tree
        self.things = {row["id"]: row for row in self.rows("thing")}
        self.questions = {row["id"]: row for row in self.rows("question")}
        self.votes: dict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0])
        for row in self.rows("evidence"):
            self.votes[row["thing_id"], row["question_id"]] = [row["yes"], row["no"]]
        self.nodes = Nodes(self.rows("node"))
        self.has_table = any(any(thing["table"]) for thing in self.things.values())

        self.present_things, self.present_nodes = set(self.things), deepcopy(self.nodes)
        self.taught_things, self.taught_questions = set[int](), set[int]()
        self.merged_forks: dict[int, int] = {}
        self.adrift: dict[int, tuple[int, list[list[Any]]]] = {}  # Leaves with nowhere to go back.

    def rows(self, table: str) -> list[Row]:
        query = self.tables[table].select().filter_by(tree_id=self.tree["id"])
        return [dict(row) for row in self.db.execute(query).mappings()]

    def keep_the_dailies(self) -> None:
        """Release 2.0 kept only the latest day's animal. An earlier one is known by its players."""
        daily = self.tables["daily_secret"]
        days = set(self.db.scalars(sa.select(daily.c.day)))
        for go in sorted(self.rows("mystery"), key=lambda go: go["at"]):
            thing = self.things.get(go["thing_id"])
            if go["day"] and not go["challenge_id"] and go["day"] not in days and thing:
                cells = {id: _cell(thing, it["column"]) for id, it in self.questions.items()}
                sure = (
                    (id, it) for id, it in cells.items() if 0 < it <= MOST_NO or it >= LEAST_YES
                )
                answers = [(id, cell >= LEAST_YES) for id, cell in sure]
                new = {"day": go["day"], "thing_id": thing["id"], "answers": answers}
                self.db.execute(daily.insert().values(tree_id=self.tree["id"], **new))
                days.add(go["day"])

    def undo_history(self) -> list[Row]:
        lines = sorted(self.rows("lesson"), key=lambda line: line["id"])
        changes = {}
        for line in reversed(lines):
            undo = line["undo"] or {"kind": ""}
            if method := getattr(self, "undo_" + undo["kind"].replace(" ", "_"), None):
                changes[line["id"]] = method(line, undo)

        rows: dict[int, Row] = {}
        for line in lines:
            row = rows[line["id"]] = self.new_line(line["id"], line["kind"], {}, line["thing_id"])
            row |= {column: line[column] for column in ("at", "player_id", "who")}
            earlier = rows.get(line["puts_back"], {})
            first = rows.get(earlier.get("switches") or 0, earlier)
            if first.get("is_on") is not None:
                first["is_on"] = not first["is_on"]
                row |= {"kind": "Switch", "fields": {"on": first["is_on"]}}
                row |= {"switches": first["line"], "thing_id": first["thing_id"]}
            elif change := changes.get(line["id"]):
                row |= {"kind": change[0], "fields": change[1], "is_on": True}
                row["thing_id"] = change[1].get("thing")
            elif line["kind"] != "start":
                row["fields"] = {"mentions": line["mentions"], "summary": line["summary"]}
        return self.with_the_same_things([*rows.values()])

    def new_line(self, number: int, kind: str, fields: Row, thing: int | None) -> Row:
        line = {"line": number, "kind": kind, "fields": fields, "thing_id": thing}
        line |= {"at": datetime.now(UTC).replace(tzinfo=None), "player_id": None, "who": ""}
        return line | {"is_on": None, "switches": None, "shown_in": self.tree["id"]}

    def with_the_same_things(self, lines: list[Row]) -> list[Row]:
        """Putting back a lesson used to take away whatever its leaf showed, and no more."""
        on = {(line["kind"], line["thing_id"]) for line in lines if line["is_on"]}
        for id in self.things:
            is_untaught = id in self.taught_things and ("Teach", id) not in on
            is_away = is_untaught or ("Forget", id) in on or ("MergeThings", id) in on
            if id in self.present_things and is_untaught:
                self.taught_things.remove(id)
            elif id not in self.present_things and not is_away:
                self.tree["last_id"] += 1
                forget = self.new_line(self.tree["last_id"], "Forget", {"thing": id}, id)
                lines.append(forget | {"is_on": True})
        return lines

    def undo_cut(self, line: Row, undo: Row) -> Change:
        """The line gave a thing a leaf."""
        leaf, nodes = undo["leaf"], self.nodes
        if leaf in nodes.all:
            (parent, branch, _, thing), way = nodes.all[leaf], nodes.way_to(leaf)
            rival = parent and nodes.all[nodes.at[parent, not branch]][3]
            nodes.prune(leaf)
        else:
            thing, forks = self.adrift.pop(leaf, (line["thing_id"], []))
            way, rival = [(fork[2], fork[4]) for fork in reversed(forks)], None
        if not line["kind"].startswith("teach") or thing not in self.things:
            return None

        is_new = "way" not in line["kind"] and "another way to find" not in line["summary"]
        question = way[-1][0] if way else None
        asks_anew = bool(question and question > leaf and not self.questions[question]["source"])
        self.taught_things |= {thing} if is_new and not self.things[thing]["source"] else set()
        self.taught_questions |= {question} if question and asks_anew else set()
        answers, assumed = self.answers_of_lesson(thing, way[:-1], is_new=is_new)
        return "Teach", {
            "thing": thing,
            "answers": [*(answers | dict(way[-1:])).items()],
            "question": question,
            "rival": rival if rival != thing else None,
            "as_a_kind": is_new and self.things[thing]["kind_of"] is not None,
            "leaf": leaf,
            "assumed": [*assumed.items()],
            "is_new": is_new,
            "asks_anew": asks_anew,
        }

    def answers_of_lesson(
        self, thing: int, way: list[tuple[int, bool]], *, is_new: bool
    ) -> tuple[dict[int, bool], dict[int, bool]]:
        """Its round left a vote for each answer, and none for Not sure."""
        voted = {q: a for q, a in way if self.votes.get((thing, q), (0, 0))[not a]}
        if not self.has_table:
            return voted, {q: a for q, a in way if q not in voted}
        answers = {q: a for q, a in way if q in voted or self.questions[q]["column"] is None}
        for question, it in self.questions.items() if is_new else ():
            votes = self.votes.get((thing, question), [0, 0])
            if it["column"] is not None and abs(votes[0] - votes[1]) > 1:
                answers[question] = said = votes[0] > votes[1]
                # The lesson itself now counts for these.
                votes[not said] -= LESSON_VOTES if votes[not said] > LESSON_VOTES else 0
        return answers, {}

    def undo_remember(self, _line: Row, undo: Row) -> Change:
        thing = undo["removed"]["id"]
        self.bring_back(undo)
        self.regraft(undo, lambda _leaf: thing)
        return "Forget", {"thing": thing}

    def undo_forget(self, _line: Row, undo: Row) -> Change:
        """The line that forgot it will give it the leaves that it had then."""
        for leaf in [id for id, node in self.nodes.all.items() if node[3] == undo["thing"]]:
            self.nodes.prune(leaf)
        return None

    def undo_regraft(self, _line: Row, undo: Row) -> Change:
        self.regraft(undo, lambda _leaf: undo["thing"])
        return "Cut", {"thing": undo["thing"], "leaf": undo["pruned"][0][0]}

    def undo_split_things(self, _line: Row, undo: Row) -> Change:
        removed, into = undo["removed"], self.things.get(undo["into"])
        if self.bring_back(undo) and into:
            into["plays"] = max(into["plays"] - removed["plays"], 0)
            kept = (it for it in into["other_names"].split("\n") if it not in undo.get("names", ()))
            into["other_names"] = "\n".join(kept)
            into["photo"] = "" if into["photo"] == undo.get("photo") else into["photo"]
            for column in undo.get("cells", ()):
                _set_cell(into, column, BLANK)
            for question, _, (yes, no) in removed["votes"]:
                self.add_votes(into["id"], question, -yes, -no)
            for kind in (self.things[id] for id in undo.get("kinds", ()) if id in self.things):
                kind["kind_of"] = (
                    removed["id"] if kind["kind_of"] == into["id"] else kind["kind_of"]
                )
        for leaf in self.nodes.all.keys() & undo["leaves"]:
            self.nodes.all[leaf][3] = removed["id"]
        self.regraft(undo, lambda leaf: removed["id"] if leaf in undo["leaves"] else undo["into"])
        return "MergeThings", {"thing": removed["id"], "into": undo["into"]}

    def bring_back(self, undo: Row) -> bool:
        """Return False if a later line has brought the thing back already."""
        it = undo["removed"]
        if it["id"] in self.things:
            return False
        row = {"emoji": "", "fame": 1, "source": "", "kind_of": None, "photo": ""} | it
        row["table"] = bytes.fromhex(it.get("table", ""))
        row["other_names"] = "\n".join(it.get("other_names", ()))
        self.things[it["id"]] = row
        for question, text, (yes, no) in row.pop("votes"):
            self.bring_back_question(question, undo, text)
            self.add_votes(it["id"], question, yes, no)
        return True

    def bring_back_question(self, id: int, undo: Row, text: str) -> None:
        whole = undo.get("lost", {}).get("dropped", {}).get(str(id)) or undo.get("whole")
        values = whole or [text, "", None, 2, 0, 0, ""]
        self.questions.setdefault(id, {"id": id, **dict(zip(QUESTION, values, strict=True))})

    def regraft(self, undo: Row, thing_of: Any) -> None:
        """A fork with no text has been erased, and one made of names has dropped this one."""
        unnamed = set(map(int, undo.get("unnamed", {}).get("reworded", ())))
        for leaf, forks in reversed(undo["pruned"]):
            forks = [fork for fork in forks if fork[3] and fork[2] not in unnamed]
            for _, _, question, text, *_ in forks:
                self.bring_back_question(question, undo, text)
            self.nodes.regraft(leaf, thing_of(leaf), forks)
            if leaf not in self.nodes.all:
                self.adrift[leaf] = thing_of(leaf), forks

    def add_votes(self, thing: int, question: int, yes: int, no: int) -> None:
        votes = self.votes[thing, question]
        votes[:] = max(votes[0] + yes, 0), max(votes[1] + no, 0)

    def undo_recount(self, line: Row, undo: Row) -> Change:
        thing, question = self.things.get(undo["thing"]), self.questions.get(undo["question"])
        if not thing or not question:
            return None
        self.add_votes(thing["id"], question["id"], *undo["difference"])
        if undo.get("cell") is not None and question["column"] is not None:
            _set_cell(thing, question["column"], undo["cell"])
        pair = {"thing": thing["id"], "question": question["id"]}
        answer = line["kind"] == "correct to yes" or "” is Yes for " in line["summary"]
        answers = [(question["id"], answer)] if self.has_table else []
        change = pair | {"answer": answer, "answers": answers, "as_a_kind": self.has_table}
        return ("Correct", change) if line["kind"].startswith("correct") else None

    def undo_swap(self, _line: Row, undo: Row) -> Change:
        fork, nodes, leaves, things = undo["fork"], self.nodes, [], {}
        if fork in nodes.all:
            for answer, child in [(it, nodes.at[fork, it]) for it in (True, False)]:
                leaves += [(leaf, answer) for leaf in nodes.leaves_below(child)]
                nodes.put(child, fork, not answer)
        id = nodes.all[fork][2] if fork in nodes.all else undo.get("question") or 0
        if not (question := self.questions.get(id)):
            return None
        for thing in undo.get("turned") or ():
            things[thing] = (votes := self.votes[thing, id])[0] > votes[1]
            votes.reverse()
        for it in (self.things[t] for t in undo.get("turned_cells", ()) if t in self.things):
            if cell := _cell(it, question["column"]):
                things[it["id"]] = cell >= LEAST_YES
                _set_cell(it, question["column"], YES + NO - cell)
        turned = [*things.items()] if self.has_table else []
        return "Swap", {"question": id, "fork": fork, "leaves": leaves, "things": turned}

    def undo_split_questions(self, _line: Row, undo: Row) -> Change:
        id, into = undo["question"], self.questions.get(undo["into"])
        if id not in self.questions and into:
            self.bring_back_question(id, undo, undo["text"])
            if into["column"] == self.questions[id]["column"]:
                into["column"] = None
            for thing in (self.things[t] for t in undo.get("filled", ()) if t in self.things):
                _set_cell(thing, into["column"], BLANK)
            for voter, (yes, no) in undo["votes"].items():
                self.add_votes(int(voter), into["id"], -yes, -no)
                self.add_votes(int(voter), id, yes, no)
            self.merged_forks |= dict.fromkeys(undo["forks"], id)
        for fork in self.nodes.all.keys() & undo["forks"] if id in self.questions else ():
            self.nodes.all[fork][2] = id
        return "MergeQuestions", {"question": id, "into": undo["into"]}

    def undo_rename(self, _line: Row, undo: Row) -> Change:
        """It `was` its new picture and name, as one text."""
        if not (thing := self.things.get(undo["thing"])):
            return None
        label, name = undo["was"], thing["name"]
        name = name if label.endswith(name) else label.removeprefix(undo["emoji"]).strip()
        emoji = label.removesuffix(name).strip()
        others = (name if it == undo["name"] else it for it in thing["other_names"].split("\n"))
        thing |= {"name": undo["name"], "emoji": undo["emoji"], "other_names": "\n".join(others)}
        return "Rename", {
            "thing": thing["id"],
            "name": None if name == undo["name"] else name,
            "emoji": None if emoji == undo["emoji"] else emoji,
        }

    def undo_other_names(self, _line: Row, undo: Row) -> Change:
        old, new = undo["names"], list(filter(None, undo["was"].split(" | ")))
        added, removed = [it for it in new if it not in old], [it for it in old if it not in new]
        fields = {"thing": undo["thing"], "added": added, "removed": removed}
        return self.reset("other_names", "\n".join(old), "SetOtherNames", fields)

    def undo_kind_of(self, _line: Row, undo: Row) -> Change:
        return self.reset(
            "kind_of", undo["of"], "SetKind", {"thing": undo["thing"], "of": undo["was"]}
        )

    def undo_photo(self, _line: Row, undo: Row) -> Change:
        return self.reset(
            "photo", undo["key"], "SetPhoto", {"thing": undo["thing"], "key": undo["was"]}
        )

    def undo_reword(self, _line: Row, undo: Row) -> Change:
        fields = {"question": undo["question"], "text": undo["was"]}
        return self.reset("text", undo["text"], "Reword", fields)

    def reset(self, column: str, old: object, kind: str, fields: Row) -> Change:
        rows, id = (
            (self.things, fields["thing"])
            if "thing" in fields
            else (self.questions, fields["question"])
        )
        if id not in rows:
            return None
        rows[id][column] = old
        return kind, fields

    def undo_rename_tree(self, _line: Row, undo: Row) -> Change:
        self.tree["first_name"] = undo["name"]
        return "RenameTree", {"name": undo["was"]}

    def undo_language(self, _line: Row, undo: Row) -> Change:
        now = self.tree.get("first_speech", (self.tree["language"], self.tree["guess_sentence"]))
        self.tree["first_speech"] = undo["language"], undo["guess_sentence"]
        return "SetLanguage", {"language": now[0], "guess_sentence": now[1]}

    def undo_archive(self, _line: Row, undo: Row) -> Change:
        return "Archive", {"archived": not undo["archived"]}

    def write(self, lines: list[Row]) -> None:
        lessons = self.lessons_of_the_table() if self.has_table else self.other_ways(lines)
        tree, table = self.tree, self.tables["node"]
        if self.has_table:  # Its picture is grown when it is next looked at.
            self.replace("node", [])
        for fork, question in self.merged_forks.items():
            self.db.execute(
                table.update().filter_by(tree_id=tree["id"], id=fork).values(merged_from=question)
            )

        nodes = () if self.has_table else self.nodes.all.items()
        packed = b"".join(struct.pack("<5i", id, *(it or 0 for it in node)) for id, node in nodes)
        self.replace(
            "given", [{"nodes": zlib.compress(packed), "lessons": lessons, "corrections": []}]
        )
        self.replace("evidence", [])
        for name, rows, taught in (
            ("thing", self.things, self.taught_things),
            ("question", self.questions, self.taught_questions),
        ):
            blank = {"subjects": "", "names": ""}
            placed = (
                blank | row | {"place": None if id in taught else id} for id, row in rows.items()
            )
            self.replace(name, list(placed))
        votes = [
            {"thing_id": thing, "question_id": question, "yes": yes, "no": no}
            for (thing, question), (yes, no) in self.votes.items()
            if (yes or no) and thing in self.things and question in self.questions
        ]
        self.replace("evidence", votes)
        self.replace("change", lines)

        language, sentence = tree.get("first_speech", (tree["language"], tree["guess_sentence"]))
        settings = {
            "has_table": self.has_table,
            "last_line": tree["last_id"],
            "last_id": tree["last_id"],
        }
        settings["first_words"] = {language: [tree.get("first_name", tree["name"]), sentence]}
        self.db.execute(
            self.tables["tree"]
            .update()
            .filter_by(id=tree["id"])
            .values(edition=tree["revision"], **settings)
        )

    def replace(self, name: str, rows: list[Row]) -> None:
        table = self.tables[name]
        self.db.execute(table.delete().filter_by(tree_id=self.tree["id"]))
        columns = [each.name for each in table.c if each.name not in ("tree_id", "translations")]
        if rows:
            values = [{column: row[column] for column in columns} for row in rows]
            self.db.execute(table.insert().values(tree_id=self.tree["id"]), values)

    def lessons_of_the_table(self) -> list[Any]:
        """What is left of its nodes holds the lessons of a file that it was loaded from."""
        tree = with_lessons_from_nodes(
            Tree(
                "",
                {
                    id: Thing("", table=it["table"], kind_of=it["kind_of"])
                    for id, it in self.things.items()
                },
                {id: Question("", column=it["column"]) for id, it in self.questions.items()},
                [Node(id, *node) for id, node in self.nodes.all.items()],
                {pair: Votes(*votes) for pair, votes in self.votes.items()},
            )
        )
        self.votes |= {pair: list(votes) for pair, votes in tree.evidence.items()}
        return [
            [it.thing, [*it.answers.items()], it.question, it.rival, it.as_a_kind, None, []]
            for it in tree.lessons
            if it.thing not in self.taught_things
        ]

    def other_ways(self, lines: list[Row]) -> list[Any]:
        """Return a lesson for each leaf that neither the first nodes nor a lesson accounts for."""
        now = self.present_nodes
        leaves = {id: node[3] for id, node in now.all.items() if node[3]}
        accounted = {
            *self.nodes.all,
            *(it["fields"]["leaf"] for it in lines if it["kind"] == "Teach"),
        }
        found = {
            leaf: (thing, now.way_to(leaf))
            for leaf, thing in leaves.items()
            if leaf not in accounted
        }
        for leaf, (thing, forks) in self.adrift.items():
            if leaf not in accounted:
                found.setdefault(leaf, (thing, [(fork[2], fork[4]) for fork in reversed(forks)]))
        return [[thing, way, None, None, False, leaf, []] for leaf, (thing, way) in found.items()]


def _cell(thing: Row, column: int | None) -> int:
    return BLANK if column is None else thing["table"][column : column + 1].ljust(1, b"\0")[0]


def _set_cell(thing: Row, column: int | None, cell: int) -> None:
    if column is not None and cell != _cell(thing, column):
        table = bytearray(thing["table"].ljust(column + 1, b"\0"))
        table[column] = cell
        thing["table"] = bytes(table)
