"""The words for a file that is refused."""

from games.guess.core.store.capacity import TreeFull
from games.guess.files.engine.refusals import (
    BadSave,
    EmptyTree,
    Fault,
    Faulty,
    Measure,
    NoSuchChoice,
    SaveFault,
    TooBig,
)
from games.guess.files.store.loading import InDoubt
from games.guess.files.store.uploads import UploadGone
from games.shared.language import N_, _, listed, ngettext, number
from games.shared.messages import explain, explain_with, quoted
from games.shared.text import BadText

_COLUMNS_NAMED = 200


explain_with(
    {
        InDoubt: N_(
            "This file can be read in more than one way. Say which you mean, then load it."
        ),
        EmptyTree: N_("This tree is empty. Teach it something first, or save it as JSON."),
        UploadGone: N_(
            "That file is not waiting any more. If its tree is not in the list, choose it again."
        ),
    }
)


@explain.register
def _faulty(error: Faulty) -> str:
    fault, place, text = error.fault, error.place, quoted(error.text.strip())
    problem = (
        explain(fault) if isinstance(fault, BadText) else _fault(fault, text, error.text.split())
    )
    if isinstance(place, int):
        return _("Line %(line)s: %(problem)s", line=number(place), problem=problem)
    return (
        _("At %(place)s: %(problem)s", place=quoted(place), problem=problem) if place else problem
    )


def _fault(fault: Fault, text: str, columns: list[str]) -> str:
    return {
        Fault.NOTHING: _("This file is empty."),
        Fault.PICTURE: _("This file is a photo or a picture, not a tree."),
        Fault.DOCUMENT: _(
            "This file is a document or a zip, not a tree. "
            "Save it as CSV or as plain text, and load that."
        ),
        Fault.BINARY: _("This file is not a tree: it does not hold plain text."),
        Fault.MARKUP: _(
            "This file is XML or a web page, which Parlour cannot read. "
            "Choose a saved tree, text with Q: and A: lines, or a table."
        ),
        Fault.OTHER_TEXT: _(
            "This file is not a tree: it starts %(text)s, and I found no questions in it. "
            "Choose a saved tree, text with Q: and A: lines, or a table with headings.",
            text=text,
        ),
        Fault.OTHER_JSON: _(
            "This JSON is not a tree: it needs a question with a “yes” and a “no”, "
            "or a list of things."
        ),
        Fault.SEVERAL_TREES: _(
            "This file holds several trees: %(text)s. Save each in a file of its own.", text=text
        ),
        Fault.LONG_NUMBER: _("This JSON is not a tree: it has a number too long to read."),
        Fault.UNREADABLE_WORKBOOK: _(
            "This workbook is damaged, or its sheets are too big to open. "
            "Save the table as CSV, and load that."
        ),
        Fault.NO_TABLE: _("I found no table with headings in this workbook."),
        Fault.NO_THINGS: _("This table has headings, but no things under them."),
        Fault.NO_NAMES: _("This table has no column of names. Choose one, or add one."),
        Fault.NO_QUESTIONS: _(
            "This is not a table of things to guess: no column tells them apart by yes and no, "
            "or by categories such as colours."
        ),
        Fault.STATEMENT: _(
            "This is not a table of things to guess: it has dates beside sums of money, such as "
            "%(text)s, as a bank statement does.",
            text=text,
        ),
        Fault.CUT_OFF: _("The file is cut off here."),
        Fault.NO_MARKER: _("%(text)s should start with Q: or A:.", text=text),
        Fault.AFTER_THE_END: _(
            "The tree is already whole, but %(text)s comes after it.", text=text
        ),
        Fault.NO_YES_SIDE: _(
            "The file is cut off, or a branch is missing: %(text)s has nothing for “yes”.",
            text=text,
        ),
        Fault.NO_NO_SIDE: _(
            "The file is cut off, or a branch is missing: %(text)s has nothing for “no”.", text=text
        ),
        Fault.BROKEN_JSON: _("The JSON is broken or cut off at %(text)s.", text=text),
        Fault.KEY_TWICE: _("%(text)s is given twice.", text=text),
        Fault.LEFT_AND_RIGHT: _(
            "The sides are called left and right, so I cannot tell which is yes. "
            "Call them “yes” and “no”."
        ),
        Fault.NO_TEXT: _("This branch has neither a question nor a name."),
        Fault.TWO_TEXTS: _(
            "I cannot tell which of %(text)s to use. Call it “question” or “name”.", text=text
        ),
        Fault.STRAY_QUOTE: _(
            "A quotation mark is out of place, a cell is far too long, or the file is cut off."
        ),
        Fault.NO_HEADINGS: _(
            "These are answers, but a table needs a row of headings first: “name”, then a question "
            "for each column."
        ),
        Fault.NO_HEADING: ngettext(
            "Column %(numbers)s needs a question as its heading.",
            "Columns %(numbers)s each need a question as their heading.",
            len(columns),
            numbers=listed(columns[:_COLUMNS_NAMED]),
        ),
        Fault.EXTRA_CELL: _("There are more cells than headings: %(text)s.", text=text),
        Fault.NO_NAME: _("This row has no name. Give it one, or leave it out."),
    }[fault]


