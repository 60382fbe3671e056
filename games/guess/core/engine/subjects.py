"""The part of a memory that is in play: the whole of a family's tree, or one starter's subject."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from games.guess.core.engine.languages import language_of
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.name_questions import one_of
from games.guess.core.engine.tree import BY_NAME, Lesson, Node, Question, Thing, Tree, Votes


def in_play(memory: Memory, subject: str = "", nodes: Sequence[Node] = ()) -> Tree:
    """Return a tree with nothing in it that has been forgotten, put back or merged away."""
    things = things_in_play(memory, subject)
    lessons = [
        _after_merges(memory, lesson)
        for lesson in memory.lessons
        if memory.thing(lesson.thing) in things and lesson.leaf not in memory.cut
    ]
    corrections = {
        (thing, memory.question(question)): answer
        for (about, question), answer in memory.corrections.items()
        if (thing := memory.thing(about)) in things
    }
    evidence = _evidence(memory, things)

    asked = {node.question for node in nodes} | {lesson.question for lesson in lessons}
    # One that no starter asks any more is still the family's, if they have corrected it.
    asked.update(
        q for _, q in corrections if q in memory.questions and not memory.questions[q].subjects
    )
    answered = {question for lesson in lessons for question in lesson.answers}
    answered.update(question for _, question in corrections)
    # The votes of a round do not keep a lesson's question once the lesson has been put back.
    answered.update(q for _, q in evidence if q not in memory.taught_questions)
    questions = _questions(memory, things, subject, asked, answered)

    return replace(
        memory.settings,
        starter=memory.start.starter,
        things=things,
        questions=questions,
        nodes=nodes,
        evidence={pair: votes for pair, votes in evidence.items() if pair[1] in questions},
        lessons=tuple(
            _within(it if nodes else it._replace(leaf=None), things, questions) for it in lessons
        ),
        corrections={pair: it for pair, it in corrections.items() if pair[1] in questions},
    )


def things_in_play(memory: Memory, subject: str = "") -> dict[int, Thing]:
    things = {id: it for id, it in memory.things.items() if not subject or subject in it.subjects}
    for id in (*memory.forgotten, *memory.untaught, *memory.merged_things):
        things.pop(id, None)
    return things


def by_name(tree: Tree, names: Sequence[int]) -> Question:
    text = one_of(language_of(tree), [tree.things[thing].name for thing in names])
    return Question(text, names=tuple(names))


def _questions(
    memory: Memory,
    things: Mapping[int, Thing],
    subject: str,
    asked: Collection[int | None],
    answered: Collection[int],
) -> dict[int, Question]:
    naming = replace(memory.settings, things=things)
    made = {id: Question("", names=(id - BY_NAME,)) for id in sorted(_by_name(asked))}
    questions = {}
    for id, question in (memory.questions | made).items():
        if id in memory.merged_questions:
            continue
        if question.names:
            if names := [it for it in {*map(memory.thing, question.names)} if it in things]:
                names.sort(key=lambda thing: things[thing].name)
                questions[id] = question._replace(text=by_name(naming, names).text, names=(*names,))
        elif question.column is None:
            if id in asked or id in answered:
                questions[id] = question
        elif id in asked or not subject or subject in question.subjects:
            questions[id] = question
    return questions


def _by_name(questions: Iterable[int | None]) -> list[int]:
    return [id for id in questions if id and id > BY_NAME]


def _evidence(memory: Memory, things: Collection[int]) -> dict[tuple[int, int], Votes]:
    evidence: dict[tuple[int, int], Votes] = {}
    for (about, asked), votes in memory.start.evidence.items():
        if (pair := (memory.thing(about), memory.question(asked)))[0] in things:
            others = evidence.get(pair)
            evidence[pair] = (
                Votes(others.yes + votes.yes, others.no + votes.no) if others else votes
            )
    return evidence


def _after_merges(memory: Memory, lesson: Lesson) -> Lesson:
    if not (memory.merged_things or memory.merged_questions):
        return lesson
    return lesson._replace(
        thing=memory.thing(lesson.thing),
        rival=lesson.rival and memory.thing(lesson.rival),
        question=lesson.question and memory.question(lesson.question),
        answers={memory.question(q): answer for q, answer in lesson.answers.items()},
        assumed={memory.question(q): answer for q, answer in lesson.assumed.items()},
    )


def _within(lesson: Lesson, things: Collection[int], questions: Mapping[int, Question]) -> Lesson:
    """No to another thing's name goes without saying."""
    answers, assumed = (
        {q: yes for q, yes in it.items() if q in questions and (yes or not questions[q].names)}
        for it in (lesson.answers, lesson.assumed)
    )
    return lesson._replace(
        rival=lesson.rival if lesson.rival in things and lesson.rival != lesson.thing else None,
        question=lesson.question if lesson.question in answers else None,
        answers=answers,
        assumed=assumed,
        like={thing: share for thing, share in lesson.like.items() if thing in things},
    )
