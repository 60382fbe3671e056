"""Why words, or a change to a tree, are refused."""

from games.guess.core.engine import languages, refusals, wording
from games.guess.core.store import editor, history, trees
from games.shared.language import _, number
from games.shared.messages import explain


@explain.register
def _no_such_tree(_error: trees.NoSuchTree) -> str:
    return _("There is no tree with that name.")


@explain.register
def _blank_tree_name(_error: trees.BlankTreeName) -> str:
    return _("The tree needs a name. What is it about?")


@explain.register
def _thing_gone(_error: refusals.ThingGone) -> str:
    return _("That thing is not in the tree any more. The history says what happened.")


@explain.register
def _question_gone(_error: refusals.QuestionGone) -> str:
    return _("That question is not in the tree any more. The history says what happened.")


@explain.register
def _too_many_nodes(error: editor.TooManyNodes) -> str:
    return _(
        "This tree is full: it can have %(limit)s questions and guesses at the most.",
        limit=number(error.limit),
    )


@explain.register
def _no_such_line(_error: history.NoSuchLine) -> str:
    return _("That is not in this tree’s history.")


@explain.register
def _cannot_be_put_back(_error: history.CannotBePutBack) -> str:
    return _("That cannot be put back.")


@explain.register
def _already_put_back(_error: history.AlreadyPutBack) -> str:
    return _("That has already been put back.")


@explain.register
def _later_change(_error: history.LaterChangeInTheWay) -> str:
    return _("That has been changed again since. Put the later change back first.")


@explain.register
def _unchanged(_error: refusals.Unchanged) -> str:
    return _("That is what it says already.")


@explain.register
def _changed_meanwhile(error: refusals.ChangedMeanwhile) -> str:
    return _(
        "Someone has changed it to “%(present)s”, so I have left it like that.",
        present=error.present,
    )


@explain.register
def _blank_name(_error: wording.BlankName) -> str:
    return _("The name is blank. Type what it is called.")


@explain.register
def _blank_question(_error: wording.BlankQuestion) -> str:
    return _("The question is blank. Type one that can be answered yes or no.")


@explain.register
def _question_too_long(error: wording.QuestionTooLong) -> str:
    return _(
        "The question is too long: %(limit)s characters is the most, with its “?”.",
        limit=number(error.limit),
    )


@explain.register
def _too_many_names(error: wording.TooManyNames) -> str:
    return _("That makes too many other names: %(limit)s is the most.", limit=number(error.limit))


@explain.register
def _no_gap_in_sentence(_error: languages.NoGapInSentence) -> str:
    return _("Type how I should guess, with three dots where the name goes, like “Is het ...?”")


@explain.register
def _no_such_language(_error: languages.NoSuchLanguage) -> str:
    return _("Pick one of the languages.")
