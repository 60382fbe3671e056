"""The columns that several tables share."""

from functools import cache

from sqlalchemy import (
    Dialect,
    ForeignKey,
    String,
    TypeDecorator,
)
from sqlalchemy.orm import Mapped, mapped_column


class Lines(TypeDecorator[tuple[str, ...]]):
    """Texts, one to a line. No stored text holds a line break."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: tuple[str, ...] | None, dialect: Dialect) -> str:
        return "\n".join(value or ())

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[str, ...]:
        return tuple(value.split("\n")) if value else ()


class Subjects(Lines):
    """Thousands of rows have the same few, so they share one value."""

    cache_ok = True

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[str, ...]:
        return _subjects(value)


@cache
def _subjects(value: str | None) -> tuple[str, ...]:
    return tuple(value.split("\n")) if value else ()


class Ids(TypeDecorator[tuple[int, ...]]):
    impl = String
    cache_ok = True

    def process_bind_param(self, value: tuple[int, ...] | None, dialect: Dialect) -> str:
        return " ".join(map(str, value or ()))

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[int, ...]:
        return tuple(map(int, value.split())) if value else ()


class InTree:
    tree_id: Mapped[int] = mapped_column(ForeignKey("tree.id"), primary_key=True, sort_order=-1)
