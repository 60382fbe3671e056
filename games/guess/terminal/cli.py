"""`parlour guess`: the same rounds and the same trees as the pages."""

from functools import partial
from pathlib import Path

import click

from games.guess.core.engine.languages import LANGUAGES
from games.guess.core.engine.refusals import Stale
from games.guess.core.engine.tree import MAX_TEXT
from games.guess.core.store import history, trees
from games.guess.ending.store import rounds
from games.guess.files.cli import format_of, write_file
from games.guess.files.store.loading import export_tree
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.turns import Pause
from games.guess.playing.messages import prompt_text
from games.guess.playing.store.turns import Turn, current_turn
from games.guess.shelf.store import start_tree
from games.guess.teaching.cli import teach
from games.guess.tidying.store import correct
from games.shared.asking import answer_word, answers, choose, confirm, typed_line, yes_or_no
from games.shared.database import Database
from games.shared.errors import Refused
from games.shared.language import _, current, pgettext
from games.shared.messages import explain, quoted
from games.shared.terminal import database, say
from games.shared.text import clean
from games.shared.wanted import nearest


@click.command()
@click.argument("tree_name", metavar="[TREE]", required=False)
def guess(tree_name: str | None) -> None:
    """Think of something, and the computer guesses it or learns it.

    If no tree is called TREE, it offers to start an empty one.
    """
    db = database()
    tree = _found_or_started(db, tree_name)
    choices = {
        pgettext("typed", "play again"): "play",
        pgettext("typed", "save"): "save",
        pgettext("typed", "quit"): "quit",
    }
    wanted = "play"
    while wanted != "quit":
        if wanted == "play":
            say()
            say(_("%(tree)s: think of one, and I’ll try to guess it!", tree=tree.name))
            _settle_disagreements(db, tree.slug, *_play(db, tree.slug))
        else:
            _save(db, tree.slug)
        wanted = choose(_("What now?"), choices)


def _found_or_started(db: Database, name: str | None) -> trees.TreeLabel:
    try:
        return trees.named_tree(db, name)
    except trees.NoSuchTree:
        offer = _("There is no tree called %(name)s. Start an empty one?", name=quoted(name or ""))
        if not (name and confirm(offer)):
            raise
    language = nearest(LANGUAGES, [current.get().tag]) or "en"
    return trees.by_slug(db, start_tree(db, None, name, language))


def _play(db: Database, slug: str) -> tuple[Round, int]:
    """Return the finished round, and the thing that it was."""
    round = Round()
    while True:
        turn = current_turn(db, slug, round)
        choice = _next_move(turn)
        try:
            if isinstance(choice, Round):
                round = choice
            elif choice == "teach":
                return teach(db, slug, turn.round)
            else:
                rounds.finish(db, slug, None, turn.round, turn.prompt.subject)
                say(_("I got it!"))
                return turn.round, turn.prompt.subject
        except Stale as stale:
            say(explain(stale))


def _next_move(turn: Turn) -> Round | str:
    kind = turn.prompt.kind
    choices: dict[str, Round | str]
    if kind is Pause.EMPTY:
        say(prompt_text(turn.prompt))
        return "teach"
    if kind == "question":
        choices = {words: turn.after(answer) for words, answer in answers().items()}
    elif kind == "guess":
        choices = {answer_word(True): "found", answer_word(False): turn.after(False)}
        if turn.prompt.may_have_kinds:
            choices[pgettext("typed", "which one?")] = turn.among_its_kinds()
    else:
        choices = (
            {} if kind is Pause.STUMPED else {pgettext("typed", "keep trying"): turn.trying_on()}
        )
        choices[pgettext("typed", "teach me")] = "teach"
    if turn.round.moves:
        choices[pgettext("typed", "back")] = turn.round.back()
    return choose(prompt_text(turn.prompt), choices)


def _settle_disagreements(db: Database, slug: str, round: Round, thing: int) -> None:
    for question, text, answer, belief in rounds.ending(db, slug, round, thing).disagreements:
        say(
            _(
                "“%(question)s” You said %(said)s, and I thought %(thought)s.",
                question=text,
                said=answer_word(answer),
                thought=answer_word(belief),
            )
        )
        if choose(_("Shall I change my mind?"), yes_or_no()):
            try:
                edit = partial(
                    correct, thing=thing, question=question, answer=not belief, round=round
                )
                history.make(db, slug, None, edit)
            except Stale as stale:
                say(explain(stale))


def _save(db: Database, slug: str) -> None:
    typed = typed_line(_("Save it as:"), f"{slug}.json")
    try:
        path = Path(clean(typed, limit=MAX_TEXT)).expanduser()
        if not path.is_file() or choose(_("Replace %(path)s?", path=path), yes_or_no()):
            write_file(path, export_tree(db, slug, format_of(path)).data)
            say(_("Saved %(path)s.", path=path))
    except (Refused, OSError, RuntimeError, ValueError) as error:
        say(_("It was not saved. %(reason)s", reason=explain(error)))
