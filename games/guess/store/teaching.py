"""Teaching: what must still be asked before a lesson is whole, and learning it."""

from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy.orm import Session

from games.guess.engine.round import Round, Step
from games.guess.engine.wording import exact_name, question_key, question_text, thing_name
from games.guess.models import LessonRow, NodeRow, ThingRow
from games.guess.store import suggestions
from games.guess.store.beliefs import beliefs_about
from games.guess.store.changes import Cut
from games.guess.store.changes.words import emoji_text
from games.guess.store.editor import FULL, Editor, editing, thing_called
from games.guess.store.endings import Disagreement, count_once, disagreements
from games.guess.store.lessons import record
from games.guess.store.lookup import question_worded
from games.guess.store.paths import Turning, WordedNode, answers_above, children_of, way_to
from games.guess.store.position import RoundPosition, TreeLabel, position_for_lesson
from games.guess.store.suggestions import Idea, Suggestion
from games.shared.database import Database
from games.shared.errors import Refused
from games.shared.messages import explain
from games.shared.players.models import Player

ANSWERS_CHECKED = 20  # How much of the way to the new leaf the preview shows.


@dataclass(frozen=True)
class Typed:
    """What the player has typed so far. None is a field that they have not come to yet."""

    name: str | None = None
    is_exact: bool = False  # They have seen the name as it will be said, so it needs no "a".
    emoji: str = ""
    question: str | None = None
    answer: bool | None = None
    rival: int | None = None  # The thing that their question was meant to tell it from.


@dataclass
class Sheet:
    """The next screen of a lesson.

    name      What was it?
    detour    A question on the way has no answer yet: it is new, or an answer was changed.
    found     The round now leads to this very thing, so there is nothing left to teach.
    question  What tells it from the rival?
    preview   The lesson is whole.
    """

    tree: TreeLabel
    round: Round
    node: WordedNode | None  # The rival's leaf, or the fork of a detour.
    typed: Typed
    stage: Literal["name", "detour", "found", "question", "preview"] = "name"
    problem: str = ""
    name: str = ""
    emoji: str = ""
    question: str = ""
    fits_both: bool = False  # The game believes that the rival has the same answer.
    known: ThingRow | None = None
    partings: list[Disagreement] = field(default_factory=list)
    look_alikes: list[Suggestion] = field(default_factory=list)
    ideas: list[Idea] = field(default_factory=list)
    way: list[Turning] = field(default_factory=list)  # One slip here would hide the new leaf.

    def after(self, answer: bool | None) -> Round:
        """Return the round after an answer to the detour's question."""
        assert self.node is not None
        assert self.node.question is not None
        return self.round.then(Step(self.node.id, self.node.question, answer))

    def changing(self, turning: Turning) -> Round:
        """Return the round with the other answer at a fork on the way."""
        return self.round.then(Step(turning.fork, turning.question, not turning.answer))


class NotYet(Refused):
    """The lesson is not whole. The sheet says what it needs."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet.problem)
        self.sheet = sheet


def prepare(db: Database, slug: str, round: Round, typed: Typed) -> Sheet:
    with db.read() as session:
        return _with_help(
            session, _check(session, position_for_lesson(session, slug, round), typed)
        )


def teach(db: Database, slug: str, player: Player | None, round: Round, typed: Typed) -> int:
    """Learn the lesson, count the round, and return the thing."""
    with editing(db, slug) as editor:
        sheet = _check(editor.session, position_for_lesson(editor.session, slug, round), typed)
        if sheet.stage == "preview" and editor.is_full():
            sheet.stage, sheet.problem = "question", FULL
        if sheet.stage == "preview":
            thing = _learn(editor, player, sheet)
        elif sheet.known and sheet.stage == "found":
            thing = sheet.known
        else:
            raise NotYet(_with_help(editor.session, sheet))
        count_once(editor, player, round, thing)
        return thing.id


def _check(session: Session, position: RoundPosition, typed: Typed) -> Sheet:
    sheet = Sheet(*position, typed)
    try:
        if typed.name is not None:
            _check_name(session, sheet, typed.name)
        if sheet.node and sheet.stage == "question" and typed.question is not None:
            _check_question(session, sheet, sheet.node, typed.question)
    except Refused as refusal:
        sheet.problem = explain(refusal)
    return sheet


def _check_name(session: Session, sheet: Sheet, typed_name: str) -> None:
    name = exact_name(typed_name) if sheet.typed.is_exact else thing_name(typed_name)
    sheet.emoji = emoji_text(sheet.typed.emoji)
    known = sheet.known = thing_called(session, sheet.tree.id, name)
    if known and known.id in sheet.round.rejected:
        raise Refused(f"You told me it is not {known.name}. What was it really?")
    sheet.name = known.name if known else name
    if sheet.node is None:
        sheet.stage = "preview"
    elif sheet.node.thing is None:
        sheet.stage = "found" if _is_taught_already(session, sheet, sheet.node) else "detour"
    else:
        sheet.stage = "found" if known and known.id == sheet.node.thing else "question"


def _is_taught_already(session: Session, sheet: Sheet, fork: WordedNode) -> bool:
    """Say whether the fork is this very lesson, as after a double tap or the browser's Back."""
    if not sheet.known or question_key(fork.text or "") != question_key(sheet.typed.question or ""):
        return False
    sides = children_of(session, sheet.tree.id, [fork.id])[fork.id]
    return any((side.branch, side.thing) == (sheet.typed.answer, sheet.known.id) for side in sides)


