"""How well You ask understands questions that the public typed."""

import hashlib
import html
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

from benchmarks.report import Table, at_least, at_most, reference_data
from benchmarks.starters import starter_tree
from games.guess.core.engine.names import Names
from games.guess.you_ask.engine.game import OF_A_THING, Action, Move
from games.guess.you_ask.engine.phrasebook import Phrasebook, Wording
from games.guess.you_ask.engine.understanding import understand

COMMONEST, HELD_OUT, SEED = 300, 200, 20
LABELS = Path(__file__).with_name("labels.txt")
_OPPOSITES = {"ask": "opposite", "opposite": "ask", "bigger": "smaller", "smaller": "bigger"}


def samples() -> tuple[dict[str, str], dict[str, str]]:
    """Return the commonest questions and a draw from the rest, as first typed, by digest."""
    lines = (reference_data() / "guess" / "big-tree.txt").read_text("utf-8", "replace").splitlines()
    typed = [html.unescape(text) for mark, text in pairwise(lines) if mark == "Q:"]
    plain = [" ".join(re.findall("[a-z0-9]+", text.lower().replace("'", ""))) for text in typed]
    first, counts = dict(zip(plain[::-1], typed[::-1], strict=True)), Counter(plain)
    ranked = sorted(counts, key=lambda each: (-counts[each], each))
    drawn = Random(SEED).sample(ranked[COMMONEST:], HELD_OUT)

    def by_digest(chosen: list[str]) -> dict[str, str]:
        return {hashlib.sha256(each.encode()).hexdigest()[:8]: first[each] for each in chosen}

    return by_digest(ranked[:COMMONEST]), by_digest(drawn)


def labels() -> dict[str, set[str]]:
    lines = (line.partition(" ") for line in LABELS.read_text().splitlines() if line[0] != "#")
    return {digest: set(meanings.split(", ")) for digest, _, meanings in lines}


class Listener:
    def __init__(self, starter: str) -> None:
        tree = starter_tree(starter)
        self._things = tree.things
        self._questions = tree.questions
        wordings = (Wording(id, each.text, each.source) for id, each in self._questions.items())
        self._phrasebook = Phrasebook("en", wordings)
        self._names = Names({id: (it.name, *it.other_names) for id, it in self._things.items()})
        self._sources = {each.source for each in tree.things.values()}
        self._asks = {each.source for each in tree.questions.values()}

    def outcome(self, typed: str, meanings: set[str]) -> str:
        understood = understand(typed, self._phrasebook, self._names)
        answered = set(map(self._label, understood.clear))
        if not any(map(self._covers, meanings)):
            return "uncovered, answered" if answered else "uncovered"
        if answered & meanings:
            return "right, one way" if understood.only else "right"
        if answered:
            reversed_ = {f"{_OPPOSITES.get(a)}:{b}" for a, _, b in map(_parts, meanings)}
            return "opposite" if answered & reversed_ else "wrong"
        return "offered" if meanings & set(map(self._label, understood.choices)) else "unknown"

    def _covers(self, meaning: str) -> bool:
        action, _, subject = _parts(meaning)
        if action in (Action.ASK, Action.OPPOSITE):
            return subject in self._asks
        return action == Action.LETTER or subject in self._sources

    def _label(self, move: Move) -> str:
        if move.action is Action.LETTER:
            return f"letter:{chr(move.subject)}"
        about = self._things if move.action in OF_A_THING else self._questions
        return f"{move.action}:{about[move.subject].source}"


def _parts(meaning: str) -> tuple[str, str, str]:
    return meaning.partition(":")


def _row(listener: Listener, sample: dict[str, str], target: float) -> list[str]:
    meant = labels()
    counts = Counter(listener.outcome(typed, meant[digest]) for digest, typed in sample.items())
    uncovered = counts["uncovered"] + counts["uncovered, answered"]
    covered = len(sample) - uncovered
    return [
        str(covered),
        at_least(100 * (counts["right"] + counts["right, one way"]) / covered, target, "%"),
        f"{counts['right, one way'] / covered:.1%}",
        f"{counts['offered'] / covered:.1%}",
        at_most(100 * (counts["wrong"] + counts["opposite"]) / covered, 2, "%"),
        at_most(counts["opposite"], 0, ""),
        f"{uncovered / len(sample):.1%}",
        f"{counts['uncovered, answered']} of {uncovered}",
    ]


def run() -> list[Table]:
    commonest, held_out = samples()
    listeners = {starter.title(): Listener(starter) for starter in ("animals", "anything")}
    sets = ("The 300 commonest", commonest, 90), ("200 held out", held_out, 75)
    return [
        Table(
            "You ask: typed questions",
            "Questions that the public typed into `big-tree.txt`, with model-labelled meanings. "
            "The 200 were drawn at random from the distinct questions after the commonest. The "
            "grammar and the starters' phrasings were tuned on the 300 and on the rest of the "
            "file, never on the 200. The second round of tuning knew their "
            "total score from the first, and nothing else about them. A "
            "question is covered if the starter has one that asks the same, or the thing that it "
            "names. The next five columns are of those. The second of them is part of the first: "
            "a narrower question is answered at once only with No, a wider one only with Yes, and "
            "otherwise the game asks.",
            [
                *("Questions", "Starter", "Covered", "Answered at once and rightly"),
                "Only if the answer carries over",
                *("Offered as a choice", "Answered wrongly", "The opposite way round"),
                *("Not covered", "Not covered, yet answered"),
            ],
            [
                [title, name, *_row(listener, sample, target)]
                for title, sample, target in sets
                for name, listener in listeners.items()
            ],
        )
    ]
