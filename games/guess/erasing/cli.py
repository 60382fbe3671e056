"""`parlour tree erase`."""

import click

from games.guess.erasing.messages import what_goes
from games.guess.erasing.store import words
from games.guess.erasing.store.reading import Pointed, what_would_go
from games.guess.files.store.loading import slug_of
from games.guess.files.store.uploads import Uploads
from games.shared.asking import confirm
from games.shared.language import _
from games.shared.settings import Settings
from games.shared.terminal import database, host, say


@click.command()
@click.argument("tree_name", metavar="TREE")
@click.argument("thing")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option("--keep-questions", is_flag=True, help="Keep other questions that name it.")
def erase(tree_name: str, thing: str, yes: bool, keep_questions: bool) -> None:
    """Erase THING for good, with its names, photos, lessons and history.

    It may be one that has been forgotten, put back, renamed or merged.
    """
    db, pointed = database(), Pointed(name=thing)
    slug = slug_of(db, tree_name)
    erasure = what_would_go(db, slug, pointed)
    said = what_goes(erasure)
    say(_("What will go"))
    for line in said.goes:
        say(f"  {line}")
    if said.naming and not keep_questions:
        say(_("These questions have its name in them, and go too:"))
        for text in said.naming:
            say(f"  {text}")
    for line in said.stays:
        say(line)
    if not yes and not confirm(_("Erase it for good?")):
        say(_("Nothing was erased."))
        return
    uploads = Uploads(Settings.from_environment().data_dir)
    words.erase(db, uploads, slug, pointed, erasure.mark, keep_questions)
    say(_("Erased for good"))
    host().after_erasing(db, not yes)
