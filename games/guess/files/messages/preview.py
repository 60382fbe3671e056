"""The words for how a file was read, on the page and in the terminal."""

from itertools import islice

from babel import Locale

from games.guess.core.engine.languages import LANGUAGES, language_of
from games.guess.core.engine.tree import Tree
from games.guess.files.engine.reading import Decision, Reading, Remark
from games.guess.files.engine.tables.roles import NEITHER
from games.shared.language import _, listed, name_in_itself, ngettext, pgettext
from games.shared.messages import quoted

_SHOWN = 4


def summary(tree: Tree) -> str:
    things = ngettext("%(num)s thing", "%(num)s things", len(tree.things))
    questions = ngettext("%(num)s question", "%(num)s questions", len(tree.questions))
    return _("Found %(found)s.", found=listed([things, questions]))


def questions(tree: Tree) -> list[str]:
    return [each.text for each in islice(tree.questions.values(), _SHOWN)]


def guesses(tree: Tree) -> list[str]:
    return [language_of(tree).guess(thing.name) for thing in islice(tree.things.values(), _SHOWN)]


def question(decision: Decision) -> str:
    text = quoted(decision.about)
    means = _("What does %(text)s mean?", text=text)
    return {
        "encoding": _("Which spelling is right?"),
        "sheet": _("Which sheet?"),
        "turn": _("Which are the things to guess?"),
        "row": _("Is %(text)s a thing to guess?", text=text),
        "column": _("What is %(text)s?", text=text),
        "numbers": _("What are the numbers?"),
        "yes-word": _("Does one of these words mean Yes?"),
        "cell": means if decision.about else _("What does an empty box mean?"),
        "category": means if decision.about else _("What does an empty box among categories mean?"),
        "language": _("Which language is it in?"),
        "names": _("How are the names said?"),
    }[decision.topic]


def result(decision: Decision, option: str) -> str:
    """Say what an option gives."""
    example = decision.options[option][:100]
    if decision.topic == "language":
        return name_in_itself(Locale(option)) if option in LANGUAGES else example
    if decision.topic in ("encoding", "sheet", "turn", "names"):
        return example
    if decision.topic == "yes-word":
        return _("No, they are categories") if option == NEITHER else quoted(option)
    label = {
        "names": _("Names"),
        "other-names": _("Other names"),
        "kind-of": _("Kind of"),
        "picture": _("Picture"),
        "yes-no": _("Yes or no"),
        "chances": _("Chances of yes"),
        "categories": _("Categories"),
        "left-out": _("Left out"),
        "kept": _("A thing to guess"),
        "counts": _("Votes for yes"),
        "category": _("A category"),
        "yes": _("Yes"),
        "likely": pgettext("a cell's meaning", "Probably"),
        "unknown": _("Not known"),
        "unlikely": pgettext("a cell's meaning", "Probably not"),
        "no": _("No"),
    }[option]
    return f"{label} ({example})" if example else label


def notes(reading: Reading) -> list[str]:
    return [_note(remark, count, quoted(text)) for remark, (count, text) in reading.notes.items()]


def _note(remark: Remark, count: int, text: str) -> str:
    return {
        Remark.TITLE: _("Left out the words at the top: %(text)s.", text=text),
        Remark.ROWS_LEFT_OUT: ngettext(
            "Left out %(num)s row: %(text)s.",
            "Left out %(num)s rows, such as %(text)s.",
            count,
            text=text,
        ),
        Remark.SHORT_LAST_LINE: _(
            "The last row, %(text)s, stops early. Check that the file is not cut off.", text=text
        ),
        Remark.OTHER_SHEETS: ngettext(
            "Read the sheet %(text)s, and left out %(num)s other.",
            "Read the sheet %(text)s, and left out %(num)s others.",
            count,
            text=text,
        ),
        Remark.OTHER_KEYS: ngettext(
            "Left out %(num)s part of the file: %(text)s.",
            "Left out %(num)s parts of the file, such as %(text)s.",
            count,
            text=text,
        ),
        Remark.TURNED: _("This table was on its side, so I turned it round."),
        Remark.COLUMNS_LEFT_OUT: ngettext(
            "Left out %(num)s column: %(text)s.",
            "Left out %(num)s columns, such as %(text)s.",
            count,
            text=text,
        ),
        Remark.ODD_CELLS: ngettext(
            "Took %(num)s answer as not known: %(text)s.",
            "Took %(num)s answers as not known, such as %(text)s.",
            count,
            text=text,
        ),
        Remark.BLANK_IS_NO: ngettext(
            "Took %(num)s empty box as no, since only the yeses are marked.",
            "Took %(num)s empty boxes as no, since only the yeses are marked.",
            count,
        ),
        Remark.NOT_PICTURES: ngettext(
            "Left out %(text)s, which is not an emoji.",
            "Left out %(num)s pictures that are not emoji, such as %(text)s.",
            count,
            text=text,
        ),
        Remark.NOT_KINDS: ngettext(
            "Left out %(num)s “kind of”, %(text)s: it must name another row, with no circle.",
            "Left out %(num)s “kind of”, such as %(text)s: each must name another row, with no "
            "circle.",
            count,
            text=text,
        ),
        Remark.NOTHING_KNOWN: ngettext(
            "I know nothing for sure about %(num)s thing, %(text)s, so I will guess it last.",
            "I know nothing for sure about %(num)s things, such as %(text)s, so I will guess them "
            "last.",
            count,
            text=text,
        ),
        Remark.JOINED_NAMES: ngettext(
            "Joined %(num)s repeated name, %(text)s, so that each thing is known just once.",
            "Joined %(num)s repeated names, such as %(text)s, so that each thing is known just "
            "once.",
            count,
            text=text,
        ),
        Remark.JOINED_COLUMNS: ngettext(
            "Joined %(num)s repeated question, %(text)s. Where the answers disagree, they are "
            "unknown.",
            "Joined %(num)s repeated questions, such as %(text)s. Where the answers disagree, they "
            "are unknown.",
            count,
            text=text,
        ),
        Remark.QUESTIONS_ABOUT_NAMES: ngettext(
            "Added %(num)s question about names, for things that the columns do not tell apart.",
            "Added %(num)s questions about names, for things that the columns do not tell apart.",
            count,
        ),
    }[remark]
