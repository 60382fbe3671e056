"""`parlour tree`: list, load and save the family's trees."""

import re
import shlex
from pathlib import Path
from typing import Any, BinaryIO

import click

from games.guess.core.engine.languages import LANGUAGES
from games.guess.core.store.trees import every_tree
from games.guess.files.engine import FORMATS
from games.guess.files.engine.naming import NameStyle
from games.guess.files.engine.reading import Decision, Reading
from games.guess.files.engine.recognising import ENCODINGS
from games.guess.files.engine.refusals import Fault, Faulty, NoSuchChoice
from games.guess.files.engine.tables.answers import MEANINGS
from games.guess.files.engine.tables.cells import folded
from games.guess.files.engine.tables.roles import Role
from games.guess.files.messages import preview
from games.guess.files.store import loading
from games.guess.files.store.loading import export_tree, slug_of
from games.guess.files.store.uploads import Upload
from games.shared.errors import Refused
from games.shared.language import _, current, listed, ngettext
from games.shared.messages import explain
from games.shared.settings import Settings
from games.shared.terminal import database, say

_FORMAT_OF_SUFFIX = {format.suffix: name for name, format in FORMATS.items()}


@click.group()
def tree() -> None:
    """List, load and save the trees of Guess."""


@tree.command("list")
def list_trees() -> None:
    """Show each tree, its address and how many things it knows."""
    trees = every_tree(database())
    width = max((len(row.name) for row in trees), default=0)
    for row in trees:
        size = ngettext("%(num)s thing", "%(num)s things", row.size)
        if row.archived:
            size = ngettext("%(num)s thing, archived", "%(num)s things, archived", row.size)
        say(f"{row.name:{width}}  {size}  /guess/{row.slug}")


def _one_of(*values: str) -> click.Choice[str]:
    return click.Choice(list(map(str, values)), case_sensitive=False)


@tree.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", default="", help="What to call it.")
@click.option("--names", type=_one_of(*NameStyle), help="Keep Cat as Cat, or make it a cat.")
@click.option("--language", metavar="CODE", help="en, de, es, fr, or with --guess any.")
@click.option("--guess", metavar="SENTENCE", help='How to guess: "Is het ...?"')
@click.option("--encoding", type=_one_of(*ENCODINGS), help="Of a file that is not Unicode.")
@click.option("--sheet", metavar="NUMBER", help="The sheet of a workbook, from 1.")
@click.option("--turn/--no-turn", default=None, help="Whether the things are along a table's top.")
@click.option("--names-column", metavar="NUMBER", help="The column that has the names, from 1.")
@click.option("--numbers", type=_one_of("counts", "categories"), help="In a table of them.")
@click.option("--yes-word", metavar="WORD", help="In columns of two words; or neither.")
@click.option("--column", multiple=True, metavar="NUMBER=ROLE", help=", ".join(Role))
@click.option("--heading", multiple=True, metavar="NUMBER=WORDS", help="Reword a column.")
@click.option("--cell", multiple=True, metavar="WORD=MEANING", help=", ".join(MEANINGS))
@click.option("--category", multiple=True, metavar="WORD=MEANING", help="no, unknown")
@click.option("--row", multiple=True, metavar="NUMBER=USE", help="left-out, kept")
def import_(file: BinaryIO, name: str, **options: Any) -> None:
    """Make a new tree from FILE, or from standard input if FILE is -.

    An option that is left out goes by the file. If that leaves a doubt, nothing is loaded.
    """
    db, reading = database(), Reading(_chosen(options), current.get().locale.language)
    filename = str(getattr(file, "name", "")).removeprefix("<stdin>")
    say(_("Loading…"), err=True)
    data = loading.received(file, Settings.from_environment().data_dir)
    upload = Upload(data, filename if loading.name_of(filename) else _("New tree"), name)
    try:
        slug, called, (new_tree, _reading) = loading.import_tree(db, None, upload, reading)
    except Refused as refusal:
        for doubt in reading.doubts:
            say(preview.question(doubt), err=True)
            for rival in doubt.rivals:
                say(f"  {_option(doubt.key, rival)}  {preview.result(doubt, rival)}", err=True)
        if isinstance(refusal, Faulty) and refusal.fault is Fault.NO_HEADING:
            needed = " ".join(f"--heading {number}=…" for number in refusal.text.split())
            raise Refused(f"{explain(refusal)} ({needed})") from refusal
        raise
    address = f"/guess/{slug}"
    done = _("Loaded “%(name)s” (%(address)s).", name=called, address=address)
    say(f"{done} {preview.summary(new_tree)}")
    for decision in filter(_is_worth_saying, reading.decisions.values()):
        say(f"  {_option(decision.key, decision.value)}  {decision.about}".rstrip())
    if guesses := preview.guesses(new_tree):
        say(_("I’ll guess like this: %(guesses)s", guesses=" ".join(guesses)))
    for note in preview.notes(reading):
        say(note)


def _chosen(options: dict[str, Any]) -> dict[str, str]:
    """Return the options as the page's form would send them."""
    if number := options.pop("names_column"):
        options["column"] += (f"{number}={Role.NAMES}",)
    options["yes-word"] = folded(options.pop("yes_word") or "")
    options["turn"] = {True: "yes", False: "no"}.get(options["turn"])
    options["language"] = code = re.split("[-_]", options["language"] or "")[0].strip().lower()
    if code and code not in LANGUAGES and not options["guess"]:
        message = _(
            "--language takes %(codes)s. For another language, give its code and its sentence, "
            'as in --language nl --guess "Is het ...?"',
            codes=listed(LANGUAGES, "or"),
        )
        raise Refused(message)
    chosen = {topic: value for topic, value in options.items() if value and isinstance(value, str)}
    for topic in ("column", "heading", "cell", "category", "row"):
        for pair in options[topic]:
            which, is_pair, value = (
                pair.partition("=") if topic == "heading" else pair.rpartition("=")
            )
            if not is_pair:
                raise NoSuchChoice(topic, pair)
            chosen[f"{topic} {folded(which)}"] = value
    return chosen


def _option(key: str, value: str) -> str:
    topic, has_which, which = key.partition(" ")
    if topic == "turn":
        return "--turn" if value == "yes" else "--no-turn"
    return f"--{topic} {shlex.quote(f'{which}={value}' if has_which else value)}"


def _is_worth_saying(decision: Decision) -> bool:
    is_plain = decision.topic == "column" and decision.value in (Role.YES_NO, Role.CHANCES)
    return not is_plain and decision.topic not in ("cell", "category", "turn")


@tree.command()
@click.argument("name")
@click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="Only json keeps everything.  [default: by the ending of FILE, or json]",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, not to standard output.",
)
def export(name: str, format: str | None, output: Path | None) -> None:
    """Save the tree that has this NAME."""
    db = database()
    format = format or (format_of(output) if output else "json")
    data = export_tree(db, slug_of(db, name), format).data
    if output and str(output) != "-":
        write_file(output, data)
        say(_("Saved %(path)s.", path=output), err=True)
    else:
        click.echo(data, nl=False)


def format_of(path: Path) -> str:
    return _FORMAT_OF_SUFFIX.get(path.suffix.lower(), "json")


def write_file(path: Path, data: bytes) -> None:
    """Write all of `data`, or leave an earlier file of that name as it was."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(data)
            return
        target = path.resolve()
        partial = target.with_name(f".{target.name}.partial")
        try:
            partial.write_bytes(data)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        message = _("Could not write %(path)s: %(cause)s.", path=path, cause=error.strerror)
        raise Refused(message) from error
