"""Finding a tree's things and questions by their exact words, however those are spelt."""

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.names import Names
from games.guess.core.engine.wording import question_key


def things_called(belief: Belief, name: str) -> list[int]:
    """Those that have it as another name come last."""
    return belief.worded(Names.of).exactly(name)


def question_worded(belief: Belief, text: str) -> int | None:
    return belief.worded(questions_by_key).get(question_key(text))


def questions_by_key(belief: Belief) -> dict[str, int]:
    """Those that are made of names are left out."""
    keys: dict[str, int] = {}
    for id, question in belief.questions.items():
        if not question.names:
            keys.setdefault(question_key(question.text), id)
    return keys
