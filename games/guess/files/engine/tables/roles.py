"""Proposes what each column of a table is for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from games.guess.files.engine.naming import NEARLY_ALL
from games.guess.files.engine.reading import Reading
from games.guess.files.engine.tables.answers import answers_in, categories_in
from games.guess.files.engine.tables.cells import (
    amount_in,
    is_chance,
    is_number,
    is_question,
    is_words,
)
from games.guess.files.engine.tables.grid import Column, Grid
from games.guess.files.engine.vocabulary import NAMES_HEADING, SAYS


class Role(StrEnum):
    NAMES = "names"
    OTHER_NAMES = "other-names"
    KIND_OF = "kind-of"
    PICTURE = "picture"
    YES_NO = "yes-no"
    CHANCES = "chances"
    CATEGORIES = "categories"
    LEFT_OUT = "left-out"


HEADED = {"emoji": Role.PICTURE, "other names": Role.OTHER_NAMES, "kind of": Role.KIND_OF}
NEITHER = "neither"

_ROLES = dict.fromkeys(map(str, Role), "")
_MOST_CATEGORIES = 30
_FEW_CATEGORIES = 10  # So few plain words need not repeat.
_CODE = re.compile(r"\d$")  # "p01"


def roles_of(grid: Grid, reading: Reading) -> list[tuple[Column, str]]:
    """Return each column, under the heading that the person may have given it, and its role."""
    headings = {one.number: reading.chosen.get(f"heading {one.number}") for one in grid.columns}
    columns = [replace(one, heading=(headings[one.number] or one.heading)) for one in grid.columns]
    labels = _labels(columns, reading)
    facts = [column for column in columns if column.number not in labels]
    likely = {one.number: [Role.CHANCES] if grid.signed else _likely_roles(one) for one in facts}
    if not grid.signed:
        likely |= _numbers(facts, likely, reading) | _two_words(facts, likely, reading)
    roles = []
    for column in columns:
        key = f"column {column.number}"
        first, *others = likely.get(column.number) or [labels[column.number]]
        chosen = reading.chosen.get(key)
        if chosen in labels.values() and chosen != labels.get(column.number):  # Another took over.
            reading.chosen = {each: value for each, value in reading.chosen.items() if each != key}
        example = f"{column.heading}: {next(iter(column.said), '')}"
        role = reading.decide(key, first, _ROLES, [first, *others] if others else (), example)
        roles.append((column, role))
    return roles


def _labels(columns: Sequence[Column], reading: Reading) -> dict[int, Role]:
    """Return the columns that name a thing and do not describe it. Each role has at most one."""
    by_key = {f"column {column.number}": column for column in columns}
    holders = {role: by_key.get(key) for key, role in reading.chosen.items() if key in by_key}
    free = [column for key, column in by_key.items() if key not in reading.chosen]
    for column in free:
        if role := HEADED.get(column.heading.lower()):
            holders.setdefault(role, column)
    free = [column for column in free if column not in holders.values()]
    holders.setdefault(Role.NAMES, _likeliest_names(free))
    return {
        one.number: role for role in (Role.NAMES, *HEADED.values()) if (one := holders.get(role))
    }


def _likeliest_names(columns: Sequence[Column]) -> Column | None:
    """Go by the heading, and then take the first column of words that seldom repeats itself."""
    of_words = [one for one in columns if one.is_mostly(is_words)]
    likely = (
        [one for one in columns if one.heading.lower() == "name"]
        or [one for one in of_words if NAMES_HEADING.fullmatch(one.heading)]
        or [one for one in of_words if re.fullmatch("(?i)(thing|animal)s?", one.heading)]
        or [one for one in of_words if not one.is_mostly(_CODE.search)]
        or of_words
    )
    enough = NEARLY_ALL * max((len(one.spellings) for one in likely), default=0)
    return next((one for one in likely if len(one.spellings) >= enough), None)


def _likely_roles(column: Column) -> list[Role]:
    """Return more than one if there is doubt."""
    said, asks = column.said, is_question(column.heading)
    if not said or not column.heading:
        return [Role.YES_NO if asks and not said else Role.LEFT_OUT]
    answers = answers_in(column)
    chances = [word for word in said if word not in answers and is_chance(word)]
    odd = said.keys() - answers.keys() - {*chances}
    answered = said.total() - sum(said[word] for word in odd)
    has_amounts = 10 * sum(said[word] for word in odd if is_number(word)) > said.total()
    # With no yes, "no, no, beard" are categories.
    is_mostly = 2 * answered >= said.total() and (chances or any(answers.values()))
    if answered and not has_amounts and (asks or is_mostly or not odd):
        if not chances:
            return [Role.YES_NO]
        # Fractions could be weights, but no weight is a word, a percentage or nothing at all.
        is_sure = asks or any("%" in word or not amount_in(word) for word in [*answers, *chances])
        return [Role.CHANCES] if is_sure else [Role.LEFT_OUT, Role.CHANCES]
    names = categories_in(column) if len(said) < 1_000 else {}
    is_plain = all(re.fullmatch(r"[^\d./…]+", name) for name in names)
    most = max(2 * said.total() // 3, _FEW_CATEGORIES if is_plain else 0)
    is_short = all(len(name) <= 40 and (name.isdecimal() or not is_number(name)) for name in names)
    is_few = 1 < len(names) <= min(most, _MOST_CATEGORIES)
    return [Role.CATEGORIES if is_short and is_few else Role.LEFT_OUT]


def _numbers(
    columns: Sequence[Column], likely: dict[int, list[Role]], reading: Reading
) -> dict[int, list[Role]]:
    """Return the roles that change where most of a table's columns are of one kind of number."""
    fractions = [number for number, roles in likely.items() if Role.CHANCES in roles]
    if len(fractions) > 1 and 2 * len(fractions) > len(columns):
        return {number: [Role.CHANCES] for number in fractions}
    whole = [one for one in columns if one.said and all(map(str.isdecimal, one.said))]
    counted = [one for one in whole if one.heading and one.said.keys() - {"0", "1"}]
    if 2 * len(counted) <= len(columns) or any(one.said.keys() & SAYS.keys() for one in columns):
        return {}
    heading, count = counted[0].heading.rstrip("?"), max(counted[0].said, key=int)
    top = max(int(word) for column in counted for word in column.said)
    options = {"counts": f"{heading}? {count} / {top}", "categories": f"{heading}: {count}?"}
    if reading.decide("numbers", "counts", options, [*options]) == "counts":
        return {column.number: [Role.CHANCES] for column in whole if column.heading}
    return {column.number: [Role.CATEGORIES] for column in counted}


def _two_words(
    columns: Sequence[Column], likely: dict[int, list[Role]], reading: Reading
) -> dict[int, list[Role]]:
    """Columns that all have the same two words may be saying yes and no in another language."""
    headed = [one for one in columns if one.heading]
    pairs = Counter(
        frozenset(one.said)
        for one in headed
        if len(one.said) == 2 and likely[one.number] == [Role.CATEGORIES]
        if all(map(is_words, one.said))
    )
    if max(pairs.values(), default=0) < 2:
        return {}
    [(pair, _count)] = pairs.most_common(1)
    options = dict.fromkeys([*sorted(pair), NEITHER], "")
    if (yes := reading.decide("yes-word", NEITHER, options, [*options])) == NEITHER:
        return {}
    meanings = {f"cell {word}": "yes" if word == yes else "no" for word in pair}
    reading.chosen = {**reading.chosen, **meanings}
    return {one.number: [Role.YES_NO] for one in headed if one.said and one.said.keys() <= pair}
