"""A starter as a new box plays it, without a database."""

from functools import cache

from games.guess.core.engine.memory import Memory
from games.guess.core.engine.subjects import in_play
from games.guess.core.engine.tree import Tree
from games.guess.starters.engine.world import packaged_world

_world = cache(packaged_world)


@cache
def starter_tree(slug: str, language: str = "en") -> Tree:
    world = _world()
    things, questions = dict(world.tree.things), dict(world.tree.questions)
    for id, thing in things.items():
        name, *others = world.names[thing.source].get(language) or [thing.name, *thing.other_names]
        things[id] = thing._replace(name=name, other_names=tuple(others))
    for id, question in questions.items():
        texts = world.wordings[question.source].get(language, {})
        questions[id] = question._replace(text=texts.get(slug) or texts.get("") or question.text)
    name, sentence = world.titles[slug][language]
    words = Tree(
        name, things, questions, language=language.partition("_")[0], guess_sentence=sentence
    )
    return in_play(Memory(words), slug)