def _check_question(session: Session, sheet: Sheet, leaf: WordedNode, typed_question: str) -> None:
    if sheet.typed.rival is None:  # A draft: show it for editing.
        return
    if sheet.typed.rival != leaf.thing:
        raise Refused(f"Now I would guess {leaf.name}. Does your question still tell them apart?")
    text = question_text(typed_question)
    known = question_worded(session, sheet.tree.id, text)
    if known and known.id in _way_to_rival(session, sheet):
        raise Refused(f"I already ask “{known.text}” on the way here. Try a different question.")
    named = thing_called(session, sheet.tree.id, thing_name(text))
    if named and named.id in sheet.round.rejected and not known:
        raise Refused(f"You told me it is not {named.name}. What else can I ask about it?")
    if sheet.typed.answer is None:
        raise Refused(f"Pick the answer for {sheet.name}: Yes or No.")
    sheet.question = known.text if known else text
    if known and leaf.thing is not None:
        beliefs = beliefs_about(session, sheet.tree.id, leaf.thing)
        sheet.fits_both = beliefs.get(known.id) == sheet.typed.answer
    sheet.stage = "preview"


def _way_to_rival(session: Session, sheet: Sheet) -> dict[int, bool]:
    leaf = sheet.node
    return dict(answers_above(session, sheet.tree.id, NodeRow.id == leaf.id)) if leaf else {}


def _with_help(session: Session, sheet: Sheet) -> Sheet:
    if sheet.stage not in ("question", "preview"):
        return sheet
    if sheet.known:
        sheet.partings = _partings(session, sheet, sheet.known)
    else:
        alike = suggestions.look_alikes(session, sheet.tree.id, sheet.name)
        sheet.look_alikes = [match for match in alike if match.id not in sheet.round.rejected]
    if sheet.stage == "question" and sheet.node:
        sheet.ideas = _ideas(session, sheet, sheet.node)
    elif sheet.node:
        sheet.way = way_to(session, sheet.tree.id, sheet.node.id, last=ANSWERS_CHECKED)
    return sheet


def _partings(session: Session, sheet: Sheet, known: ThingRow) -> list[Disagreement]:
    """Return the answers that differ, and each Not sure at which the round went the wrong way."""
    went = _way_to_rival(session, sheet)
    unsure = {step.question: None for step in sheet.round.steps if step.answer is None}
    found = disagreements(session, sheet.tree.id, known.id, {**unsure, **sheet.round.answers})
    return [
        each for each in found if each.answer is not None or went.get(each.question) != each.belief
    ]


def _ideas(session: Session, sheet: Sheet, leaf: WordedNode) -> list[Idea]:
    return suggestions.questions(
        session,
        sheet.tree.id,
        sheet.typed.question or "",
        rival=leaf.thing,
        known=sheet.known.id if sheet.known else None,
        answers=sheet.round.answers,
        but_not=_way_to_rival(session, sheet),
    )


def question_ideas(db: Database, slug: str, round: Round, typed: Typed) -> Sheet:
    """Return a sheet with suggestions for a question that is still being typed."""
    with db.read() as session:
        sheet = _check(session, position_for_lesson(session, slug, round), typed)
        if sheet.node and sheet.stage in ("question", "preview"):
            sheet.ideas = _ideas(session, sheet, sheet.node)
        return sheet


def _learn(editor: Editor, player: Player | None, sheet: Sheet) -> ThingRow:
    thing = sheet.known or editor.add_thing(sheet.name, sheet.emoji)
    leaf = NodeRow(id=editor.tree.new_id(), thing_id=thing.id, branch=sheet.typed.answer)
    summary = f"taught me {'another way to find ' if sheet.known else ''}{thing.name}"
    if rival := editor.node(sheet.node.id if sheet.node else None):
        question = editor.add_question(sheet.question)
        editor.graft(rival, NodeRow(id=editor.tree.new_id(), question_id=question.id), leaf)
        summary += f", with the question “{question.text}”"
    else:
        editor.plant(leaf.id, thing.id)
    undo = Cut(leaf=leaf.id).stored()
    line = record(editor.session, editor.tree, player, "teach", thing=thing.id, undo=undo)
    editor.session.get_one(LessonRow, (editor.tree.id, line)).summary = summary
    return thing
