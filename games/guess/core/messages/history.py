"""A sentence for each kind of line in a tree's history."""

from games.guess.core.engine.tree import Line
from games.shared.language import N_, _, listed

_ROLES = ("name", "names", "question", "into", "old", "new")


_SENTENCES = {
    "start": N_("%(who)s started this tree"),
    "round": N_("%(who)s thought of %(name)s"),
    "teach first": N_("%(who)s taught me %(name)s"),
    "teach": N_("%(who)s taught me %(name)s, with the question “%(question)s”"),
    "teach another way": N_(
        "%(who)s taught me another way to find %(name)s, with the question “%(question)s”"
    ),
    "teach a way": N_("%(who)s taught me another way to find %(name)s"),
    "correct to yes": N_("%(who)s said that “%(question)s” is Yes for %(name)s"),
    "correct to no": N_("%(who)s said that “%(question)s” is No for %(name)s"),
    "recount": N_("%(who)s put back the answer to “%(question)s” for %(name)s"),
    "swap": N_("%(who)s swapped the answers to “%(question)s”"),
    "forget": N_("%(who)s made me forget %(name)s"),
    "remember": N_("%(who)s put back %(name)s"),
    "cut": N_("%(who)s took away one way to %(name)s"),
    "regraft": N_("%(who)s put back a way to %(name)s"),
    "merge things": N_("%(who)s merged %(name)s into %(into)s"),
    "split things": N_("%(who)s split %(name)s from %(into)s again"),
    "merge questions": N_("%(who)s merged “%(question)s” into “%(into)s”"),
    "split questions": N_("%(who)s split “%(question)s” from “%(into)s” again"),
    "reword": N_("%(who)s reworded “%(old)s” as “%(new)s”"),
    "rename": N_("%(who)s renamed “%(old)s” as “%(new)s”"),
    "other names": N_("%(who)s said that %(name)s is also called %(names)s"),
    "no other names": N_("%(who)s said that %(name)s has no other names"),
    "fewer names": N_("%(who)s said that %(name)s is not called %(names)s"),
    "kind of": N_("%(who)s said that %(name)s counts as %(into)s"),
    "no kind": N_("%(who)s said that %(name)s is not a kind of anything else"),
    "old kind": N_("%(who)s put back what %(name)s counts as"),
    "photo": N_("%(who)s put a photo on %(name)s"),
    "no photo": N_("%(who)s took the photo off %(name)s"),
    "rename tree": N_("%(who)s renamed the tree “%(old)s” as “%(new)s”"),
    "language": N_("%(who)s told me to guess with “%(new)s”"),
    "update starter": N_("%(who)s updated this tree with new things and questions"),
    "refresh starter": N_("I updated this tree with new things and questions"),
    "restore edition": N_("%(who)s put this tree back as it was before its update"),
    "archive": N_("%(who)s archived this tree"),
    "restore": N_("%(who)s restored this tree"),
}
_UNKNOWN_KIND = N_("%(who)s changed this tree")  # A loaded file can hold anything.


def describe(line: Line, who: str | None = None) -> str:
    if who is None:
        who = line.who or _("Someone")
    if line.summary:
        return f"{who} {line.summary}".strip()
    return _(_SENTENCES.get(line.kind, _UNKNOWN_KIND), who=who, **mentioned(line)).strip()


def mentioned(line: Line) -> dict[str, str]:
    """Return the words for each of a sentence's placeholders."""
    return {
        role: listed(mention.words for mention in line.mentions if mention.role == role)
        for role in _ROLES
    }
