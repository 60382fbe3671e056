"""Finds the table in a JSON list of things: [{"name": "Mina", "hat": true}, ...]."""

from games.guess.engine.formats.deep_json import JsonValue
from games.guess.engine.formats.limits import check_table_size
from games.guess.engine.formats.tables.grid import Grid, GridRow


def grid_in_json(document: JsonValue) -> Grid | None:
    """The list may be wrapped, as in {"characters": [...]}."""
    things = max((value.items for value in (document, *document.members.values())), key=len)
    if not things or not all(thing.members for thing in things):
        return None
    records = [_record(thing) for thing in things]
    headings = list(dict.fromkeys(key for record in records for key in record))
    check_table_size(len(records), len(headings))
    rows = (
        GridRow(thing.line, [record.get(heading, "") for heading in headings])
        for thing, record in zip(things, records, strict=True)
    )
    return Grid.of(GridRow(things[0].line, headings), rows)


def _record(thing: JsonValue) -> dict[str, str]:
    """The members of an inner object, such as "features", are columns too."""
    record = {}
    for key, value in thing.members.items():
        if not value.members:
            record[key] = _cell(value)
        for inner_key, inner in value.members.items():
            record[f"{key} {inner_key}"] = _cell(inner)
    return record


def _cell(value: JsonValue) -> str:
    if isinstance(value.content, list | dict):
        return " | ".join(item.text for item in value.items)
    return "" if value.content is None else str(value.content)
