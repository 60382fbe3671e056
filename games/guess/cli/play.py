"""`parlour guess`: the same rounds and the same trees as the pages."""

from pathlib import Path

import click

from games.guess.cli.asking import answer_word, answers, choose, typed_line, yes_or_no
from games.guess.cli.teach import teach
from games.guess.cli.trees import format_of, write_file
from games.guess.engine.round import Round
from games.guess.engine.tree import MAX_TEXT
from games.guess.store import endings, history, play, trees
from games.guess.store.changes import Correct
from games.guess.store.editor import Stale
from games.guess.store.files import export_tree
from games.guess.store.play import Scene
from games.shared.database import Database
from games.shared.errors import Refused
from games.shared.messages import explain
from games.shared.terminal import database, say
from games.shared.text import clean


@click.command()
@click.argument("tree_name", metavar="[TREE]", required=False)
def guess(tree_name: str | None) -> None:
    """Think of something, and the computer guesses it or learns it."""
    db = database()
    tree = trees.named_tree(db, tree_name)
    wanted = "play"
    while wanted != "quit":
        if wanted == "play":
            say(f"\n{tree.name}: think of one, and I’ll try to guess it!")
            _settle_disagreements(db, tree.slug, *_play(db, tree.slug))
        else:
            _save(db, tree.slug)
        wanted = choose("What now?", {"play again": "play", "save": "save", "quit": "quit"})


def _play(db: Database, slug: str) -> tuple[Round, int]:
    """Return the finished round, and the thing that it was."""
    round = Round()
    while True:
        scene = play.look(db, slug, round)
        choice = _next_move(scene)
        try:
            if isinstance(choice, Round):
                round = choice
            elif choice == "teach":
                return teach(db, slug, scene.round)
            else:
                endings.finish(db, slug, None, scene.round, scene.prompt.subject)
                say("I got it!")
                return scene.round, scene.prompt.subject
        except Stale as stale:
            say(explain(stale))


def _next_move(scene: Scene) -> Round | str:
    kind = scene.prompt.kind
    choices: dict[str, Round | str]
    if kind == "empty":
        say(scene.prompt.text)
        return "teach"
    if kind == "question":
        choices = {words: scene.after(answer) for words, answer in answers().items()}
    elif kind == "guess":
        choices = {"yes": "found", "no": scene.after(False)}
    elif kind == "stumped":
        choices = {"teach me": "teach"}
    else:
        choices = {"keep trying": scene.trying_on(), "teach me": "teach"}
    if scene.round.moves:
        choices["back"] = scene.round.back()
    return choose(scene.prompt.text, choices)


def _settle_disagreements(db: Database, slug: str, round: Round, thing: int) -> None:
    for question, text, answer, belief in endings.ending(db, slug, round, thing).disagreements:
        say(f"“{text}” You said {answer_word(answer)}, and I thought {answer_word(belief)}.")
        if choose("Shall I change my mind?", yes_or_no()):
            try:
                history.make(
                    db, slug, None, Correct(answer=not belief, thing=thing, question=question)
                )
            except Stale as stale:
                say(explain(stale))


def _save(db: Database, slug: str) -> None:
    typed = typed_line("Save it as:", f"{slug}.json")
    try:
        path = Path(clean(typed, limit=MAX_TEXT)).expanduser()
        if not path.is_file() or choose(f"Replace {path}?", yes_or_no()):
            write_file(path, export_tree(db, slug, format_of(path)).data)
            say(f"Saved {path}.")
    except (Refused, OSError, RuntimeError, ValueError) as error:
        say(f"It was not saved. {explain(error)}")
