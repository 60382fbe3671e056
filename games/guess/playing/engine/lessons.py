"""A lesson works: before the first guess, each lesson that still fits the round is tried out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import Lesson
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.turns import Ask, Guess

Replies = Mapping[int, bool | None]


def is_repeated(lesson: Lesson, replies: Replies) -> bool:
    """Say whether every one of its questions that has been asked got its answer."""
    return all(lesson.answers.get(question, said) == said for question, said in replies.items())


def just_denied(belief: Belief, round: Round) -> list[int]:
    """Return the taught things whose own question has had the wrong answer since the last guess."""
    said = round.since_the_last_guess.answers
    return [
        lesson.thing
        for lesson in belief.lessons
        if (own := lesson.question) in said and said[own] != lesson.answers[own]
        if not any(belief.things[lesson.thing].table)
    ]


def lesson_first(belief: Belief, round: Round, guess: int) -> Ask | Guess | None:
    """Return what should come before `guess`: a question that tests a lesson, or its thing."""
    replies, likely = round.replies, cache(belief.likely_answers)

    def slips(thing: int, own: Mapping[int, bool]) -> int:
        """Count the answers that go against the thing, apart from those in its lesson."""
        its = likely(thing)
        return sum(its.get(q, a) != a for q, a in round.answers.items() if q not in own)

    def fits(lesson: Lesson) -> bool:
        """It was perhaps taught with other questions. Most of its own excuse any slips."""
        is_mostly_repeated = 3 * len(lesson.answers.keys() & replies.keys()) >= 2 * len(
            lesson.answers
        )
        return is_mostly_repeated or slips(lesson.thing, lesson.answers) <= slips(guess, {})

    # A lesson's question is always asked before its rival is guessed.
    lessons, rivals_met = [], {guess}
    for lesson in (each for each in belief.lessons if is_repeated(each, replies)):
        its_guess = _guess_for(belief, round, lesson)
        if its_guess and ((lesson.question and lesson.rival in rivals_met) or fits(lesson)):
            lessons.append((lesson, its_guess))
            rivals_met.add(lesson.thing)
    if not lessons:
        return None

    # A kind's own question waits until "Yes, but which?".
    own = [it.question for it, its_guess in lessons if it.question and its_guess == it.thing]
    if untested := [it for it, _ in lessons if it.question in own and it.question not in replies]:
        return Ask(_ruling_out_most(untested, likely(guess), replies))

    fewest = min(slips(lesson.thing, lesson.answers) for lesson, _ in lessons)
    lessons = [
        (it, to) for it, to in lessons if it.question or slips(it.thing, it.answers) == fewest
    ]
    if len({its_guess for _, its_guess in lessons}) > 1:
        rivals = [lesson for lesson, _ in lessons]
        given = (question for it in rivals for question in it.answers if question not in replies)
        if disputed := [q for q in given if len({it.answers.get(q) for it in rivals}) > 1]:
            return Ask(_most_telling(rivals, disputed))

    # Of those that fit the best, the fullest wins, and then the newest.
    lesson, its_guess = min(
        reversed(lessons), key=lambda it: (slips(it[0].thing, it[0].answers), -len(it[0].answers))
    )
    if its_guess != guess and lesson.question not in replies:
        its = likely(lesson.thing) | dict(lesson.answers)
        if question := _parting_question(belief, lesson, its, likely(guess), replies):
            return Ask(question)
    return Guess(its_guess)


def _guess_for(belief: Belief, round: Round, lesson: Lesson) -> int:
    """Return its thing, or the everyday thing on the way to that. It is 0 if it is ruled out."""
    way = [lesson.thing, *belief.kinds.above(lesson.thing)]
    if round.within in way:
        way = way[: way.index(round.within)]
    elif round.within in belief.things:
        return 0
    if not lesson.as_a_kind:
        way = way[:1]
    return way[-1] if way and not set(way).intersection(round.rejected) else 0


def _ruling_out_most(lessons: Sequence[Lesson], expected: Replies, replies: Replies) -> int:
    """One ordinary question may settle several lessons, each of which would need its own."""
    own = {lesson.question for lesson in lessons}
    against = Counter(
        question
        for lesson in lessons
        for question, answer in lesson.answers.items()
        if question not in replies
        if question == lesson.question or expected.get(question) is (not answer)
    )
    return max(against, key=lambda question: (against[question], question in own))


def _most_telling(lessons: Sequence[Lesson], questions: Sequence[int]) -> int:
    """Prefer one that some lessons answer each way, and then one that many of them answer."""
    said = Counter(pair for lesson in lessons for pair in lesson.answers.items())
    return max(
        questions,
        key=lambda q: (min(said[q, True], said[q, False]), said[q, True] + said[q, False]),
    )


def _parting_question(
    belief: Belief,
    lesson: Lesson,
    its: Mapping[int, bool],
    theirs: Mapping[int, bool],
    replies: Replies,
) -> int | None:
    """Return the best question to tell two things apart, unless one has, or that got Not sure."""
    parting = [question for question, answer in its.items() if theirs.get(question) is (not answer)]
    if any(replies.get(question) == its[question] for question in parting):
        return None
    best = max(
        (question for question in parting if replies.get(question) is None),
        key=lambda q: (q in lesson.answers, belief.questions[q].clarity, its[q]),
        default=None,
    )
    return None if best in replies else best
