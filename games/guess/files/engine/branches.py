"""A tree as questions and names listed yes side first, as most programs save them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeAlias

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.draft import ROOT, Draft
from games.guess.core.engine.languages import TreeLanguage
from games.guess.core.engine.subjects import by_name
from games.guess.core.engine.tree import BY_NAME, Node, Thing, Tree
from games.guess.files.engine.naming import JUDGED, Naming, in_language
from games.guess.files.engine.reading import Reading, Remark
from games.guess.files.engine.refusals import Fault, Faulty, Place
from games.guess.files.engine.signature import without_number
from games.guess.playing.engine.growing import grow
from games.shared.text import BadText

# Where it is, whether it is a question, and its text. The garbage collector stops looking at a
# plain tuple, but would visit a named one again and again while a big file is read.
ListedNode: TypeAlias = tuple[Place, bool, str]


def tree_from_list(
    nodes: Sequence[ListedNode],
    reading: Reading,
    signed: TreeLanguage | None = None,
    keys: Sequence[str] = (),
) -> Tree:
    """`keys` are other words of the file, which may show its language."""
    spellings = Counter(text for _, is_question, text in nodes if not is_question)
    asked = [text for _, is_question, text in nodes[: 2 * JUDGED] if is_question]
    naming = Naming.of([*spellings], [*keys, *asked], signed, reading)
    draft = Draft(naming.key)
    # Most texts in a well-played tree are repeats, and wording is the slow part of reading.
    question = cache(lambda text: draft.question(naming.question(text)))
    name = cache(lambda text: naming.name(without_number(text) if signed else text))

    @cache
    def thing(text: str) -> int:
        said = name(text)
        return draft.thing(text if signed else said)  # A number tells namesakes apart.

    slots = [ROOT]
    try:
        for place, is_question, text in nodes:
            if not slots:
                raise Faulty(Fault.AFTER_THE_END, place, text)
            if is_question:
                slots += reversed(draft.fork(slots.pop(), question(text)))
            else:
                draft.leaf(slots.pop(), thing(text))
    except BadText as error:
        raise Faulty(error, place) from error
    if slots:
        parent, branch = slots[-1]
        place, _, text = nodes[(parent or 1) - 1]
        raise Faulty(Fault.NO_YES_SIDE if branch else Fault.NO_NO_SIDE, place, text)
    for text, _ in reversed(spellings.most_common()):  # The commonest comes last, and stays.
        draft.things[thing(text)] = Thing(name(text))
    if not signed:
        [(commonest, _)] = Counter(node.thing for node in draft.nodes if node.thing).most_common(1)
        repeats = spellings.total() - len(draft.things)
        reading.note(Remark.JOINED_NAMES, repeats, draft.things[commonest].name)
    return in_language(draft.tree(""), naming.language)


def with_nodes(tree: Tree) -> Tree:
    """Give a tree with a table the nodes of its picture, for a file that needs some."""
    if not tree.has_table:
        return tree
    nodes = grow(Belief(tree), with_not_sure=False)
    named = (node.question for node in nodes if node.question and node.question > BY_NAME)
    questions = {**tree.questions, **{id: by_name(tree, [id - BY_NAME]) for id in named}}
    return replace(tree, nodes=nodes, questions=questions)


def yes_side_first(tree: Tree) -> Iterator[Node]:
    """Yield each node that the root leads to, before the nodes below it."""
    yes = {node.parent: node for node in tree.nodes if node.branch}
    no = {node.parent: node for node in tree.nodes if not node.branch}
    waiting = [no[None]] if None in no else []
    while waiting:
        node = waiting.pop()
        yield node
        if node.question is not None:
            waiting += no[node.id], yes[node.id]
