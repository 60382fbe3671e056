from dataclasses import replace
from unittest.mock import patch

from games.guess.engine.guesser import Asked
from games.guess.engine.round import Round
from games.guess.store import changes, endings, history, remembered
from games.guess.store.position import find_position
from tests.support.guess import stored

CAT, REX, FLIES, PURRS = 2, 3, 1, 2


def checked_memory(family):
    """What the process remembers and gives the guesser is the stored tree."""
    with family.db.read() as session, patch.object(remembered, "Knowledge", lambda tree: tree):
        known = remembered.knowledge_of(session, find_position(session, "pets", Round()).tree)
    assert known == replace(stored(family, "pets"), history=())
    return known


def finish(family, thing, question, answer, times):
    for _ in range(times):
        endings.finish(family.db, "pets", None, Round().then(Asked(question, answer)), thing)


def test_finished_games_are_known_without_reading_the_whole_tree(family, pets, monkeypatch):
    checked_memory(family)
    monkeypatch.delattr(remembered, "load_tree")
    finish(family, CAT, FLIES, True, times=3)
    assert checked_memory(family).evidence[CAT, FLIES] == (3, 0)
    finish(family, CAT, FLIES, True, times=1)
    finish(family, REX, PURRS, True, times=4)
    assert checked_memory(family).evidence[REX, PURRS] == (4, 0)


def test_a_finished_game_does_not_hide_an_edit_made_before_it(family, pets):
    checked_memory(family)
    history.make(family.db, pets, None, changes.Correct(thing=CAT, question=FLIES, answer=True))
    finish(family, REX, PURRS, False, times=1)
    assert checked_memory(family).evidence[CAT, FLIES] == (8, 0)
