"""Why a change to a tree is refused."""

from games.guess.tidying import store
from games.shared.language import N_
from games.shared.messages import explain_with

explain_with(
    {
        store.AlreadyCorrected: N_("That answer has already been changed."),
        store.ForkGone: N_("That question is not in this part of the tree any more."),
        store.AlreadySwapped: N_("Someone has already swapped these answers."),
        store.LeafGone: N_("That has already been taken out of the tree."),
        store.OnlyWay: N_("That is now the only way to %(name)s, so I have kept it."),
        store.SameThing: N_("That is this very thing. Pick a different one to merge it with."),
        store.SameQuestion: N_(
            "That is this very question. Pick a different one to merge it with."
        ),
        store.OneFollowsTheOther: N_(
            "I ask one of these after the other, so they must stay different."
        ),
        store.QuestionExists: N_("I already have the question “%(text)s”"),
        store.ThingExists: N_("I already know %(name)s."),
        store.KindChanged: N_(
            "Someone has just changed what it is a kind of, so I have left it as it is."
        ),
        store.KindOfItself: N_("That would make it a kind of itself."),
        store.TooManyLevels: N_("Kinds of kinds can go %(limit)s deep at the most."),
    }
)
