"""Erasing just what was shown. Words live in one place each, so this only deletes or edits rows."""

from dataclasses import asdict

from sqlalchemy import delete, update

from games.guess.core.engine.refusals import Stale
from games.guess.core.models import (
    ChangeRow,
    EvidenceRow,
    FinishedRoundRow,
    PhotoRow,
    QuestionRow,
    ThingRow,
    new_revision,
)
from games.guess.core.store.editor import Editor, trees_of
from games.guess.core.store.nodes import batches
from games.guess.core.store.trees import unused_slug
from games.guess.ending.models import StickerRow
from games.guess.erasing.engine.plan import Plan
from games.guess.erasing.store.reading import Erasure, Pointed, planned
from games.guess.erasing.store.texts import erasable_texts
from games.guess.files.store.uploads import Uploads
from games.guess.starters.engine.world import mark_of
from games.guess.starters.models import ErasedThingRow
from games.guess.you_ask.store.erasing import erase as erase_from_you_ask
from games.shared.database import Database
from games.shared.erasing.store import erasing


class NotAsShown(Stale):
    pass


def erase(
    db: Database, uploads: Uploads, slug: str, pointed: Pointed, shown: str, keep_questions: bool
) -> None:
    with erasing(db, erasable_texts) as session:
        editor = Editor(session, slug)
        erasure = planned(session, editor.label, pointed)
        if erasure.mark != shown:
            raise NotAsShown
        if keep_questions:
            erasure = planned(session, editor.label, pointed, keep_questions=True)
        _erase_lines(editor, erasure)
        _erase_things(editor, erasure)
        _erase_questions(editor, erasure.plan)
        _erase_first_words(editor, erasure)
        editor.root.edition, editor.root.room, editor.has_changed = new_revision(), 0, True
        editor.finish()
        uploads.discard_all()


def _erase_lines(editor: Editor, erasure: Erasure) -> None:
    session, ours, plan = editor.session, {"tree_id": editor.root.id}, erasure.plan
    for lines in batches(erasure.lines):
        session.execute(delete(ChangeRow).filter_by(**ours).where(ChangeRow.line.in_(lines)))
    for line, change, _ in plan.entries:
        if change != plan.record.memory.entries[line].change:
            session.execute(
                update(ChangeRow).filter_by(line=line, **ours).values(fields=asdict(change))
            )
    for line, note in plan.notes.items():
        if note != plan.record.notes[line]:
            left = {"kind": note.kind, "fields": {"mentions": note.mentions}}
            session.execute(update(ChangeRow).filter_by(line=line, **ours).values(left))


def _erase_things(editor: Editor, erasure: Erasure) -> None:
    session, ours, plan = editor.session, {"tree_id": editor.root.id}, erasure.plan
    gone, before = plan.target.things, plan.record.first.things
    for table in (EvidenceRow, FinishedRoundRow, StickerRow, PhotoRow):
        session.execute(delete(table).filter_by(**ours).where(table.thing_id.in_(gone)))
    session.execute(delete(PhotoRow).filter_by(**ours).where(PhotoRow.key.in_(plan.target.photos)))
    session.execute(delete(ThingRow).filter_by(**ours).where(ThingRow.id.in_(gone)))
    erase_from_you_ask(session, [tree.id for tree in trees_of(session, editor.root)], gone)
    for thing in (before[id] for id in gone if editor.label.world_id and before[id].source):
        session.merge(ErasedThingRow(mark=mark_of(thing.source)))
    for id, left in plan.first.things.items():
        if left != before[id]:
            row = session.get_one(ThingRow, (editor.root.id, id))
            row.emoji, row.photo = left.emoji, left.photo
            if not (editor.label.world_id and row.source):  # A starter's names are in English.
                row.name, row.other_names = left.name, left.other_names


def _erase_questions(editor: Editor, plan: Plan) -> None:
    session, ours, before = editor.session, {"tree_id": editor.root.id}, plan.record.first.questions
    for ids in batches(before.keys() - plan.first.questions.keys()):
        session.execute(
            delete(EvidenceRow).filter_by(**ours).where(EvidenceRow.question_id.in_(ids))
        )
        session.execute(delete(QuestionRow).filter_by(**ours).where(QuestionRow.id.in_(ids)))
    for id, left in plan.first.questions.items():
        if left != before[id]:
            row = session.get_one(QuestionRow, (editor.root.id, id))
            row.text, row.emoji = left.text, left.emoji


def _erase_first_words(editor: Editor, erasure: Erasure) -> None:
    if erasure.tree.world_id:
        return
    plan, tree = erasure.plan, editor.root
    tree.first_words = {plan.first.language: [plan.first.name, plan.first.guess_sentence]}
    if erasure.changes_address:
        tree.slug = unused_slug(editor.session, plan.memory.settings.name)
    editor.label = editor.label._replace(first_words=tree.first_words, words=plan.first.language)
