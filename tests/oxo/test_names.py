"""The right person gets the result."""

import pytest

from games.data import players
from games.shared.players import store
from tests.support.data import every_row
from tests.support.oxo import DRAW, X_WINS, Player, take_turns, two_devices


def duels(person):
    return person.open("/oxo/scores").texts(".duel")


def id_of(family, name):
    return next(each.id for each in store.everyone(family.db) if each.name == name)


def test_a_name_picked_after_inviting_counts_without_going_back_to_the_game(family):
    host = family.browser(Player).start("apart")
    sam = family.browser(Player).become("Sam", "🐼").open(host.path).click("Join the game")
    host.open("/").take_the_name("Mum")
    assert "Mum" in sam.poll().text
    assert sam.click("Give up").headline == "Mum wins!"
    assert duels(sam) == ["🦊 Mum 1 – 0 🐼 Sam 0 draws"]


def test_a_change_of_name_does_not_cost_the_other_player_a_tap(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    sam.become("Ben", "🐸").open(mum.path).click("Take over this game")
    assert mum.tap("11").headline == "Ben’s turn"


def test_a_sibling_who_only_picks_a_name_or_looks_is_not_given_the_loss(family):
    mum, tablet = two_devices(family)
    take_turns(mum, tablet, "00 10 01 11")
    tablet.become("Ben", "🐸").open(mum.path)
    assert tablet.texts("#whose p, #whose button") == [
        "This is Sam’s game.",
        "🐼 I am Sam",
        "Take over this game: Ben in place of Sam",
    ]
    assert mum.reload().tap("02").headline == "You win!"
    assert duels(mum) == ["🐼 Sam 0 – 1 🦊 Mum 0 draws"]


def test_a_sibling_gets_the_seat_only_by_taking_over(sqlite_family):
    mum, tablet = two_devices(sqlite_family)
    take_turns(mum, tablet, "00 10 01 11 22")
    assert tablet.become("Ben", "🐸").open(mum.path).headline == "Sam’s turn"
    assert tablet.tap("12").post(f"{mum.path}/resign").headline == "Sam’s turn"
    assert tablet.click("Take over").tap("12").headline == "You win!"
    assert duels(mum) == ["🐸 Ben 1 – 0 🦊 Mum 0 draws"]


def test_the_owner_says_who_she_is_and_keeps_her_win(sqlite_family):
    mum, tablet = two_devices(sqlite_family)
    take_turns(mum, tablet, "00 10 01 11 22")
    assert tablet.become("Ben").open(mum.path).click("I am Sam").tap("12").headline == "You win!"
    assert duels(mum) == ["🐼 Sam 1 – 0 🦊 Mum 0 draws"]


@pytest.mark.parametrize("action", ["take-back", "take-over", "rematch", "resign", "cancel"])
def test_nobody_can_change_another_players_finished_game(sqlite_family, action):
    tablet = sqlite_family.browser(Player).become("Sam", "🐼").start("pip").play_to_the_end()
    game, version = tablet.path, tablet.page.select_one("[name=version]")["value"]
    assert not tablet.become("Ben").open(game).has("#take-back, #rematch, #take-over")
    before = every_row(sqlite_family.db)
    assert tablet.post(f"{game}/{action}", {"version": version, "sure": "yes"}).status == 409
    assert every_row(sqlite_family.db) == before


def test_a_friend_at_the_same_device_who_picks_their_own_name_keeps_their_own_seat(sqlite_family):
    sqlite_family.browser().become("Kit", "🐢")
    tablet = sqlite_family.browser(Player).become("Sam", "🐼")
    game = tablet.start("together", friend=id_of(sqlite_family, "Kit")).tap("00").path
    assert tablet.become("Kit", "🐢").open(game).tap("11").texts(".seat bdi") == ["Sam", "Kit"]


def test_a_child_with_no_name_is_you_in_the_replay_too(sam):
    assert sam.start("easy").click("Give up").click("Replay").texts(".seat bdi") == ["You", "Easy"]


def test_a_rematch_keeps_its_seats_whoever_follows_it(sqlite_family):
    mum, tablet = two_devices(sqlite_family)
    take_turns(mum, tablet, X_WINS)
    first_game = tablet.path
    tablet.become("Ben", "🐸")
    mum.click("Rematch")
    tablet.open(first_game).click("Watch the rematch")
    assert tablet.texts(".seat bdi") == ["Mum", "Sam"]
    tablet.click("Take over")
    mum.click("Give up")
    assert duels(mum) == ["🐼 Sam 0 – 1 🦊 Mum 0 draws", "🐸 Ben 1 – 0 🦊 Mum 0 draws"]


def test_it_says_when_both_seats_have_one_name(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    assert not mum.has("#one-name")
    sam.become("Mum").open(mum.path).click("Take over this game")
    assert "Both players are Mum" in mum.reload().text("#one-name")
    assert duels(sam.click("Give up")) == []


def test_a_child_with_no_name_keeps_results_in_that_browser_and_takes_them_along(family):
    phone, tablet = family.browser(Player), family.browser(Player)
    phone.start("easy").click("Give up")
    tablet.start("easy").click("Give up").click("Rematch").click("Give up")
    assert tablet.text("#score") == "0–2"
    assert tablet.open("/oxo/scores").texts(".tally tr")[::2] == [
        "🙂 You Won Drew Lost",
        "🙂 Guest Won Drew Lost",
    ]

    assert tablet.take_the_name("Sam", "🐼").start("easy").text("#score") == "0–2"
    assert tablet.open("/oxo/history").texts(".past strong")[0] == "Easy computer beat Sam"
    assert not tablet.become("Ben", "🐸").start("easy").has("#score")
    assert phone.start("easy").text("#score") == "0–1"


def test_scores_and_games_follow_a_merge(family):
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    sammy = family.browser(Player).become("Sammy", "🐸")
    sammy.start("together", friend=id_of(family, "Mum")).tap(DRAW)
    sammy.start("together", friend=id_of(family, "Sam")).tap(X_WINS)
    sam.start("together", friend=id_of(family, "Sammy")).tap(X_WINS)

    players.merge(family.db, id_of(family, "Sammy"), id_of(family, "Sam"))
    assert duels(mum) == ["🐼 Sam 0 – 1 🦊 Mum 1 draw"]
    assert "Sam drew with Mum" in mum.open("/oxo/history").texts(".past strong")


def test_a_removed_name_is_left_nowhere_and_its_opponents_keep_their_wins(family):
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    gone = id_of(family, "Sam")
    players.remove(family.db, gone)
    assert duels(mum) == ["🦊 Mum 1 – 0 🙂 Guest 0 draws"]
    assert mum.open("/oxo/history").texts(".past strong") == ["Mum beat Guest"]
    rows = every_row(family.db)
    assert f"player:{gone}" not in str(rows["oxo_tally"])
    assert [game.o_player_id for game in rows["oxo_game"]] == [None]


def test_a_players_page_lists_the_opponents_beaten(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    take_turns(mum, sam, X_WINS)
    sam.start("together", friend="1").click("Give up")
    while mum.start("easy", rules="misere").play_to_the_end().headline != "You win!":
        pass
    page = mum.open("/players/me").text()
    assert "Beat Sam 2 times at noughts and crosses" in page
    assert "Beat Easy computer at noughts and crosses (Misère)" in page
    assert "Beat" not in sam.open("/players/me").text()
