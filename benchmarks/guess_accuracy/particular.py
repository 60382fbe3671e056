"""Rounds about one singer, one's own teacher or one city, which should reach the everyday thing."""

from configparser import ConfigParser
from functools import partial
from pathlib import Path

from benchmarks.guess_accuracy.rounds import Outcome, play
from games.guess.core.engine.belief import Belief


def rounds(belief: Belief) -> dict[str, Outcome]:
    """By heading: a thing's key, and then a number if there are several."""
    (minds := ConfigParser()).read(Path(__file__).with_suffix(".txt"), "utf-8")
    things = {thing.source: id for id, thing in belief.things.items()}

    def answer(heading: str, question: int) -> bool | None:
        key, mind = belief.questions[question].source, minds[heading]
        return None if key in mind["unsure"].split() else key in mind["yes"].split()

    return {
        heading: play(belief, [things[heading.rstrip("123 ")]], partial(answer, heading))
        for heading in minds.sections()
    }
