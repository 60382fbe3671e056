"""Why a change to a tree is refused."""

from games.guess.tidying import store
from games.shared.language import _, number
from games.shared.messages import explain


@explain.register
def _already_corrected(_error: store.AlreadyCorrected) -> str:
    return _("That answer has already been changed.")


@explain.register
def _fork_gone(_error: store.ForkGone) -> str:
    return _("That question is not in this part of the tree any more.")


@explain.register
def _already_swapped(_error: store.AlreadySwapped) -> str:
    return _("Someone has already swapped these answers.")


@explain.register
def _leaf_gone(_error: store.LeafGone) -> str:
    return _("That has already been taken out of the tree.")


@explain.register
def _only_way(error: store.OnlyWay) -> str:
    return _("That is now the only way to %(name)s, so I have kept it.", name=error.name)


@explain.register
def _same_thing(_error: store.SameThing) -> str:
    return _("That is this very thing. Pick a different one to merge it with.")


@explain.register
def _same_question(_error: store.SameQuestion) -> str:
    return _("That is this very question. Pick a different one to merge it with.")


@explain.register
def _one_follows_the_other(_error: store.OneFollowsTheOther) -> str:
    return _("I ask one of these after the other, so they must stay different.")


@explain.register
def _question_exists(error: store.QuestionExists) -> str:
    return _("I already have the question “%(text)s”", text=error.text)


@explain.register
def _thing_exists(error: store.ThingExists) -> str:
    return _("I already know %(name)s.", name=error.name)


@explain.register
def _kind_changed(_error: store.KindChanged) -> str:
    return _("Someone has just changed what it is a kind of, so I have left it as it is.")


@explain.register
def _kind_of_itself(_error: store.KindOfItself) -> str:
    return _("That would make it a kind of itself.")


@explain.register
def _too_many_levels(error: store.TooManyLevels) -> str:
    return _("Kinds of kinds can go %(limit)s deep at the most.", limit=number(error.limit))
