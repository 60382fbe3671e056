"""A lesson in the terminal, one step at a time."""

from contextlib import suppress
from dataclasses import replace

from games.guess.core.engine.refusals import Stale
from games.guess.core.engine.tree import KnownThing
from games.guess.ending.store import rounds
from games.guess.playing.engine.round import Round
from games.guess.playing.store.turns import Said
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store import follow_ups, learning
from games.guess.teaching.store.learning import NotYet
from games.guess.teaching.store.review import Checked, LessonReview, review
from games.shared.asking import (
    answer_word,
    answers,
    choose,
    numbered,
    pick,
    typed_line,
    yes_or_no,
)
from games.shared.database import Database
from games.shared.language import _, pgettext
from games.shared.messages import explain
from games.shared.terminal import say


def teach(db: Database, slug: str, round: Round) -> tuple[Round, int]:
    """Return the finished round, and the thing that it was."""
    typed = Typed()
    while True:
        lesson = review(db, slug, round, typed)
        step, rival = lesson.step, lesson.situation.rival
        if step.problem:
            say(explain(step.problem))
        if step.stage == "name":
            name = typed_line(_("What were you thinking of?"))
            typed = replace(typed, name=name, is_exact=False, thing=None)
        elif step.stage == "say":
            typed = _ask_how_it_is_said(lesson)
        elif step.stage == "detour":
            round = _ask_detour(lesson)
        elif step.known and typed.question is None and _is_content(lesson):
            rounds.finish(db, slug, None, round, step.known.id)
            return round, step.known.id
        elif rival and step.stage == "question":
            typed = _ask_question(lesson, rival)
        elif step.stage == "preview" and (corrected := _ask_for_corrections(lesson)):
            round, typed = corrected
        else:
            try:
                thing = learning.teach(db, slug, None, round, typed)
            except NotYet:
                continue  # Someone else taught first. The next step says what to ask.
            say(_("Thank you! Now I know %(name)s.", name=step.name))
            if not step.known:
                _ask_follow_ups(db, slug, round, thing)
            return round, thing


def _ask_how_it_is_said(lesson: LessonReview) -> Typed:
    situation, guess = lesson.situation, lesson.situation.language.guess
    for thing in situation.namesakes:
        if thing in situation.rejected:
            say(_("You told me it is not %(name)s.", name=thing.name))
    chosen = replace(lesson.typed, is_exact=True, besides=lesson.namesakes)
    choices: list[tuple[str, Typed]] = []
    for thing in lesson.offered:
        line = _("%(guess)s (the one that I know)", guess=guess(thing.name))
        clue = f" {_answered(said)}" if (said := lesson.clue(thing)) else ""
        choices.append((line + clue, replace(chosen, name=thing.name, thing=thing.id)))
    for name in lesson.step.ways_to_say:
        line = guess(name)
        if situation.namesakes:
            line = _("%(guess)s (a different one)", guess=line)
        choices.append((line, replace(chosen, name=name)))
    choices.append((_("None of these: type it again"), replace(chosen, name=None)))
    return choices[pick(_("How should I say it?"), [line for line, _typed in choices])][1]


def _ask_detour(lesson: LessonReview) -> Round:
    say(_("I have one more question first."))
    return lesson.after(choose(lesson.situation.fork_text or "", answers()))


def _is_content(lesson: LessonReview) -> bool:
    say(_("I know %(name)s!", name=lesson.step.name))
    for parting in lesson.partings:
        say(
            _(
                "We went different ways at “%(question)s” You said %(answer)s.",
                question=parting.text,
                answer=answer_word(parting.answer),
            )
        )
    if lesson.step.stage == "found":
        return True
    return not choose(_("Teach me to find it your way too?"), yes_or_no())


def _ask_question(lesson: LessonReview, rival: KnownThing) -> Typed:
    name, typed = lesson.step.name, lesson.typed
    ideas = {str(number): idea.text for number, idea in enumerate(lesson.ideas, 1)}
    if ideas:
        say(_("Type a new question, or the number of one of mine:"))
        say(numbered(list(ideas.values())))
    prompt = _("What can I ask to tell %(name)s from %(rival)s?", name=name, rival=rival.name)
    kept = typed.question if typed.rival != rival.id else None
    question = typed_line(prompt, kept or "")
    question = ideas.get(question.strip(), question)
    prompt = _("For %(name)s, the answer is", name=name)
    answer = choose(prompt, yes_or_no()) if question.strip() else None
    return replace(typed, question=question, answer=answer, rival=rival.id)


def _ask_for_corrections(lesson: LessonReview) -> tuple[Round, Typed] | None:
    """Return None if the lesson is right as it is."""
    _preview(lesson)
    choices = {answer_word(True): "right", answer_word(False): "words"}
    if lesson.answers_to_check:
        choices[pgettext("typed", "change an answer")] = "answer"
    wanted = choose(_("Have I got this right?"), choices)
    if wanted == "right":
        return None
    if wanted == "answer":
        wrong = pick(
            _("Which one is wrong?"), [_answered(said) for said in lesson.answers_to_check]
        )
        return lesson.answers_to_check[wrong].if_changed, lesson.typed
    sentence = lesson.situation.language.guess_sentence
    name = typed_line(_("How should I finish “%(guess)s”", guess=sentence), lesson.step.name)
    thing = lesson.typed.thing if name == lesson.step.name else None
    typed = replace(lesson.typed, name=name, is_exact=True, thing=thing, rival=None)
    return lesson.position.round, typed


def _preview(lesson: LessonReview) -> None:
    step, rival, answer = lesson.step, lesson.situation.rival, bool(lesson.typed.answer)
    guess = lesson.situation.language.guess(step.name)
    if not step.question and (kind_of := lesson.situation.kind_of):
        say(
            _("%(name)s is %(kind)s. I will try that one first.", name=step.name, kind=kind_of.name)
        )
        return
    if not rival:
        say(_("My first guess will be “%(guess)s”", guess=guess))
        return
    if lesson.answers_to_check:
        say(_("I need your answers to find %(name)s next time:", name=step.name))
        say("\n".join(f"  {_answered(said)}" for said in lesson.answers_to_check))
    say(
        _(
            "I will ask “%(question)s” For %(name)s the answer is %(answer)s.",
            question=step.question,
            name=step.name,
            answer=answer_word(answer),
        )
    )
    say(_("For %(name)s it is %(answer)s.", name=rival.name, answer=answer_word(not answer)))
    if step.fits_both:
        sentence = _(
            "But I thought the answer for %(name)s was %(answer)s too.",
            name=rival.name,
            answer=answer_word(answer),
        )
        say(sentence)


def _ask_follow_ups(db: Database, slug: str, round: Round, thing: int) -> None:
    asked: list[int] = []
    choices: dict[str, bool | str | None] = {**answers(), pgettext("typed", "skip"): "skip"}
    while follow_up := follow_ups.next_follow_up(db, slug, round, thing, asked):
        if not asked:
            say(_("A few more answers will help me find it next time."))
        answer = choose(follow_up.text, choices)
        if isinstance(answer, str):
            return
        if answer is not None:
            with suppress(Stale):  # The thing or the question has gone, and the answer with it.
                follow_ups.answer_follow_up(db, slug, thing, follow_up.question, answer)
        asked.append(follow_up.question)


def _answered(said: Said | Checked) -> str:
    return f"{said.text} {answer_word(said.answer)}"
