"""In a tree with no table: which leaves there should be, and what is known of the way to each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from games.guess.core.engine import changes
from games.guess.core.engine.layout import Layout
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.tree import BY_NAME, LESSON_VOTES, Lesson, Node

_BYTES_OF_SIDES = 32_000_000  # A question's sides take a byte for each node.


class Ways:
    """A leaf came with the tree, or from a lesson. Only answers that someone gave are known."""

    def __init__(self, memory: Memory, given: Sequence[Node]) -> None:
        """`given` are the nodes that the tree started with."""
        self.memory, self._given = memory, given
        question, thing = memory.question, memory.thing
        every_change = [entry.change for entry in memory.entries.values()]

        taught = {it.leaf for it in every_change if isinstance(it, changes.Teach)}
        leaves = {node.id: node.thing for node in given if node.thing and node.id not in taught}
        leaves |= {lesson.leaf: lesson.thing for lesson in memory.lessons if lesson.leaf}
        # By leaf, before any merge.
        self.first_things = {leaf: it for leaf, it in leaves.items() if memory.knows(thing(it))}
        self.things = {leaf: thing(it) for leaf, it in self.first_things.items()}

        self._lessons = {lesson.leaf: lesson for lesson in memory.lessons}
        self._own = {
            leaf: {question(q): a for q, a in {**lesson.assumed, **lesson.answers}.items()}
            for leaf, lesson in self._lessons.items()
        }
        self._swapped = {(leaf, question(q)): a for (leaf, q), a in memory.swapped.items()}
        self._corrected = self._by_thing(memory.corrections.items())
        self._told = self._by_thing(self._said_of_things(every_change))
        self._given_sides = lru_cache(_BYTES_OF_SIDES // (len(given) + 1))(
            lambda asked: self._layout.leaves_under(asked)
        )

        # A leaf that was cut, or that a correction contradicts, is kept only as a last way.
        spare = [leaf for leaf in self.things if leaf in memory.cut or self._is_contradicted(leaf)]
        extra = {it.leaf for it in every_change if isinstance(it, changes.Correct)}.union(spare)
        reached = {it for leaf, it in self.things.items() if leaf not in extra}
        for leaf in sorted(spare, key=memory.cut.__contains__):
            if self.things[leaf] in reached:
                del self.things[leaf]
            else:
                reached.add(self.things[leaf])

        # These are the only questions about which one change can contradict another.
        self.changeable = {
            question(id)
            for change in every_change
            if not (isinstance(change, changes.Teach) and change.asks_anew)
            for id in changes.questions_in(change)
        }

    def answer(self, leaf: int, question: int) -> bool | None:
        thing, own = self.things[leaf], self._own.get(leaf, {}).get(question)
        if names := self.names_in(question):
            return bool(own) or thing in names
        for said in own, self._corrected[thing].get(question), self._swapped.get((leaf, question)):
            if said is not None:
                return said
        given = self._given_answer(leaf, question)
        return self._told[thing].get(question) if given is None else given

    def way_of(self, leaf: int) -> dict[int, int]:
        """Return the questions that it came with: a lesson's from its own up, a file's in order.

        Each stands with the id that it had before any merge.
        """
        node, lesson, above = self._given_by_id.get(leaf), self._lessons.get(leaf), []
        while node and (node := self._given_by_id.get(node.parent or 0)):
            above.append(node.question or 0)
        asked = [*reversed({**lesson.assumed, **lesson.answers})] if lesson else []
        asked += reversed(above)
        return {self.memory.question(id): id for id in asked}

    def questions_of(self, leaf: int) -> list[int]:
        """Return those that it has an answer to, with the best for telling it apart first."""
        thing = self.things[leaf]
        known = [
            *self.way_of(leaf),
            *reversed(self._corrected[thing]),
            *reversed(self._told[thing]),
        ]
        return [q for q in dict.fromkeys(known) if q < BY_NAME and self.is_asked(q)]

    def names_in(self, question: int) -> list[int]:
        asked = self.memory.questions.get(question)
        names = asked.names if asked else (question - BY_NAME,) if question > BY_NAME else ()
        return [*map(self.memory.thing, names)]

    def is_asked(self, question: int) -> bool:
        """It is not if it has been erased, or asks only for things that have gone."""
        names = self.names_in(question)
        return any(map(self.memory.knows, names)) if names else question in self.memory.questions

    def _is_contradicted(self, leaf: int) -> bool:
        """A lesson is not, since a correction changes its answer."""
        corrected = () if leaf in self._own else self._corrected[self.things[leaf]].items()
        return any(
            self._swapped.get((leaf, question), self._given_answer(leaf, question)) == (not answer)
            for question, answer in corrected
        )

    def _given_answer(self, leaf: int, question: int) -> bool | None:
        if (number := self._leaf_numbers.get(leaf)) is None:
            return None
        yes, no = self._given_sides(question)[:, number].tolist()
        return None if yes == no else bool(yes)

    @cached_property
    def _layout(self) -> Layout:
        question = self.memory.question
        return Layout((*node[:3], node[3] and question(node[3]), node[4]) for node in self._given)

    @cached_property
    def _given_by_id(self) -> dict[int, Node]:
        return {node.id: node for node in self._given}

    @cached_property
    def _leaf_numbers(self) -> dict[int, int]:
        return {leaf: number for number, leaf in enumerate(self._layout.ids.tolist())}

    def _said_of_things(
        self, every_change: Sequence[changes.Change]
    ) -> Iterable[tuple[tuple[int, int], bool]]:
        """Yield the least trusted first. What a lesson said of its rival outlasts the lesson."""
        for pair, (yes, no) in self.memory.start.evidence.items():
            if abs(yes - no) >= LESSON_VOTES:
                yield pair, yes > no
        for lesson in self.memory.lessons:
            yield from (((lesson.thing, q), answer) for q, answer in lesson.answers.items())
        taught = (it for it in every_change if isinstance(it, changes.Teach))
        every_lesson: list[Lesson | changes.Teach] = [*self.memory.start.lessons, *taught]
        for it in every_lesson:
            if it.rival and it.question:
                yield (it.rival, it.question), not dict(it.answers)[it.question]

    def _by_thing(self, said: Iterable[tuple[tuple[int, int], bool]]) -> dict[int, dict[int, bool]]:
        answers: dict[int, dict[int, bool]] = defaultdict(dict)
        for (thing, question), answer in said:
            answers[self.memory.thing(thing)][self.memory.question(question)] = answer
        return answers
