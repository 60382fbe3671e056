"""What a player with no name is told that they have just done.

"You" cannot stand in for a name in the history's sentences: most languages change the verb too.
"""

from games.guess.core.engine.tree import Line
from games.guess.core.messages.history import describe, mentioned
from games.shared.language import N_, _

_SENTENCES = {
    "correct to yes": N_("You said that “%(question)s” is Yes for %(name)s"),
    "correct to no": N_("You said that “%(question)s” is No for %(name)s"),
    "recount": N_("You put back the answer to “%(question)s” for %(name)s"),
    "swap": N_("You swapped the answers to “%(question)s”"),
    "forget": N_("You made me forget %(name)s"),
    "remember": N_("You put back %(name)s"),
    "cut": N_("You took away one way to %(name)s"),
    "regraft": N_("You put back a way to %(name)s"),
    "merge things": N_("You merged %(name)s into %(into)s"),
    "split things": N_("You split %(name)s from %(into)s again"),
    "merge questions": N_("You merged “%(question)s” into “%(into)s”"),
    "split questions": N_("You split “%(question)s” from “%(into)s” again"),
    "reword": N_("You reworded “%(old)s” as “%(new)s”"),
    "rename": N_("You renamed “%(old)s” as “%(new)s”"),
    "other names": N_("You said that %(name)s is also called %(names)s"),
    "fewer names": N_("You said that %(name)s is not called %(names)s"),
    "kind of": N_("You said that %(name)s counts as %(into)s"),
    "no kind": N_("You said that %(name)s is not a kind of anything else"),
    "old kind": N_("You put back what %(name)s counts as"),
    "photo": N_("You put a photo on %(name)s"),
    "no photo": N_("You took the photo off %(name)s"),
    "rename tree": N_("You renamed the tree “%(old)s” as “%(new)s”"),
    "language": N_("You told me to guess with “%(new)s”"),
    "archive": N_("You archived this tree"),
    "restore": N_("You restored this tree"),
}


def describe_own(line: Line) -> str:
    if line.who or line.kind not in _SENTENCES:
        return describe(line)
    return _(_SENTENCES[line.kind], **mentioned(line))
