"""Saving a lesson."""

from dataclasses import dataclass, replace

from games.guess.core.engine.changes import SetPhoto, Teach
from games.guess.core.engine.layout import Leaf
from games.guess.core.engine.shape import Shape
from games.guess.core.engine.tree import BY_NAME, Node
from games.guess.core.models import QuestionRow, ThingRow
from games.guess.core.store.editor import Editor, editing
from games.guess.core.store.photos import keep, photo_key
from games.guess.ending.store import left
from games.guess.ending.store.rounds import count_once
from games.guess.playing.engine.round import Round
from games.guess.starters.engine.catalogue import WHOLE_WORLD
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store.review import LessonReview, checked
from games.shared.database import Database
from games.shared.errors import Refused
from games.shared.players.models import Player


@dataclass
class NotYet(Refused):
    """The lesson is not whole."""

    lesson: LessonReview


def teach(db: Database, slug: str, player: Player | None, round: Round, typed: Typed) -> int:
    """Learn the lesson, count the round, and return the thing."""
    with editing(db, slug) as editor:
        lesson = checked(editor.known, round, typed)
        player = left.child_of(editor.session, editor.label.id, round) or player
        if lesson.step.stage == "preview":
            editor.record(player, change := _learn(editor, lesson))
            thing = change.thing
            if change.is_new and (photo := left.photo_of(editor.session, editor.label.id, round)):
                keep(editor.session, editor.root.id, thing, photo)
                editor.record(player, SetPhoto(thing, photo_key(photo)))
        elif lesson.step.known and lesson.step.stage == "found":
            thing = lesson.step.known.id
        else:
            raise NotYet(lesson)
        count_once(editor, player, round, thing, stumped=True)
        return thing


def _learn(editor: Editor, lesson: LessonReview) -> Teach:
    step, (tree, belief, round, place) = lesson.step, lesson.position
    kind_of, rival = lesson.kind_of, place.rival
    thing = step.known.id if step.known else _add_thing(editor, lesson)
    if step.known and round.within in belief.things and not kind_of:
        # It will not be among the kinds, so it is told from the everyday thing.
        rival = [round.within, *belief.kinds.above(round.within)][-1]
    answers, question = round.answers, None
    if step.question:
        question = lesson.situation.question or editor.add(QuestionRow(text=step.question))
        answers.pop(question, None)
        answers[question] = bool(lesson.typed.answer)
    elif tree.has_table and not kind_of:
        answers[question := BY_NAME + thing] = True
    change = Teach(
        thing,
        [*answers.items()],
        question,
        rival if question else None,
        as_a_kind=bool(kind_of),
        is_new=not step.known,
        asks_anew=bool(step.question) and not lesson.situation.question,
        subject=tree.subject,
        like=[] if step.known or kind_of else [*lesson.like.items()],
    )
    return change if tree.has_table else _with_a_leaf(editor, lesson, change)


def _add_thing(editor: Editor, lesson: LessonReview) -> int:
    """One that is taught in Anything belongs wherever the thing that it was taken for does."""
    (tree, belief, _, place), kind_of = lesson.position, lesson.kind_of
    subjects: tuple[str, ...] = (WHOLE_WORLD, tree.subject) if tree.subject else ()
    if (like := kind_of or place.rival) and (kind_of or tree.subject == WHOLE_WORLD):
        subjects = belief.things[like].subjects
    name, emoji = lesson.step.name, lesson.step.emoji
    if kind_of and not emoji and lesson.typed.picked_emoji is None:
        emoji = belief.things[kind_of].emoji
    return editor.add(ThingRow(name=name, emoji=emoji, kind_of=kind_of, subjects=subjects))


def _with_a_leaf(editor: Editor, lesson: LessonReview, change: Teach) -> Teach:
    """Its answers are then the whole way to that leaf, and it goes beside its rival's."""
    _, belief, round, place = lesson.position
    leaf = editor.new_id()
    if not isinstance(beside := place.node, Leaf) or not (question := change.question):
        return replace(change, answers=[*{**place.way, **dict(change.answers)}.items()], leaf=leaf)

    def graft(shape: Shape) -> None:
        new = Node(leaf, None, None, None, change.thing)
        shape.graft(shape.nodes[beside.id], editor.new_id(), question, own_answer, new)

    editor.reshape, own_answer = graft, bool(lesson.typed.answer)
    way = {(fork.question, answer) for fork, answer in belief.layout.way_to(beside)}
    # A loaded tree may ask one question twice on a way, and be told both Yes and No.
    twice = {asked for asked, answer in way if (asked, not answer) in way}
    unsure = {asked for asked, answer in round.replies.items() if answer is None} - {question}
    answers = {q: a for q, a in {**place.way, **dict(change.answers)}.items() if q not in twice}
    return replace(
        change,
        answers=[each for each in answers.items() if each[0] not in unsure],
        assumed=[each for each in answers.items() if each[0] in unsure],
        leaf=leaf,
    )
