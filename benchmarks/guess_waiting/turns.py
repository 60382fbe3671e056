"""The slowest turns, beside a first answer."""

import statistics
import time
from collections import defaultdict
from itertools import count
from random import Random

from flask.testing import FlaskClient

from benchmarks.guess_waiting.trees import class_trees
from benchmarks.report import Table, at_most, duration
from games.data import open_database
from games.guess.core.store import history
from games.guess.core.store.knowledge import recall
from games.guess.ending.store import rounds
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.turns import Pause, Rejected
from games.guess.playing.store.turns import current_turn
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store.learning import teach
from games.guess.teaching.store.review import review
from games.guess.tidying import store as edits
from games.shared.database import Database
from games.shared.settings import Settings
from games.web import create_app

GAMES = 25
FIRST = "A first answer"
OPENING = "The first page since the server started"


class Timer:
    """Plays at random in one tree, changes it in each way, and times the next request."""

    def __init__(self, db: Database, client: FlaskClient, slug: str) -> None:
        self._db, self._client, self._slug = db, client, slug
        self._random, self._numbers = Random(1), count()
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self._time(OPENING, Round())

    def play(self) -> None:
        db, slug = self._db, self._slug
        guessed, last = self._whole_round()
        thing = current_turn(db, slug, guessed).prompt.subject
        rounds.finish(db, slug, None, guessed, thing)
        self._time("After a win", last)
        self._teach(Round(moves=(*guessed.moves, Rejected(thing))))
        self._time("After a lesson", last)
        question = next(iter(guessed.answers))
        answer = recall(db, slug).belief.answers(thing).get(question)
        history.make(db, slug, None, lambda it: edits.correct(it, thing, question, not answer))
        self._time("After a correction", last)
        line = history.make(db, slug, None, lambda it: edits.forget(it, thing))
        self._time("After a thing is forgotten", last)
        history.put_back(db, slug, None, line)
        self._time("After that is put back", last)

    def _whole_round(self) -> tuple[Round, Round]:
        """Return the round at its first guess, and at its last turn, which has most to weigh."""
        self._get(Round())
        turn = current_turn(self._db, self._slug, Round())
        guesses: list[Round] = []
        times: list[float] = []
        while turn.round.turns_taken < 19 or not guesses or isinstance(turn.prompt.kind, Pause):
            if turn.prompt.kind == "guess":
                guesses.append(turn.round)
            answer = self._random.choices([True, False, None], [8, 11, bool(times)])[0]
            round = turn.trying_on() if isinstance(turn.prompt.kind, Pause) else turn.after(answer)
            times.append(self._get(round))
            turn = current_turn(self._db, self._slug, round)
        self.seconds[FIRST].append(times[0])
        self.seconds["The slowest turn of a round"].append(max(times))
        return guesses[0], turn.round

    def _teach(self, round: Round) -> None:
        # An earlier lesson beside the guess brings its question first.
        while not (lesson := review(self._db, self._slug, round, Typed())).situation.rival:
            round = lesson.after(False)
        number = next(self._numbers)
        typed = Typed(
            f"novelty {number}",
            True,
            question=f"Is it new {number}?",
            answer=True,
            rival=lesson.situation.rival.id,
        )
        teach(self._db, self._slug, None, round, typed)

    def _time(self, name: str, round: Round) -> None:
        self.seconds[name].append(self._get(round))

    def _get(self, round: Round) -> float:
        started = time.perf_counter()
        address = f"/guess/{self._slug}?round={round}"
        response = self._client.get(address, headers={"HX-Request": "true"})
        assert response.status_code == 200, response.status
        return time.perf_counter() - started


def table() -> Table:
    with class_trees() as folder:
        db, client = open_database(Settings(folder)), create_app(Settings(folder)).test_client()
        client.get("/guess/small")  # Compiles the templates.
        timers = [Timer(db, client, slug) for slug in ("anything", "wide")]
        for timer in timers * GAMES:
            timer.play()
        db.close()

    def cell(timer: Timer, name: str) -> str:
        seconds, first = (statistics.median(timer.seconds[each]) for each in (name, FIRST))
        if name in (FIRST, OPENING):
            return duration(seconds)
        return f"{duration(seconds)}, {at_most(seconds / first, 8)}"

    return Table(
        "Guess: the slowest turns",
        f"Medians over {GAMES} seeded rounds of random answers, through Flask's test client, on "
        "SQLite. After each change, the request is for the round's twentieth turn, with every "
        "answer to weigh again. It reads all that the family has done to the tree.",
        ["Request", "Anything", "2,000 × 200"],
        [[name, *(cell(timer, name) for timer in timers)] for name in timers[0].seconds],
    )
