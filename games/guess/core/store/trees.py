"""Finding a tree, in the reader's language, and adding one."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, func, select
from sqlalchemy.orm import Session

from games.guess.core.engine.rights import Right
from games.guess.core.models import TreeRow
from games.shared.database import Database
from games.shared.database.base import upsert
from games.shared.errors import NotFound, Refused
from games.shared.text import clean
from games.shared.wanted import nearest, wanted

MAX_TREE_NAME = 60
SLUG = re.compile("[a-z0-9-]{1,80}")
# Addresses under /guess/ that are not trees.
_PAGES = {"trees", "load", "daily", "hide", "sort", "board"}
# A starter in one language, whatever the reader's: "animals-de", "food-en-us", "animals-de-2".
_IN_A_LANGUAGE = r"-([a-z]{2,3}(?:-[a-z]{2})?)(?:-\d+)?"


class NoSuchTree(NotFound):
    pass


class BlankTreeName(Refused):
    pass


class TreeLabel(NamedTuple):
    """A tree as one reader sees it."""

    id: int
    slug: str
    starter: str
    world_id: int | None
    has_table: bool
    children_may: int
    first_words: dict[str, list[str]]
    name: str
    language: str
    guess_sentence: str
    archived: bool
    size: int
    picture: str
    revision: str
    edition: str
    drawn: str
    words: str = ""  # The key of `first_words` that the reader gets.
    secrets: frozenset[int] = frozenset()  # The things whose secret changes the reader may know.

    @property
    def memory_id(self) -> int:
        return self.world_id or self.id

    @property
    def subject(self) -> str:
        """Empty for a tree of the family's own."""
        return self.starter if self.world_id else ""


# Every answer runs one of these, so they are built once.
_LABELS = select(*(getattr(TreeRow, name) for name in TreeLabel._fields[:-2])).order_by(TreeRow.id)
_LABEL = _LABELS.where(TreeRow.slug == bindparam("slug"))


def tree_label(session: Session, slug: str) -> TreeLabel:
    if not SLUG.fullmatch(slug):
        raise NoSuchTree
    if row := session.connection().execute(_LABEL, {"slug": slug}).one_or_none():
        return _label(row)
    return _starter_in_a_language(session, slug)


def _starter_in_a_language(session: Session, slug: str) -> TreeLabel:
    for row in session.execute(_LABELS.where(TreeRow.world_id.is_not(None))):
        found = re.fullmatch(row.starter + _IN_A_LANGUAGE, slug)
        if found and nearest(row.first_words, found.groups()):
            return _label(row, found.groups())._replace(slug=slug)
    raise NoSuchTree


def _label(row: Row[*tuple[Any, ...]], tags: Iterable[str] = ()) -> TreeLabel:
    tree = TreeLabel(*row)
    if not tree.world_id:
        return tree._replace(words=next(iter(tree.first_words)))
    code = nearest(tree.first_words, tags or wanted.get()()) or tree.language
    name, sentence = tree.first_words[code]
    return tree._replace(
        name=tree.name or name, language=code.partition("_")[0], guess_sentence=sentence, words=code
    )


def labels(session: Session) -> list[TreeLabel]:
    """The oldest is first."""
    return list(map(_label, session.connection().execute(_LABELS)))


def every_tree(db: Database) -> list[TreeLabel]:
    with db.read() as session:
        return labels(session)


def by_slug(db: Database, slug: str) -> TreeLabel:
    with db.read() as session:
        return tree_label(session, slug)


def named_tree(db: Database, typed: str | None = None) -> TreeLabel:
    """Return the tree with this name or slug, or with none the first that is not archived."""
    asked = " ".join((typed or "").casefold().split())
    with db.read() as session:
        trees = sorted(labels(session), key=lambda tree: tree.archived)
        for tree in trees:
            if not asked or tree.name.casefold() == asked:
                return tree
        for tree in (each for each in trees if each.world_id):
            for code, (name, _) in tree.first_words.items():
                if name.casefold() == asked != tree.slug:
                    return tree_label(session, _slug(f"{tree.starter} {code}"))
        return tree_label(session, asked)


def tree_name(typed: str) -> str:
    if name := clean(typed, limit=MAX_TREE_NAME):
        return name
    raise BlankTreeName


def unused_name(session: Session, name: str) -> str:
    """Return "Animals 2" if "Animals" is taken."""
    return _numbered(name, " ", {tree.name.casefold() for tree in labels(session)})


def unused_slug(session: Session, name: str) -> str:
    return _numbered(_slug(name), "-", {*session.scalars(select(TreeRow.slug)), *_PAGES})


def is_address_of(slug: str, name: str) -> bool:
    """Say whether `unused_slug` could have made it from this name."""
    endings = ["", *re.findall(r"-\d+$", slug)]
    return any(slug == _slug(name)[: MAX_TREE_NAME - len(end)].rstrip("-") + end for end in endings)


def insert_tree(session: Session, name: str, language: str, sentence: str) -> TreeRow:
    """Add an empty tree. Children may do as much to it as to the most open of the others."""
    right = select(func.coalesce(func.max(TreeRow.children_may), int(Right.EDIT))).scalar_subquery()
    while True:
        free_name = unused_name(session, name)
        new = upsert(session, TreeRow).values(
            name=free_name,
            slug=unused_slug(session, free_name),
            language=language,
            guess_sentence=sentence,
            first_words={language: [free_name, sentence]},
            children_may=right,
        )
        # On PostgreSQL another writer may take the slug first. Then look again.
        if id := session.scalar(new.on_conflict_do_nothing().returning(TreeRow.id)):
            return session.get_one(TreeRow, id)


def _numbered(text: str, separator: str, taken: set[str]) -> str:
    endings = chain([""], (f"{separator}{number}" for number in count(2)))
    tries = (text[: MAX_TREE_NAME - len(ending)].rstrip(separator) + ending for ending in endings)
    return next(each for each in tries if each.casefold() not in taken)


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.replace("'", ""))) or "tree"
