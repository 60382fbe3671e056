"""Which starters there are."""

from collections.abc import Mapping
from typing import NamedTuple


class Starter(NamedTuple):
    name: str
    picture: str
    headings: frozenset[str] | None  # None takes everything.
    wording: Mapping[str, str] = {}  # By key: better words for a question within this subject.
    leaves_out: frozenset[str] = frozenset()  # Keys of questions that would sound silly in it.


def _keys(text: str) -> frozenset[str]:
    return frozenset(text.split())


WHOLE_WORLD = "anything"
STARTERS = {
    "animals": Starter(
        "Animals",
        "🦁",
        frozenset({"animal"}),
        wording={
            "farm": "Does it live on a farm?",
            "in-water": "Does it live in water?",
            "sea": "Does it live in or by the sea?",
            "river": "Does it live in or by rivers or ponds?",
            "deep-sea": "Does it live deep down in the dark sea?",
            "woods": "Does it live in the woods?",
            "jungle": "Does it live in the jungle?",
            "desert": "Does it live in the desert?",
            "mountains": "Does it live in the mountains?",
            "snow": "Does it live where it is snowy?",
            "in-trees": "Does it spend a lot of time up in trees?",
            "hot-countries": "Does it mostly live in hot countries?",
            "africa": "Does it live wild in Africa?",
            "night": "Does it come out mostly at night?",
            "red": "Is it red, or partly so?",
            "yellow": "Is it yellow, or partly so?",
            "blue": "Is it blue, or partly so?",
        },
        leaves_out=_keys(
            "cape clothed creature face frock from-tale halloween hat long-ago person pocket "
            "powers real-person touch transforms villain wears-black wears-green wet"
        ),
    ),
    "food": Starter(
        "Food",
        "🍕",
        frozenset({"food"}),
        wording={
            "white": "Is it white?",
            "brown": "Is it brown?",
        },
        leaves_out=_keys(
            "africa america asia breaks countryside eat europe eyes face hot in-water legs river "
            "seashore sideways water wet"
        ),
    ),
    "around-the-house": Starter(
        "Around the house",
        "🏠",
        frozenset({"household", "toy", "clothes", "instrument"}),
        wording={
            "carry": "Could you carry it by yourself?",
            "light": "Does it give light to see by?",
            "bigger-than-you": "Is it taller than you?",
        },
        leaves_out=_keys(
            "america asia australia clothed digs europe funny hat in-trees man-made mario-world "
            "minecraft-world night only-one religion runs-fast star-wars-world teeth touch"
        ),
    ),
    WHOLE_WORLD: Starter("Anything", "🌍", None),
    "characters": Starter(
        "Characters",
        "🦸",
        frozenset({"character", "famous", "from a story", "from history", "person of legend"}),
        wording={
            "person": "Is it a human?",
            "man": "Is it a boy or a man, or a male creature?",
            "woman": "Is it a girl or a woman, or a female creature?",
            "only-one": "Does it have a name of its own?",
        },
        leaves_out=_keys(
            "babies-drink-milk bread female garden garden-wildlife grassland grows hot-countries "
            "indoors land male moving-parts office omnivore touch warm-blooded wet"
        ),
    ),
}
