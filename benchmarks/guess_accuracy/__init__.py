"""How well Guess guesses: what people name, their own answers, and the whole of Anything."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.guess_accuracy import particular, taught
from benchmarks.guess_accuracy.answers import Names, Thought, checklists, mentions, ratings
from benchmarks.guess_accuracy.rounds import (
    SEED,
    Outcome,
    first_one_wrong,
    found_at_first_guess,
    found_in,
    play,
    truthful,
)
from benchmarks.report import Table, at_least, at_most
from benchmarks.starters import starter_tree
from games.guess.core.engine.belief import Belief

REPEATS = 5
FAMILIES = 6


class RealRounds(NamedTuple):
    outcomes: list[Outcome]
    theirs: float  # The percentage of the answers given that were the people's.


@cache
def starter(slug: str) -> Belief:
    return Belief(starter_tree(slug))


def most_named_things(belief: Belief) -> list[list[int]]:
    """Return the things that each of twenty names could mean."""
    return list(map(Names(belief.things.items()).find, list(mentions("animals"))[:20]))


def most_named(belief: Belief, *, is_careless: bool = False) -> list[Outcome]:
    return [
        play(belief, things, first_one_wrong(player) if is_careless else player)
        for things in most_named_things(belief)
        for player in [truthful(belief, things[0])]
    ]


def play_as(belief: Belief, minds: Sequence[Thought], *, tosses: int = 0) -> RealRounds:
    """What people were not asked gets the table's answer. A blank gets Not sure, or a coin."""
    random, names = Random(SEED), Names(belief.things.items())
    were_theirs = []

    def answer(thought: Thought, table: dict[int, bool], question: int) -> bool | None:
        text = belief.questions[question].text
        were_theirs.append(text in thought.answers)
        return thought.answers.get(
            text, table.get(question, random.random() < 0.5 if tosses else None)
        )

    outcomes = [
        play(belief, things, partial(answer, thought, belief.answers(things[0])))
        for thought in minds
        if (things := names.find(thought.name))
        for _ in range(tosses or 1)
    ]
    return RealRounds(outcomes, 100 * fmean(were_theirs))


def known_share(belief: Belief, counts: dict[str, int]) -> float:
    names = Names(belief.things.items())
    return 100 * sum(counts[name] for name in counts if names.find(name)) / sum(counts.values())


def run() -> list[Table]:
    return [_real_answers(), _simulated(), _known()]


def _real_answers() -> Table:
    def row(name: str, rounds: RealRounds, in_twenty: float = 0, in_thirty: float = 0) -> list[str]:
        outcomes = rounds.outcomes
        soon, later = found_in(20, outcomes), found_in(30, outcomes)
        return [
            name,
            f"{found_at_first_guess(outcomes):.3g}%",
            at_least(soon, in_twenty, "%") if in_twenty else f"{soon:.3g}%",
            at_least(later, in_thirty, "%") if in_thirty else f"{later:.3g}%",
            f"{rounds.theirs:.3g}%",
        ]

    rows = [
        row(
            f"{who}: {len(minds)} animals, in Animals",
            play_as(starter("animals"), minds, tosses=REPEATS),
            86,
        )
        for who, minds in (("Person 1", checklists(1)), ("Person 2, held out", checklists(2)))
    ]
    for person in 1, 2:
        objects = play_as(starter("anything"), checklists(person, "objects"), tosses=REPEATS)
        count = len(objects.outcomes) // REPEATS
        rows.append(row(f"Person {person}, held out: {count} objects, in Anything", objects))
    for extended, which in (False, "the reference data's map"), (True, "our longer map"):
        rated = play_as(starter("anything"), ratings(extended=extended))
        rows.append(
            row(f"{len(rated.outcomes)} rated things, in Anything, by {which}", rated, 88, 96)
        )
    method = (
        "Two adults' yes-or-no checklists (De Deyne et al. 2008), for the animals that Parlour 1.0 "
        "knew, and crowd ratings from 1 to 5 (collected by Dean Pomerleau), with 3 as Not sure, "
        "for nouns. Only what the starter knows is played. Model-labelled maps match their "
        "questions to ours. Any other question gets the table's answer. A blank is Not sure for "
        f"a rated thing, and a coin on a checklist, which is played {REPEATS} times. A guess is a "
        "turn. The facts were written without these answers. The chooser's constants were tuned "
        "on the first person’s animals and the ratings."
    )
    headings = ["Players", "First guess right", "Found in twenty", "In thirty"]
    return Table("Guess: real answers", method, [*headings, "Answers that were theirs"], rows)


def _simulated() -> Table:
    animals, anything, characters = map(starter, ("animals", "anything", "characters"))
    turns = [each.turns for each in most_named(animals)]
    in_anything = fmean(each.turns for each in most_named(anything))
    recovered = found_in(20, most_named(anything, is_careless=True)) / 5
    every = {id: play(anything, [id], truthful(anything, id)) for id in anything.things}
    everyday = [outcome for id, outcome in every.items() if not anything.kinds.above(id)]
    famous = [play(characters, [id], truthful(characters, id)) for id in characters.things]
    bare = list(taught.careless_rounds(animals, FAMILIES))
    particulars = list(particular.rounds(anything).values())
    rows = [
        ("The twenty most-named animals, in Animals: mean turns", at_most(fmean(turns), 9, "")),
        ("The worst of those", at_most(max(turns), 12, "")),
        ("The same in Anything: mean turns", at_most(in_anything, 12, "")),
        ("With the first answer wrong: found in twenty, of 20", at_least(recovered, 19, "")),
        (
            f"Anything's {len(everyday):,} everyday things: found in twenty",
            at_least(found_in(20, everyday), 95, "%"),
        ),
        (
            f"All its {len(every):,} things and kinds: found in thirty",
            at_least(found_in(30, every.values()), 100, "%"),
        ),
        (f"All {len(famous)} Characters: found in twenty", f"{found_in(20, famous):.3g}%"),
        (
            f"{len(particulars)} particular people and places: first guess; found in twenty",
            f"{found_at_first_guess(particulars):.3g}%; {found_in(20, particulars):.3g}%",
        ),
        (
            f"A taught tree, with {taught.WRONG:.0%} of answers wrong: first guess; found in "
            "twenty",
            f"{found_at_first_guess(bare):.3g}%; {found_in(20, bare):.3g}%",
        ),
    ]
    method = (
        "None of these answers is a person's. Players answer from the table, with Not sure for a "
        "blank. The most-named animals are from 41 adults' lists (Zemla et al. 2020). A taught "
        f"tree is {taught.THINGS} of the animals, taught in random order by each of {FAMILIES} "
        f"seeded families. Each lesson uses the broadest of {taught.IDEAS} questions that would "
        "do. The answers about particular people and places are model-labelled, as a child might "
        "give them. They were written without sight of the table, but a few of its facts about "
        "people were then corrected by them."
    )
    return Table("Guess: simulated players", method, ["Measure", "Result"], rows)


def _known() -> Table:
    nouns = dict.fromkeys((each.name for each in ratings()), 1)
    rows = [
        (name, at_least(known_share(starter(slug), counts), target, "%"))
        for name, slug, counts, target in (
            ("Mentions of animals", "animals", mentions("animals"), 93),
            ("Mentions of foods", "food", mentions("foods"), 85),
            (f"The {len(nouns)} rated nouns", "anything", nouns, 80),
        )
    ]
    method = (
        "What 41 and 25 adults listed when asked for animals and foods, counted once for each "
        "person who named it. A name matches any of a thing's names, or its plural."
    )
    return Table("Guess: what it knows", method, ["Names", "Known"], rows)
