"""A change as a line of history: its kind of sentence, and the words that it mentions."""

from games.guess.core.engine import changes
from games.guess.core.engine.changes import Change
from games.guess.core.engine.languages import tree_language
from games.guess.core.engine.memory import Memory, label
from games.guess.core.engine.tree import Mention

Worded = tuple[str, list[Mention]]


def worded(memory: Memory, line: int, change: Change, *, is_put_back: bool = False) -> Worded:
    """Things and questions have the words that they have now."""
    if isinstance(change, changes.Naming | changes.Setting):
        kind, mentions = _of_words(memory, line, change)
    else:
        kind, mentions = _of_facts(memory, change)
    return _put_back(memory, line, change, kind, mentions) if is_put_back else (kind, mentions)


def _of_facts(memory: Memory, change: Change) -> Worded:
    things = zip(("name", "into"), changes.things_in(change), strict=False)
    questions = zip(("question", "into"), changes.questions_in(change), strict=False)
    mentions = [Mention(role, memory.things[id].name, thing=id) for role, id in things]
    mentions += (
        Mention(role, memory.questions[id].text, question=id)
        for role, id in questions
        if id in memory.questions  # A lesson outlasts the erasing of its question.
    )
    match change:
        case changes.Teach(is_new=True):
            return "teach" if mentions[1:] else "teach first", mentions
        case changes.Teach():
            return "teach another way" if mentions[1:] else "teach a way", mentions
        case changes.Correct(answer=answer):
            return "correct to yes" if answer else "correct to no", mentions
    return _KINDS[type(change)], mentions


_KINDS: dict[type, str] = {
    changes.Swap: "swap",
    changes.Cut: "cut",
    changes.Forget: "forget",
    changes.MergeThings: "merge things",
    changes.MergeQuestions: "merge questions",
}


def _of_words(memory: Memory, line: int, change: Change) -> Worded:
    old = memory.words_before.get(line, "")
    named = [Mention("name", memory.things[id].name, id) for id in changes.things_in(change)]
    match change:
        case changes.Rename(thing, name, emoji):
            was = memory.things_before[line]
            old = label(was.name, was.emoji)
            new = label(name or was.name, was.emoji if emoji is None else emoji)
            return "rename", [Mention("old", old, thing), Mention("new", new, thing)]
        case changes.Reword(id, text):
            return "reword", [Mention("old", old, question=id), Mention("new", text, question=id)]
        case changes.SetOtherNames(thing, added, removed):
            names = [Mention("names", name, thing) for name in added or removed]
            return "other names" if added else "fewer names", named + names
        case changes.SetKind(of=None):
            return "no kind", named
        case changes.SetKind():
            return "kind of", [named[0], named[1]._replace(role="into")]
        case changes.SetPhoto(_, key):
            return "photo" if key else "no photo", named
        case changes.RenameTree(name):
            return "rename tree", [Mention("old", old), Mention("new", name)]
        case changes.SetLanguage(code, sentence):
            return "language", [Mention("new", tree_language(code, sentence).guess_sentence)]
    return "archive" if change == changes.Archive(True) else "restore", []


_OPPOSITES = {
    "teach": "forget",
    "teach first": "forget",
    "teach another way": "cut",
    "teach a way": "cut",
    "correct to yes": "recount",
    "correct to no": "recount",
    "cut": "regraft",
    "forget": "remember",
    "merge things": "split things",
    "merge questions": "split questions",
    "other names": "fewer names",
    "fewer names": "other names",
    "kind of": "old kind",
    "no kind": "old kind",
    "archive": "restore",
    "restore": "archive",
}


def _put_back(
    memory: Memory, line: int, change: Change, kind: str, mentions: list[Mention]
) -> Worded:
    match change:
        case changes.SetPhoto():
            return "photo" if memory.things_before[line].photo else "no photo", mentions
        case changes.SetLanguage():
            return kind, [Mention("new", memory.words_before[line])]
        case changes.Rename() | changes.Reword() | changes.RenameTree():
            return kind, [mentions[1]._replace(role="old"), mentions[0]._replace(role="new")]
        case changes.Teach() | changes.SetKind():
            mentions = mentions[:1]
    return _OPPOSITES.get(kind, kind), mentions
