"""The starters' source: model-labelled questions and things, described in docs/starter-text.md."""

from collections.abc import Mapping
from typing import NamedTuple

from games.guess.starters.engine.lines import source_lines
from games.guess.starters.engine.outline import Entry, read_outline
from games.guess.starters.engine.vocabulary import Vocabulary
from games.shared.resources import STARTER_TEXT


class Source(NamedTuple):
    vocabulary: Vocabulary
    entries: list[Entry]

    def things(self, headings: frozenset[str] | None = None) -> list[Entry]:
        """Return the things under these headings, or all of them."""
        things = (entry for entry in self.entries if entry.names)
        return [thing for thing in things if headings is None or headings & thing.headings]


def read_source(questions: Mapping[str, str], things: Mapping[str, str]) -> Source:
    """Each argument gives the text of files, by name.

    >>> outline = "[bird] 🐦 : fly\\n  a robin\\n  a penguin 🐧 *** : -fly"
    >>> source = read_source({"q": "fly 🕊️ 3 Can it fly?"}, {"t": outline})
    >>> [(thing.key, thing.emoji, thing.fame, list(thing.answers)) for thing in source.things()]
    [('robin', '🐦', 0, [101]), ('penguin', '🐧', 3, [1])]
    """
    vocabulary = Vocabulary(source_lines(questions))
    return Source(vocabulary, read_outline(source_lines(things), vocabulary))


def packaged_source() -> Source:
    return read_source(files_in("questions"), files_in("things"))


def files_in(folder: str) -> dict[str, str]:
    paths = {
        path.relative_to(STARTER_TEXT).as_posix(): path
        for path in STARTER_TEXT.glob(f"{folder}/**/*.txt")
    }
    return {name: paths[name].read_text(encoding="utf-8-sig") for name in sorted(paths)}
