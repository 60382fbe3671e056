"""Parlour's face sits in the computer's seat."""

from tests.support.oxo import Player


def moods(tab):
    return [face["data-mood"] for face in tab.page.select(".seat .parlour")]


def test_the_face_follows_the_game_and_is_delighted_to_win(sqlite_family):
    sam = sqlite_family.browser(Player)
    assert moods(sam.open("/oxo")) == ["ready"]
    assert moods(sam.start("perfect").tap("11")) == ["hopeful"]
    assert moods(sam.click("Give up")) == ["delighted"]
    assert moods(sam.start("together")) == []


def test_it_is_stumped_when_it_loses(sqlite_family):
    sam = sqlite_family.browser(Player)
    while sam.start("easy").play_to_the_end().headline != "You win!":
        assert moods(sam) != ["stumped"]
    assert moods(sam) == ["stumped"]
