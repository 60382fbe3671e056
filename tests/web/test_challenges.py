"""The games' own tests play these through their pages."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from games.data import players as households
from games.shared.challenges import store
from games.shared.challenges.models import Challenge
from games.shared.database.base import now
from games.shared.players import store as players


@pytest.fixture
def mum_mia_ben(family):
    return [players.join(family.db, name) for name in ("Mum", "Mia", "Ben")]


def leave(db, setter, solver=None, task="a riddle"):
    with db.write(alone=True) as session:
        return store.leave(session, "riddles", task, setter, solver and solver.id)


def finish(db, challenge, player, how):
    with db.write() as session:
        store.finish(session, challenge, player, how)


def waiting(db, player):
    return [each.task for each in store.left_for(db, "riddles", player)]


def unseen(db, setter):
    return [(each.player.name, each.how) for each in store.unseen_results(db, "riddles", setter)]


def test_it_waits_for_those_it_was_left_for_until_they_finish_or_decline(family, mum_mia_ben):
    db, (mum, mia, ben) = family.db, mum_mia_ben
    for_mia, for_all = leave(db, mum, mia, "Mia's"), leave(db, mum, task="anyone's")
    assert [waiting(db, each) for each in (mum, mia, ben, None)] == [
        [], ["anyone's", "Mia's"], ["anyone's"], ["anyone's"],
    ]  # fmt: skip

    for player, how in ((mum, "own"), (ben, "not his"), (mia, "first"), (mia, "second")):
        finish(db, for_mia, player, how)
    store.decline(db, "riddles", for_all.id, ben)
    assert (waiting(db, mia), waiting(db, ben)) == (["anyone's"], [])
    assert unseen(db, mum) == [("Mia", "first")]

    store.mark_seen(db, for_mia.id, mum)
    finish(db, for_all, ben, "after all")
    assert unseen(db, mum) == [("Ben", "after all")]


def test_only_its_setter_takes_it_back(family, mum_mia_ben):
    mum, mia, _ = mum_mia_ben
    address = f"/left/riddles/{leave(family.db, mum).id}/take-back"
    assert family.browser().become("Mia", "").post(address).status == 404
    assert waiting(family.db, mia) == ["a riddle"]
    assert family.browser().become("Mum", "").post(address).status == 200
    assert waiting(family.db, mia) == []


def test_it_follows_merges_and_removals(family, mum_mia_ben):
    db, (mum, mia, ben) = family.db, mum_mia_ben
    leave(db, mum, ben, "Ben's")
    for_all, by_ben = leave(db, mum), leave(db, ben)
    for challenge, player in ((for_all, ben), (for_all, mia), (by_ben, mia)):
        finish(db, challenge, player, f"as {player.name}")

    households.merge(db, ben.id, mia.id)
    assert (waiting(db, mia), unseen(db, mum)) == (["Ben's"], [("Mia", "as Ben")])
    assert (waiting(db, mum), unseen(db, mia)) == (["a riddle"], [])

    households.remove(db, mia.id)
    assert (waiting(db, mum), waiting(db, None), unseen(db, mum)) == ([], ["a riddle"], [])


def test_at_the_limit_only_a_finished_or_old_one_makes_room(family, mum_mia_ben):
    db, (mum, mia, ben) = family.db, mum_mia_ben
    left = [leave(db, mum, task=str(number)) for number in range(store.MOST_LEFT)]
    finish(db, left[5], mia, "done")
    with pytest.raises(store.TooManyLeft):
        leave(db, mum)

    finish(db, left[5], ben, "done")
    with db.write() as session:
        session.execute(update(Challenge).filter_by(task="7").values(at=now() - timedelta(31)))
    assert "7" not in waiting(db, mia)
    leave(db, mum, task="one more")
    leave(db, mum, task="another")
    kept = {each.task for each in store.left_by(db, "riddles", mum)}
    assert {each.task for each in left} - kept == {"5", "7"}
