"""The few facts that say most about a thing."""

from collections.abc import Mapping, Sequence

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import says_yes
from games.guess.core.engine.tree import Question

TELLING = 4


def telling_facts(
    belief: Belief, answers: Mapping[int, bool], on_its_way: Sequence[int | None]
) -> list[tuple[Question, bool]]:
    """What is true of it and of few others, then the answers given nearest to its leaf."""
    nearness = {question: number for number, question in enumerate(on_its_way, 1)}
    yeses = says_yes(belief.table).sum(axis=0).tolist()
    # The family's own questions are in no table, and were made to tell.
    shared_by = dict(zip(belief.table_questions.tolist(), yeses, strict=True))

    def dullness(id: int) -> tuple[bool, int, int]:
        commonness = shared_by.get(id, 0) * 2 ** (3 - belief.questions[id].clarity)
        return not answers[id], commonness * answers[id], -nearness.get(id, 0)

    ranked = sorted((id for id, yes in answers.items() if yes or id in nearness), key=dullness)
    return [(belief.questions[id], answers[id]) for id in ranked[:TELLING]]
