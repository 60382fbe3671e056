"""The edits that tidy a tree. Each checks what was asked for, and returns the change to store."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.guess.core.engine import changes, wording
from games.guess.core.engine.kinds import MOST_LEVELS
from games.guess.core.engine.layout import Fork, Leaf
from games.guess.core.engine.memory import label
from games.guess.core.engine.refusals import (
    QuestionGone,
    Stale,
    Unchanged,
    check_change,
    check_question,
    check_thing,
)
from games.guess.core.engine.tree import Question, Thing
from games.guess.core.engine.words import question_worded, things_called
from games.guess.core.store.editor import Editor
from games.guess.playing.engine.round import Round
from games.shared.errors import Refused


class AlreadyCorrected(Stale):
    pass


class ForkGone(Stale):
    pass


class AlreadySwapped(Stale):
    pass


class LeafGone(Stale):
    pass


@dataclass
class OnlyWay(Stale):
    name: str


class SameThing(Refused):
    pass


class SameQuestion(Refused):
    pass


class OneFollowsTheOther(Refused):
    pass


@dataclass
class QuestionExists(Refused):
    text: str
    other: int


@dataclass
class ThingExists(Refused):
    """They could be merged, or both be kept."""

    name: str
    other: int


class KindChanged(Stale):
    pass


class KindOfItself(Refused):
    pass


@dataclass
class TooManyLevels(Refused):
    limit: int


def rename(
    editor: Editor, thing: int, was: str, name: str, emoji: str, *, may_share: bool = False
) -> changes.Rename:
    """It `was` its picture and its name. With `may_share`, another thing may have the name too."""
    old = _thing(editor, thing)
    name, emoji = wording.exact_name(name), wording.emoji_text(emoji)
    check_change(present=label(old.name, old.emoji), was=was, wanted=label(name, emoji))
    if not may_share and wording.thing_key(name) != wording.thing_key(old.name):
        for other in things_called(editor.known.belief, name):
            if other != thing:
                raise ThingExists(_thing(editor, other).name, other)
    return changes.Rename(
        thing, None if name == old.name else name, None if emoji == old.emoji else emoji
    )


def set_other_names(
    editor: Editor, thing: int, was: str, names: Sequence[str]
) -> changes.SetOtherNames:
    """It `was` its other names, with " | " between them."""
    old = _thing(editor, thing)
    wanted = wording.other_names(old.name, names)
    check_change(present=" | ".join(old.other_names), was=was, wanted=" | ".join(wanted))
    added = [name for name in wanted if name not in old.other_names]
    removed = [name for name in old.other_names if name not in wanted]
    if not added and not removed:
        raise Unchanged
    return changes.SetOtherNames(thing, added, removed)


def set_kind(editor: Editor, thing: int, was: int | None, of: int | None) -> changes.SetKind:
    present, kinds = _thing(editor, thing).kind_of, editor.known.belief.kinds
    if of == present:
        raise Unchanged
    if was != present:
        raise KindChanged
    if of is not None:
        check_thing(editor.known.tree.things, of)
        if thing in (above := (of, *kinds.above(of))):
            raise KindOfItself
        below = (kinds.above(each).index(thing) + 1 for each in kinds.below(thing))
        if len(above) + max(below, default=0) > MOST_LEVELS:
            raise TooManyLevels(MOST_LEVELS)
    return changes.SetKind(thing, of)


def merge_things(editor: Editor, thing: int, into: int) -> changes.MergeThings:
    lost, kept = _thing(editor, thing), _thing(editor, into)
    if thing == into:
        raise SameThing
    wording.other_names(kept.name, [*kept.other_names, lost.name, *lost.other_names])  # Too many?
    return changes.MergeThings(thing, into)


def forget(editor: Editor, thing: int) -> changes.Forget:
    check_thing(editor.known.tree.things, thing)
    return changes.Forget(thing)


def cut(editor: Editor, leaf: int) -> changes.Cut:
    layout = editor.known.belief.layout
    if not isinstance(node := layout.node(leaf), Leaf):
        raise LeafGone
    if (layout.things == node.thing).sum() == 1:
        raise OnlyWay(_thing(editor, node.thing).name)
    return changes.Cut(node.thing, leaf)


def correct(
    editor: Editor, thing: int, question: int, answer: bool, round: Round | None = None
) -> changes.Correct:
    """After a round, its answers become a lesson, so that they bring the thing next time."""
    _, _, tree, belief = editor.known
    check_thing(tree.things, thing)
    _question(editor, question)
    is_believed = belief.answers(thing).get(question) == answer
    if is_believed and tree.corrections.get((thing, question)) == answer:
        raise AlreadyCorrected
    if round:
        answers = [*(round.answers | {question: answer}).items()]
        leaf = None if tree.has_table else editor.new_id()
        return changes.Correct(thing, question, answer, answers, bool(round.within), leaf)
    if tree.has_table:  # Its other answers are what is believed of it.
        return changes.Correct(thing, question, answer, [(question, answer)], as_a_kind=True)
    return changes.Correct(thing, question, answer)


def reword(editor: Editor, question: int, was: str, text: str) -> changes.Reword:
    present = _question(editor, question).text
    text = wording.question_text(text, editor.label.language)
    check_change(present=present, was=was, wanted=text)
    if (other := question_worded(editor.known.belief, text)) and other != question:
        raise QuestionExists(_question(editor, other).text, other)
    return changes.Reword(question, text)


def merge_questions(editor: Editor, question: int, into: int) -> changes.MergeQuestions:
    if _question(editor, question) is _question(editor, into):
        raise SameQuestion
    one, other = (editor.known.belief.layout.leaves_under(id).any(0) for id in (question, into))
    if (one & other).any():
        raise OneFollowsTheOther
    return changes.MergeQuestions(question, into)


def swap(editor: Editor, fork: int, on_yes: int) -> changes.Swap:
    """The page showed the node `on_yes` on the fork's Yes side."""
    _, _, tree, belief = editor.known
    layout = belief.layout
    if not isinstance(node := layout.node(fork), Fork):
        raise ForkGone
    _question(editor, node.question)
    if (shown := layout.node(on_yes)) and (node, False) in layout.way_to(shown):
        raise AlreadySwapped
    leaves, things = [], dict[int, bool]()
    for side, answer in (node.yes, False), (node.no, True):
        leaves += [(leaf, answer) for leaf in layout.ids[side].tolist()]
        things |= dict.fromkeys(layout.things[side].tolist(), answer)
    # A lesson has no leaf of its own while its answers lead to another of its thing's.
    for it in (each for each in tree.lessons if each.leaf and not layout.node(each.leaf)):
        if (
            said := {**it.assumed, **it.answers}.get(node.question)
        ) is not None and it.thing in things:
            leaves.append((it.leaf or 0, not said))
    corrected = [it for it in things.items() if (it[0], node.question) in tree.corrections]
    return changes.Swap(node.question, fork, leaves, corrected)


def _thing(editor: Editor, thing: int) -> Thing:
    check_thing(editor.known.tree.things, thing)
    return editor.known.tree.things[thing]


def _question(editor: Editor, question: int) -> Question:
    """One that is made of names follows its things, and cannot be changed by itself."""
    check_question(editor.known.tree.questions, question)
    if (found := editor.known.tree.questions[question]).names:
        raise QuestionGone
    return found
