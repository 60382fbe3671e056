"""What has been typed for a lesson, as the fields that carry it from screen to screen."""

from dataclasses import dataclass

from flask import request, url_for

from games.guess.core.views import fields
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store.review import LessonReview


def submitted() -> Typed:
    return Typed(
        name=request.values.get("name"),
        is_exact=bool(fields.text("exact")),
        may_assume=True,
        was=request.values.get("was"),
        emoji=fields.text("emoji"),
        picked_emoji=request.values.get("picked_emoji"),
        question=request.values.get("question"),
        answer=fields.answer_if_any(),
        rival=fields.number_if_any("rival"),
        thing=fields.number_if_any("thing"),
        besides=tuple(fields.numbers("besides")),
        kind_of=fields.number_if_any("kind_of"),
        has_photo=bool(fields.text("photo")),
    )


def as_fields(typed: Typed) -> dict[str, object]:
    return {
        "name": typed.name,
        "exact": 1 if typed.is_exact else None,
        "was": typed.was,
        "emoji": typed.emoji or None,
        "picked_emoji": typed.picked_emoji,
        "question": typed.question,
        "answer": {True: "yes", False: "no", None: None}[typed.answer],
        "rival": typed.rival,
        "thing": typed.thing,
        "besides": ".".join(map(str, typed.besides)) or None,
        "kind_of": typed.kind_of,
        "photo": 1 if typed.has_photo else None,
    }


@dataclass(frozen=True)
class LessonForm:
    lesson: LessonReview

    def fields(self, **changed: object) -> dict[str, object]:
        """Return every field that has a value. None leaves one out."""
        step = self.lesson.step
        values = as_fields(self.lesson.typed) | {"round": self.lesson.position.round}
        if step.stage not in ("name", "say"):
            if not self.lesson.typed.is_exact:
                values["was"] = self.lesson.typed.name
            values |= {"name": step.name, "exact": 1, "thing": step.known and step.known.id}
        return {name: value for name, value in (values | changed).items() if value is not None}

    def address(self, endpoint: str = "step", **changed: object) -> str:
        values = {name: str(value) for name, value in self.fields(**changed).items()}
        return url_for(f"guess.teach.{endpoint}", slug=self.lesson.position.tree.slug, **values)  # type: ignore[arg-type]

    def back_to_the_name(self) -> str:
        was = self.lesson.step.name
        return self.address(was=was, name=None, exact=None, thing=None, besides=None, rival=None)
