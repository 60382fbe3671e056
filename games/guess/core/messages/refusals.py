"""Why words, or a change to a tree, are refused."""

from games.guess.core.engine import languages, refusals, wording
from games.guess.core.store import editor, history, trees
from games.shared.language import N_
from games.shared.messages import explain_with

explain_with(
    {
        trees.NoSuchTree: N_("There is no tree with that name."),
        trees.BlankTreeName: N_("The tree needs a name. What is it about?"),
        refusals.ThingGone: N_(
            "That thing is not in the tree any more. The history says what happened."
        ),
        refusals.QuestionGone: N_(
            "That question is not in the tree any more. The history says what happened."
        ),
        editor.TooManyNodes: N_(
            "This tree is full: it can have %(limit)s questions and guesses at the most."
        ),
        history.NoSuchLine: N_("That is not in this tree’s history."),
        history.CannotBePutBack: N_("That cannot be put back."),
        history.AlreadyPutBack: N_("That has already been put back."),
        history.LaterChangeInTheWay: N_(
            "That has been changed again since. Put the later change back first."
        ),
        refusals.Unchanged: N_("That is what it says already."),
        refusals.ChangedMeanwhile: N_(
            "Someone has changed it to “%(present)s”, so I have left it like that."
        ),
        wording.BlankName: N_("The name is blank. Type what it is called."),
        wording.BlankQuestion: N_(
            "The question is blank. Type one that can be answered yes or no."
        ),
        wording.QuestionTooLong: N_(
            "The question is too long: %(limit)s characters is the most, with its “?”."
        ),
        wording.TooManyNames: N_("That makes too many other names: %(limit)s is the most."),
        languages.NoGapInSentence: N_(
            "Type how I should guess, with three dots where the name goes, like “Is het ...?”"
        ),
        languages.NoSuchLanguage: N_("Pick one of the languages."),
    }
)
