"""Small trees for the guesser, and rounds played on them without a database."""

from random import Random

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import BLANK, NO, YES, Node, Question, Thing, Tree
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.strategy import next_turn
from games.guess.playing.engine.turns import Ask, Guess, KeptTrying, Pause, Rejected

CELLS = {"y": YES, "n": NO, ".": BLANK}


def taught(shape):
    """A tree from (question, yes, no), nested. Things and questions are numbers."""
    things, questions, nodes, waiting = {}, {}, [], [(None, None, shape)]
    while waiting:
        parent, branch, shape = waiting.pop()
        number = len(nodes) + 1
        if isinstance(shape, int):
            things[shape] = Thing(f"thing {shape}")
            nodes.append(Node(number, parent, branch, None, shape))
        else:
            questions[shape[0]] = Question(f"Question {shape[0]}?")
            nodes.append(Node(number, parent, branch, shape[0], None))
            waiting += (number, True, shape[1]), (number, False, shape[2])
    return Tree("Taught", things, questions, nodes)


def from_table(rows, kinds=()):
    """`rows` has a letter for each question: y, n or a dot for a blank. Ids count from 1."""
    ids = {name: id for id, name in enumerate(rows, 1)}
    things = [
        Thing(name, table=bytes(map(CELLS.get, row)), kind_of=ids.get(dict(kinds).get(name)))
        for name, row in rows.items()
    ]
    questions = [Question(f"Q{at + 1}?", column=at) for at in range(len(things[0].table))]
    return table("Table", things, questions)


def table(name, things, questions):
    return Tree(name, dict(enumerate(things, 1)), dict(enumerate(questions, 1)))


def actions(tree, answer, *moves):
    """Yield each action, answering questions, rejecting guesses and always keeping on."""
    belief, round = Belief(tree), Round(moves=moves)
    while True:
        yield (action := next_turn(belief, round).action)
        if isinstance(action, Ask):
            round = round.then(action.answered(answer(action.question)))
        elif isinstance(action, Guess):
            round = round.then(Rejected(action.thing))
        elif action in (Pause.STUMPED, Pause.EMPTY):
            return
        else:
            round = round.then(KeptTrying())


def first_guess(tree, answer, *moves):
    """Return the questions that come before the first guess, and its thing."""
    asked = []
    for action in actions(tree, answer, *moves):
        if isinstance(action, Guess):
            return asked, action.thing
        asked.append(action.question)
    raise AssertionError("It never guessed.")


# Thing n + 1 says Yes to the bits of n, and each of the six bits is asked about in three ways.
BITS = from_table({f"thing {n}": ["ny"[n >> q % 6 & 1] for q in range(18)] for n in range(64)})

_random = Random(1)
MOTLEY = from_table({f"thing {n}": _random.choices("yn", k=40) for n in range(40)})


def answers_about(tree, thing, lies=()):
    truth = Belief(tree).answers(thing)
    return lambda question: not truth[question] if question in lies else truth.get(question)
