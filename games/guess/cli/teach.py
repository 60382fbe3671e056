"""A lesson in the terminal, one screen of the sheet at a time."""

from dataclasses import replace

from games.guess.cli.asking import ANSWERS, YES_OR_NO, answer_word, choose, typed_line
from games.guess.engine.round import Round
from games.guess.store import endings, teaching
from games.guess.store.editor import FULL
from games.guess.store.paths import WordedNode
from games.guess.store.teaching import NotYet, Sheet, Typed
from games.shared.database import Database
from games.shared.terminal import say


def teach(db: Database, slug: str, round: Round) -> tuple[Round, int]:
    """Return the finished round, and the thing that it was."""
    typed = Typed()
    while True:
        sheet = teaching.prepare(db, slug, round, typed)
        if sheet.problem:
            say(sheet.problem)
        if sheet.stage == "name":
            typed = _ask_name(db, slug, sheet)
        elif sheet.node and sheet.stage == "detour":
            say("Someone has just changed the tree, so I have a new question first.")
            round = sheet.after(choose(sheet.node.text or "", ANSWERS))
        elif sheet.known and typed.question is None and _is_content(sheet):
            endings.finish(db, slug, None, round, sheet.known.id)
            return round, sheet.known.id
        elif sheet.node and sheet.stage == "question":
            typed = _ask_question(sheet, sheet.node)
        elif sheet.stage == "preview" and not _approves(sheet):
            typed = _ask_for_better_words(sheet)
        else:
            try:
                thing = teaching.teach(db, slug, None, round, typed)
            except NotYet as not_yet:
                if not_yet.sheet.problem == FULL:
                    raise
                continue  # Someone else taught first. The next sheet says what to ask.
            say(f"Thank you! Now I know {sheet.name}.")
            return round, thing


def _ask_name(db: Database, slug: str, sheet: Sheet) -> Typed:
    typed = replace(sheet.typed, name=typed_line("What were you thinking of?"), is_exact=False)
    for match in teaching.prepare(db, slug, sheet.round, typed).look_alikes:
        if choose(f"Do you mean {match.name}?", YES_OR_NO):
            return replace(typed, name=match.name, is_exact=True)
    return typed


def _is_content(sheet: Sheet) -> bool:
    say(f"I know {sheet.name}!")
    for _, text, answer, _ in sheet.partings:
        say(f"We went different ways at “{text}” You said {answer_word(answer)}.")
    return sheet.stage == "found" or not choose("Teach me to find it your way too?", YES_OR_NO)


def _ask_question(sheet: Sheet, rival: WordedNode) -> Typed:
    if sheet.ideas:
        say("Type a new question, or the number of one of mine:")
    ideas = {str(number): idea.text for number, idea in enumerate(sheet.ideas, 1)}
    for number, text in ideas.items():
        say(f"  {number}. {text}")
    prompt = f"What can I ask to tell {sheet.name} from {rival.name}?"
    kept = sheet.typed.question if sheet.typed.rival != rival.thing else None
    question = typed_line(prompt, kept or "")
    question = ideas.get(question.strip(), question)
    answer = choose(f"For {sheet.name}, the answer is", YES_OR_NO) if question.strip() else None
    return replace(sheet.typed, question=question, answer=answer, rival=rival.thing)


def _approves(sheet: Sheet) -> bool:
    if not sheet.node:
        say(f"My first guess will be “Is it {sheet.name}?”")
    else:
        answer, rival = bool(sheet.typed.answer), sheet.node.name
        say(f"I will ask “{sheet.question}” For {sheet.name} the answer is {answer_word(answer)}.")
        say(f"For {rival} it is {answer_word(not answer)}.")
        if sheet.fits_both:
            say(f"But I thought the answer for {rival} was {answer_word(answer)} too.")
    return bool(choose("Have I got this right?", YES_OR_NO))


def _ask_for_better_words(sheet: Sheet) -> Typed:
    name = typed_line("How should I finish “Is it …?”", sheet.name)
    return Typed(name, is_exact=True, question=sheet.question or None)
