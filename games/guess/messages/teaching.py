"""Why a name, a question or a lesson is refused."""

from games.guess.engine import languages, teaching, wording
from games.shared.language import _, number
from games.shared.messages import explain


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


@explain.register
def _was_rejected(error: teaching.WasRejected) -> str:
    return _("You told me it is not %(name)s. What was it really?", name=error.name)


@explain.register
def _new_rival(error: teaching.NewRival) -> str:
    return _(
        "Now I would guess %(name)s. Does your question still tell them apart?", name=error.name
    )


@explain.register
def _already_asked(error: teaching.AlreadyAsked) -> str:
    return _("I already ask “%(text)s” on the way here. Try a different question.", text=error.text)


@explain.register
def _asks_for_rejected(error: teaching.AsksForRejected) -> str:
    return _("You told me it is not %(name)s. What else can I ask about it?", name=error.name)


@explain.register
def _no_answer(error: teaching.NoAnswer) -> str:
    return _("Pick the answer for %(name)s: Yes or No.", name=error.name)
