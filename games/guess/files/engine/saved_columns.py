"""The parts of Parlour's own JSON, and what each of their cells may hold."""

from base64 import b64decode
from collections.abc import Callable
from datetime import UTC, datetime
from types import GenericAlias
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr

from games.guess.core.engine.borrowing import MOST_ALIKE
from games.guess.core.engine.languages import LANGUAGE_CODE, guess_sentence
from games.guess.core.engine.name_questions import MOST_NAMES
from games.guess.core.engine.tree import (
    BY_NAME,
    MAX_EMOJI,
    MAX_NUMBER,
    MAX_OTHER_NAMES,
    MAX_TEXT,
    YES,
    Mention,
)
from games.guess.files.engine.naming import as_saved
from games.guess.files.engine.refusals import MOST, Measure
from games.guess.photos.engine import from_saved_tree
from games.shared.errors import Refused

_ANSWER_BYTES = bytes(range(YES + 1))


def _read(convert: Callable[[Any], object], written: Any = StrictStr, **limits: Any) -> Any:
    def read(cell: Any) -> object:
        try:
            return convert(cell)
        except Refused as refusal:
            raise ValueError(refusal) from refusal  # Pydantic then says which row.

    return Annotated[written, Field(**limits), AfterValidator(read)]


def _number(least: int, most: int = MAX_NUMBER) -> Any:
    return Annotated[StrictInt, Field(ge=least, le=most)]


def _text(limit: int, pattern: str | None = None) -> Any:
    return _read(lambda cell: cell and as_saved(cell, limit=limit), pattern=pattern)


def _table(cell: str) -> bytes:
    if (table := b64decode(cell, validate=True)).translate(None, _ANSWER_BYTES):
        raise ValueError
    return table


def _time(cell: str) -> datetime:
    time = datetime.fromisoformat(cell)
    if not 1971 <= time.year < 3000:  # Not every system can turn any other into local time.
        raise ValueError
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


ID = _number(1, BY_NAME // 2)  # So that new ids do not reach those of questions made from names.
COUNT, RATING, LINK = _number(0), _number(0, 3), ID | None
WORDS, LABEL, ANY_WORDS = _text(MAX_TEXT, r"\S"), _text(30, r"\S"), _text(MAX_TEXT)
EMOJI, SUMMARY, ANSWER = _text(MAX_EMOJI), _text(2_000), StrictBool | None
MENTION = _read(Mention._make, GenericAlias(tuple, (LABEL, SUMMARY, LINK, LINK)))
ANSWERS = _read(dict, GenericAlias(list, GenericAlias(tuple, (ID, StrictBool))))

SETTINGS = {
    "name": ANY_WORDS,
    "language": _text(MAX_TEXT, f"^{LANGUAGE_CODE.pattern}$"),
    "guess_sentence": _read(lambda cell: cell and guess_sentence(cell)),
    "starter": ANY_WORDS,
}
# After any ids, the columns are in the order of the fields of the value that they make.
PARTS: dict[str, dict[str, Any]] = {
    "things": {
        "id": ID,
        "name": WORDS,
        "emoji": EMOJI,
        "plays": COUNT,
        "other_names": _read(tuple, GenericAlias(list, WORDS), max_length=MAX_OTHER_NAMES),
        "fame": RATING,
        "source": ANY_WORDS,
        "table": _read(_table),
        "photo": _read(lambda cell: cell and from_saved_tree(b64decode(cell, validate=True))),
        "kind_of": LINK,
    },
    "questions": {
        "id": ID,
        "text": WORDS,
        "emoji": EMOJI,
        "column": _number(0, MOST[Measure.CELLS]) | None,
        "clarity": RATING,
        "agreed": COUNT,
        "disputed": COUNT,
        "source": ANY_WORDS,
        "names": _read(tuple, GenericAlias(list, ID), max_length=MOST_NAMES),
    },
    "nodes": {"id": ID, "parent": LINK, "branch": ANSWER, "question": LINK, "thing": LINK},
    "evidence": {"thing": ID, "question": ID, "yes": COUNT, "no": COUNT},
    "history": {
        "at": _read(_time),
        "who": ANY_WORDS,
        "kind": LABEL,
        "summary": SUMMARY,
        "thing": LINK,
        "mentions": _read(tuple, GenericAlias(list, MENTION), max_length=100),
    },
    "lessons": {
        "thing": ID,
        "answers": ANSWERS,
        "question": LINK,
        "rival": LINK,
        "as_a_kind": StrictBool,
        "leaf": LINK,
        "assumed": ANSWERS,
        "like": _read(
            dict, GenericAlias(list, GenericAlias(tuple, (ID, ID))), max_length=MOST_ALIKE
        ),
    },
    "corrections": {"thing": ID, "question": ID, "answer": StrictBool},
}
# As version 1 had. The other parts came with version 4.
FEWEST_COLUMNS = {"things": 4, "questions": 2, "nodes": 5, "evidence": 4, "history": 5}
