from games.guess.guesser import Asked
from games.guess.round import Round
from games.guess.store import changes, endings, history, remembered
from games.guess.store.place import find_place

CAT, REX, FLIES, PURRS = 2, 3, 1, 2


def belief(family, thing, question):
    with family.db.read() as session:
        tree = find_place(session, "pets", Round()).tree
        return remembered.knowledge_of(session, tree).belief(thing, question)


def finish(family, thing, question, answer, times):
    for _ in range(times):
        endings.finish(family.db, "pets", None, Round().then(Asked(question, answer)), thing)


def test_finished_games_are_known_without_reading_the_whole_tree(family, pets, monkeypatch):
    assert belief(family, CAT, FLIES) is False
    monkeypatch.delattr(remembered, "load_tree")
    finish(family, CAT, FLIES, True, times=3)
    assert belief(family, CAT, FLIES) is None
    finish(family, CAT, FLIES, True, times=1)
    finish(family, REX, PURRS, True, times=4)
    assert belief(family, CAT, FLIES) is belief(family, REX, PURRS) is True


def test_a_finished_game_does_not_hide_an_edit_made_before_it(family, pets):
    assert belief(family, CAT, FLIES) is False
    history.make(family.db, pets, None, changes.Correct(thing=CAT, question=FLIES, answer=True))
    finish(family, REX, PURRS, False, times=1)
    assert belief(family, CAT, FLIES) is True
