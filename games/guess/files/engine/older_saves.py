"""Before version 4, a saved table held its lessons only as the leaves and forks that they made."""

from dataclasses import replace

from games.guess.core.engine.layout import Layout, Leaf
from games.guess.core.engine.tree import LESSON_VOTES, Lesson, Tree, Votes


def with_lessons_from_nodes(tree: Tree) -> Tree:
    if not any(any(thing.table) for thing in tree.things.values()):
        untabled = {id: it._replace(column=None) for id, it in tree.questions.items()}
        return replace(tree, questions=untabled)
    layout, evidence = Layout(tree.nodes), dict(tree.evidence)
    for id in (id for id, it in tree.questions.items() if it.column is None):
        for answer, leaves in zip((True, False), layout.leaves_under(id), strict=True):
            for thing in set(layout.things[leaves].tolist()):
                (yes, no), more = evidence.get((thing, id), (0, 0)), Votes.of(answer, LESSON_VOTES)
                evidence[thing, id] = Votes(yes + more.yes, no + more.no)

    # Those versions numbered nodes in the order in which they were made.
    lessons, seen = [], set()
    for leaf in sorted(map(Leaf, layout.ids.tolist(), layout.things.tolist())):
        was_taught = leaf.thing in seen or not any(tree.things[leaf.thing].table)
        if was_taught and (lesson := _lesson(tree, layout, leaf)):
            lessons.append(lesson)
        seen.add(leaf.thing)
    return replace(tree, evidence=evidence, lessons=lessons)


def _lesson(tree: Tree, layout: Layout, leaf: Leaf) -> Lesson | None:
    """Its own fork is the nearest that has an older leaf on the other side."""
    way = layout.way_to(leaf)
    while way:
        fork, answer = way.pop()
        other = fork.no if answer else fork.yes
        if layout.ids[other].min() < leaf.id:
            if fork.id < leaf.id and any(tree.things[leaf.thing].table):
                break  # It was grown there: a lesson made its leaf first, and then its fork.
            rival = int(layout.things[other][layout.ids[other].argmin()])
            # Its round's votes say what was answered, and its way what was not asked.
            its = {q: tree.evidence.get((leaf.thing, q), Votes(0, 0)) for q in tree.questions}
            answers = {
                above.question: side
                for above, side in way
                if its[above.question][not side] or tree.questions[above.question].column is None
            }
            if not any(tree.things[leaf.thing].table):
                answers |= {q: yes > no for q, (yes, no) in its.items() if abs(yes - no) > 1}
            is_kind = tree.things[leaf.thing].kind_of is not None
            return Lesson(
                leaf.thing, answers | {fork.question: answer}, fork.question, rival, is_kind
            )
    return None
