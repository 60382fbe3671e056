"""What a page or the terminal says before something is erased."""

from collections.abc import Iterator
from typing import NamedTuple

from games.guess.core.engine.changes import Rename, Reword
from games.guess.core.engine.languages import language_of
from games.guess.erasing.engine.plan import Plan
from games.guess.erasing.engine.targets import NeverHeardOf, NothingToErase, SeveralCalled
from games.guess.erasing.engine.words import ErasedWords
from games.guess.erasing.store.reading import Erasure
from games.guess.erasing.store.trees import TreeErasure
from games.guess.erasing.store.words import NotAsShown
from games.shared.language import N_, _, listed, ngettext
from games.shared.messages import explain, explain_with, quoted

MOST_LISTED = 10


class WhatGoes(NamedTuple):
    title: str
    goes: list[str]
    naming: list[str]  # Other questions, which can be kept.
    stays: list[str]


def what_goes(erasure: Erasure) -> WhatGoes:
    plan, names = erasure.plan, erasure.plan.target.names
    goes = [_("The name “%(name)s”", name=name) for name in names]
    pictures = (plan.record.memory.things[thing].emoji for thing in sorted(plan.target.things))
    typed = [*plan.texts, *(it for it in pictures if any(map(str.isalnum, it)))]
    goes += (_("The words “%(text)s”", text=text) for text in typed)
    goes += _photos_and_lines(len(erasure.photos), len(erasure.lines))
    stays = list(_afterwards(plan))
    if plan.target.things:
        title = _("Erase “%(name)s” for good?", name=names[0])
        goes.append(_("Its answers, rounds and stickers"))
        stays.append(_("What others taught stays, and can still be found."))
    else:
        title = _("Erase this for good?")
        stays = stays or [_("Everything else stays.")]
    if erasure.changes_address:
        stays.append(_("The tree gets a new address, so old links to it will stop working."))
    if plan.names_kept:
        kept = listed(map(quoted, plan.names_kept[:MOST_LISTED]))
        stays.append(_("Other things keep their names, such as %(names)s.", names=kept))
    if ErasedWords(names).are_in(name := erasure.tree.name):
        stays.append(_("The tree is still called “%(name)s”.", name=name))
    if erasure.also_in:
        trees = listed(map(quoted, erasure.also_in))
        stays.append(_("The same name is in %(trees)s. Erase it there as well.", trees=trees))
    return WhatGoes(title, goes, [_question(plan, id) for id in plan.naming_questions], stays)


def _question(plan: Plan, id: int) -> str:
    old, new = plan.record.memory.questions[id], plan.memory.questions.get(id)
    return _("“%(old)s” becomes “%(new)s”.", old=old.text, new=new.text) if new else old.text


def _afterwards(plan: Plan) -> Iterator[str]:
    """Say what takes the place of words or a photo that are in play, or that later ones stay."""
    before, after = plan.record.memory, plan.memory
    pairs = [(before.settings.name, after.settings.name)]
    pairs += [
        (language_of(before.settings).guess_sentence, language_of(after.settings).guess_sentence)
    ]
    others = after.questions.keys() - set(plan.naming_questions)
    pairs += ((before.questions[id].text, after.questions[id].text) for id in others)
    pairs += ((before.things[id].name, it.name) for id, it in after.things.items())
    pairs += ((before.things[id].emoji, it.emoji) for id, it in after.things.items() if it.emoji)
    yield from (
        _("“%(old)s” becomes “%(new)s”.", old=old, new=new) for old, new in pairs if old != new
    )

    for id, new in after.things.items():
        if (old := before.things[id]).emoji != new.emoji and not new.emoji:
            yield _("The picture “%(old)s” is taken off.", old=old.emoji)
        if old.photo != new.photo and new.photo:
            yield _("%(name)s will show this photo instead:", name=quoted(new.name))
        elif old.photo != new.photo:
            yield _("%(name)s will have no photo.", name=quoted(new.name))
    for line in plan.target.lines & before.entries.keys():
        match before.entries[line].change:
            case Rename(id) if (text := after.things[id].name) == before.things[id].name:
                yield _("“%(text)s” stays in play.", text=text)
            case Reword(id) if (
                id in others and (text := after.questions[id].text) == before.questions[id].text
            ):
                yield _("“%(text)s” stays in play.", text=text)


def what_goes_with_tree(erasure: TreeErasure) -> list[str]:
    stickers = ngettext("%(num)s sticker", "%(num)s stickers", erasure.stickers)
    return [
        ngettext("%(num)s thing", "%(num)s things", erasure.things),
        ngettext("%(num)s question", "%(num)s questions", erasure.questions),
        *_photos_and_lines(erasure.photos, erasure.lines),
        *([stickers] if erasure.stickers else []),
    ]


def _photos_and_lines(photos: int, lines: int) -> list[str]:
    said = {
        ngettext("%(num)s photo", "%(num)s photos", photos): photos,
        ngettext("%(num)s line of history", "%(num)s lines of history", lines): lines,
    }
    return [words for words, count in said.items() if count]


explain_with(
    {
        NothingToErase: N_(
            "That is not here any more. If it was forgotten, you can erase it from the history."
        ),
        NotAsShown: N_("What will go has changed, so nothing was erased. Please look again."),
    }
)


@explain.register
def _never_heard_of(refusal: NeverHeardOf) -> str:
    return _("Nothing in this tree or its history is called %(name)s.", name=quoted(refusal.name))


@explain.register
def _several_called(refusal: SeveralCalled) -> str:
    return _(
        "That could be %(names)s. Type the name exactly, or erase it from its own page.",
        names=listed(map(quoted, refusal.names), "or"),
    )
