"""Every rule set, in the order in which they are offered."""

from games.oxo.engine.rules import CLASSIC, FIVE, FOUR, MISERE
from games.oxo.engine.ultimate import ULTIMATE

RULES = {rules.key: rules for rules in (CLASSIC, MISERE, FOUR, ULTIMATE, FIVE)}
