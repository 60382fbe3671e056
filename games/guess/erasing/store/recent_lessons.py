"""The words and photos that have come into any tree, newest first."""

from typing import NamedTuple

from sqlalchemy import func, select

from games.guess.core.engine import changes
from games.guess.core.engine.tree import Line
from games.guess.core.models import ChangeRow, PhotoRow, ThingRow
from games.guess.core.store.news import happenings
from games.guess.core.store.trees import TreeLabel
from games.guess.erasing.engine.targets import OF_A_WAY, OF_WORDS
from games.shared.database import Database

PAGE = 50
_BRINGING_WORDS = (
    changes.Teach,
    changes.Rename,
    changes.Reword,
    changes.RenameTree,
    changes.SetLanguage,
)
_LESSONS = select(ChangeRow).where(
    ChangeRow.kind.in_(
        [*(kind.__name__ for kind in _BRINGING_WORDS), "teach", "teach first", *OF_A_WAY, *OF_WORDS]
    )
    | (ChangeRow.fields["key"].as_string() != "")
    | ChangeRow.fields[("added", 0)].as_string().is_not(None)
)


class RecentLesson(NamedTuple):
    number: int
    tree: TreeLabel
    line: Line  # Its thing is None unless that is still in the tree.
    emoji: str
    photo: str | None  # The one that this line put on, if it is still kept.
    is_secret: bool


def recent_lessons(db: Database, page: int) -> tuple[list[RecentLesson], bool]:
    """Return one page, counting from 0, and whether there is another."""
    query = _LESSONS.order_by(ChangeRow.at.desc(), ChangeRow.tree_id, ChangeRow.line.desc())
    with db.read() as session:

        def photo_of(row: ChangeRow) -> str | None:
            """A loaded file's last note of a photo stands for the one that the thing came with."""
            if row.kind not in (changes.SetPhoto.__name__, "photo"):
                return None
            notes = select(func.max(ChangeRow.line)).filter_by(
                tree_id=row.tree_id, thing_id=row.thing_id, kind="photo"
            )
            first = select(ThingRow.photo).filter_by(tree_id=row.tree_id, id=row.thing_id)
            first = first.where(notes.scalar_subquery() == row.line)
            key = row.fields.get("key") or first.scalar_subquery()
            return session.scalar(select(PhotoRow.key).filter_by(tree_id=row.tree_id, key=key))

        rows = session.scalars(query.offset(page * PAGE).limit(PAGE + 1)).all()
        found = [
            RecentLesson(row.line, it.tree, it.line, it.emoji, photo_of(row), row.is_secret)
            for row, it in zip(rows, happenings(session, rows), strict=True)
        ]
    return found[:PAGE], len(found) > PAGE
