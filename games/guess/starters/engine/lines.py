"""The lines of the starters' source files, each knowing where it was written."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.shared.errors import Refused


class SourceError(Refused):
    """A mistake in the source or in a language's words, for whoever edits them."""


class SourceLine(NamedTuple):
    file: str
    number: int
    indent: int
    text: str
    ways: str = ""  # The lines under it that start with "|".

    @property
    def where(self) -> str:
        return f"{self.file}:{self.number}"

    def error(self, problem: str) -> SourceError:
        return SourceError(f"{self.where}: {problem}")


def source_lines(files: Mapping[str, str]) -> Iterator[SourceLine]:
    """Leave out comments and blank lines. One that starts with `:` or `|` joins the one above."""
    for file, content in files.items():
        lines: list[SourceLine] = []
        for number, raw in enumerate(content.splitlines(), 1):
            line = SourceLine(file, number, len(raw) - len(raw.lstrip()), raw.strip())
            if "\t" in raw:
                raise line.error("use spaces, not tabs")
            if line.text.startswith(":") and lines:
                more = line.text[1:] if ":" in lines[-1].text else f" {line.text}"
                lines[-1] = lines[-1]._replace(text=lines[-1].text + more)
            elif line.text.startswith("|") and lines:
                lines[-1] = lines[-1]._replace(ways=lines[-1].ways + line.text)
            elif line.text and not line.text.startswith("#"):
                lines.append(line)
        yield from lines