@explain.register
def _too_big(error: TooBig) -> str:
    facts = {"most": number(error.most), "mb": number(error.most // 10**6)}
    return {
        Measure.BYTES: _("This file is too big: %(mb)s MB is the most.", **facts),
        Measure.UNPACKED_BYTES: _(
            "This workbook is too big when unpacked: %(mb)s MB is the most.", **facts
        ),
        Measure.LINES: _("This file is too long: %(most)s lines is the most.", **facts),
        Measure.NODES: _(
            "This tree is too big: %(most)s questions and guesses (nodes) is the most.", **facts
        ),
        Measure.COLUMNS: _("This is too big for a table: %(most)s columns is the most.", **facts),
        Measure.CELLS: _("This is too big for a table: %(most)s cells is the most.", **facts),
        Measure.JSON_VALUES: _("This JSON is too big: %(most)s values is the most.", **facts),
        Measure.JSON_BRACKETS: _(
            "This JSON is too big: %(most)s lists and objects is the most.", **facts
        ),
        Measure.JSON_DEPTH: _("This JSON is too deep: %(most)s levels is the most.", **facts),
        Measure.OTHER_NAMES: _("A thing has too many other names: %(most)s is the most.", **facts),
    }[error.measure]


@explain.register
def _bad_save(error: BadSave) -> str:
    if isinstance(error.fault, BadText):
        row = {"line": number(error.number), "part": quoted(error.part)}
        return _("Row %(line)s of %(part)s: %(problem)s", problem=explain(error.fault), **row)
    facts = {"part": quoted(error.part), "number": error.number, "text": quoted(error.text)}
    return {
        SaveFault.NEWER_VERSION: _(
            "A newer Parlour saved this tree (file version %(number)s): update this one, "
            "then load the file again.",
            **facts,
        ),
        SaveFault.BAD_KEY: _("In this saved tree, %(part)s is missing or wrong.", **facts),
        SaveFault.BAD_ROW: _("Row %(number)s of %(part)s does not match its columns.", **facts),
        SaveFault.BAD_CELL: _("Row %(number)s of %(part)s has a wrong %(text)s.", **facts),
        SaveFault.SAME_ID: _("Two rows of %(part)s have the same id.", **facts),
        SaveFault.UNKNOWN_ID: _(
            "A row of %(part)s names id %(number)s, which is not in %(text)s.", **facts
        ),
        SaveFault.SAME_COLUMN: _("The question %(text)s has another question’s column.", **facts),
        SaveFault.NOT_FORK_OR_LEAF: _(
            "Node %(number)s must hold either a question or a thing.", **facts
        ),
        SaveFault.BAD_PARENT: _(
            "Node %(number)s must be the first, or hang from the yes or no of a question.", **facts
        ),
        SaveFault.SAME_PLACE: _("Node %(number)s is in the same place as another.", **facts),
        SaveFault.ONE_SIDED: _(
            "A branch is missing: %(text)s (node %(number)s) needs a yes and a no.", **facts
        ),
        SaveFault.CYCLE: _(
            "The questions go round in a circle (a cycle): node %(number)s cannot be reached "
            "from a first question.",
            **facts,
        ),
        SaveFault.NO_LEAF: _("No node leads to %(text)s.", **facts),
        SaveFault.ENDLESS_KIND: _(
            "The kinds above %(text)s go round in a circle, or on too long.", **facts
        ),
    }[error.fault]


@explain.register
def _no_such_choice(error: NoSuchChoice) -> str:
    return _(
        "This file has no such choice: %(choice)s.", choice=quoted(f"{error.key}={error.value}")
    )


@explain.register
def _tree_full(error: TreeFull) -> str:
    return _(
        "That would make the tree too big to save: %(mb)s MB is the most.",
        mb=number(error.most_bytes // 10**6),
    )
