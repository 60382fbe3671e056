"""The family's texts in Guess. The starters' own are left out, since they come with Parlour."""

from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.core.models import ChangeRow, PhotoRow, QuestionRow, ThingRow, TreeRow
from games.guess.ending.models import LeftPhotoRow


def erasable_texts(session: Session) -> Iterator[str | None]:
    """A photo's key, or the id of the lesson that it was left with, stands for the photo."""
    for slug, first_words in session.execute(select(TreeRow.slug, TreeRow.first_words)):
        yield slug
        for texts in first_words.values():
            yield from texts
    things = select(ThingRow.name, ThingRow.emoji, ThingRow.other_names).filter_by(source="")
    for name, emoji, others in session.execute(things):
        yield from (name, emoji, *others)
    for row in session.execute(select(QuestionRow.text, QuestionRow.emoji).filter_by(source="")):
        yield from row
    for column in PhotoRow.key, LeftPhotoRow.challenge_id:
        yield from session.scalars(select(column))
    for fields in session.scalars(select(ChangeRow.fields)):
        yield from map(fields.get, ("name", "emoji", "text", "guess_sentence", "summary"))
        yield from (*fields.get("added", ()), *fields.get("removed", ()))
        yield from (words for _role, words, *_ids in fields.get("mentions", ()))
