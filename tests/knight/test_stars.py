"""Each child's stars are still there tomorrow, and only hopping earns them."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from games.data import players as changes
from games.knight.engine import journey
from games.knight.engine.journey import daily, numbered
from games.shared.players import store as players
from games.shared.players.days import today
from games.shared.players.models import PlayedDay
from tests.support.data import every_row
from tests.support.knight import Visitor, way

TWO_HOPS = way(numbered(2, 1))


def solve(child, level, detours=0):
    start = child.open(f"/knight/puzzle?level={level}").knight
    aside = min(child.squares(".legal") - child.squares(".target"))
    return child.tap(*[aside, start] * detours, *way(numbered(level, 1)))


def stars(child):
    cards = child.open("/knight/puzzles").page.select(".levels a")
    won = {int(card["id"].removeprefix("level-")): len(card.select(".won")) for card in cards}
    return {level: count for level, count in won.items() if count}


def pick(child, typed):
    return child.open("/players").post("/players", {"name": typed, "emoji": "🐸"})


def test_the_best_stars_are_kept_and_continue_goes_to_the_next_level(family):
    sam = family.browser(Visitor).become("Sam")
    assert stars(solve(sam, 1, detours=1)) == {1: 2}
    assert stars(solve(solve(sam, 1), 1, detours=2)) == {1: 3}
    assert sam.click("Continue").text("h1") == "Two hops"


def test_with_every_level_done_continue_goes_to_the_first_that_lacks_a_star():
    stars = dict.fromkeys(journey.LEVELS, 3)
    assert journey.next_level({**stars, 5: 2, 40: 1}, latest=12) == 5
    assert journey.next_level(stars, latest=5) is None


def test_a_finished_world_wins_its_sticker(visitor):
    for level in journey.WORLDS["meadow"]:
        solve(visitor, level, detours=level == 5)
    assert "23 of 192" in visitor.open("/knight/puzzles").text("#total")
    assert visitor.click("Continue").text("h1") == "Carrot patch 1"
    assert "Knight’s journey 1 of 5" in visitor.open("/players/me").text()


@pytest.mark.parametrize("then", ["Undo", "Start again", "other puzzles"])
def test_a_hint_costs_the_third_star_however_it_is_left(visitor, then):
    visitor.open("/knight/puzzle?level=2").tap(TWO_HOPS[0]).click("Hint")
    if then == "other puzzles":
        for level in range(3, 11):
            visitor.open(f"/knight/puzzle?level={level}").click("Hint")
        visitor.open("/knight/puzzle?level=2").click("Undo")
    else:
        visitor.click(then)
    assert "2 of 3" in visitor.tap(*TWO_HOPS).reload().text("#stars")
    assert stars(visitor) == {2: 2}


def test_after_a_hinted_solve_only_a_whole_new_go_earns_three(visitor):
    one_to_go = visitor.open("/knight/puzzle?level=2").tap(TWO_HOPS[0]).page
    visitor.click("Hint").tap(TWO_HOPS[1]).page = one_to_go
    assert stars(visitor.tap(TWO_HOPS[1])) == {2: 2}
    assert stars(solve(visitor, 2)) == {2: 3}


@pytest.mark.parametrize("address", ["hint=1", f"hops={TWO_HOPS[0]}&hint=1"])
def test_a_hint_asked_for_by_address_counts_too(visitor, address):
    assert visitor.open(f"/knight/puzzle?level=2&{address}").squares(".hint")
    assert stars(solve(visitor, 2)) == {2: 2}


def test_back_after_a_solved_puzzle_offers_a_new_go(visitor):
    before = visitor.open("/knight/puzzle?level=2").tap(TWO_HOPS[0]).path
    visitor.tap(TWO_HOPS[1]).open(before)
    assert "Get to the flag" in visitor.text("#status")
    assert "3 of 3" in visitor.text("#best")


def test_a_go_is_carried_on_from_another_device_and_a_hop_sent_twice_counts_once(family):
    tablet, phone = (family.browser(Visitor).become("Sam") for _ in range(2))
    page = tablet.open("/knight/puzzle?level=13").page
    tablet.tap("a3").page = page
    assert tablet.tap("a3").status == 200
    assert "3 of 3" in phone.open("/knight/puzzle?level=13").tap("c4", "d2").text("#stars")


def test_a_link_earns_nothing_and_says_so(visitor, sqlite_family):
    first, last = TWO_HOPS
    before = every_row(sqlite_family.db)
    for address in f"hops={first}+{last}", f"hops={first}&hop={last}":
        assert "from the start" in visitor.open(f"/knight/puzzle?level=2&{address}").text("#note")
    visitor.open(f"/knight/puzzle?level=2&hops={first}").tap(last)
    assert "from the start" in visitor.text("#note")
    assert every_row(sqlite_family.db) == before


def test_the_server_checks_the_hops(visitor):
    assert visitor.post("/knight/puzzle", {"level": 2, "hop": TWO_HOPS[1]}).status == 409
    skipping = {"level": 2, "hops": TWO_HOPS[0], "hop": TWO_HOPS[1]}
    assert visitor.post("/knight/puzzle", skipping).status == 409
    assert stars(visitor) == {}


def test_the_daily_stays_solved_and_the_home_page_does_not_spoil_it(sqlite_family):
    sam, mum = (sqlite_family.browser(Visitor).become(who) for who in ("Sam", "Mum"))
    hops = way(daily(today()))
    mum.open("/knight/daily").click("Hint").tap(*hops)
    sam.open("/knight/daily").tap(*hops)
    assert "3 of 3" in sam.open("/knight/daily").text("#stars")
    assert "2 of 3" in mum.open("/knight/daily").text("#stars")
    assert "3 of 3" in sam.open("/knight/puzzles").text("#daily")
    home = sqlite_family.browser().open("/")
    assert f"Sam in {len(hops)} hops 🦊 Mum in {len(hops)} hops, with a hint" in home.text()
    assert "Sam solved a Knight puzzle of the day" in home.text()
    assert "hops=" not in home.response.text
    assert "1 Knight puzzle of the day, with 2 of 3 stars" in mum.open("/players/me").text()


def test_an_earlier_days_puzzle_wins_its_stars_and_mends_no_streak(visitor, sqlite_family):
    visitor.open("/knight/puzzles").click("Yesterday").tap(*way(daily(today() - timedelta(1))))
    assert "Yesterday ★★★ 3 of 3" in visitor.open("/knight/puzzles").text("#earlier")
    assert "3 of 3" in visitor.click("Yesterday").text("#stars")
    assert "stars" not in visitor.open("/knight/puzzles").text("#daily")
    with sqlite_family.db.read() as session:
        assert session.scalars(select(PlayedDay.day)).all() == [today()]


def test_tomorrows_puzzle_cannot_be_done_today(visitor, sqlite_family):
    day = today() + timedelta(2)
    visitor.open(f"/knight/puzzle?day={day}").tap(*way(daily(day)))
    assert "not come yet" in visitor.text("#note")
    assert every_row(sqlite_family.db)["knight_solve"] == []


def test_a_child_with_no_name_takes_stars_and_a_go_in_hand_along(visitor):
    half_way = solve(visitor, 1).open("/knight/puzzle?level=2").tap(TWO_HOPS[0]).path
    assert stars(visitor.take_the_name("Ben").open(half_way).tap(TWO_HOPS[1])) == {1: 3, 2: 3}
    assert "6 of 192 stars in Knight" in visitor.open("/players/me").text()
    lately = visitor.open("/").text()
    assert ("Ben won 3 stars in Knight’s “Two hops”" in lately, "One hop" in lately) == (
        True,
        False,
    )


def test_two_children_on_one_tablet_share_neither_stars_nor_hints(visitor):
    solve(pick(visitor, "Ben"), 1).open("/knight/puzzle?level=2").click("Hint")
    assert stars(solve(pick(visitor, "Ada"), 2)) == {2: 3}


def test_someone_elses_hint_and_hops_stay_with_the_nameless_child(visitor):
    left_at = visitor.open("/knight/puzzle?level=2").take_hint().click("Hint").path
    visitor.open("/players").post("/players", {"name": "Ada", "guest": "other"}).open(left_at)
    assert (visitor.numbers, visitor.squares(".hint")) == ({}, set())
    assert stars(visitor.tap(*TWO_HOPS)) == {2: 3}


def test_the_next_child_on_a_tablet_is_not_shown_the_way_through_the_daily(visitor):
    hops = way(daily(today()))
    history = [pick(visitor, "Ben").open("/knight/daily").path]
    history += [visitor.tap(hop).path for hop in hops]
    assert "3 of 3" in visitor.reload().text("#stars")
    pick(visitor, "Ada")
    for address in [*history, f"{history[0]}&hops={hops[0]}"]:
        assert visitor.open(address).numbers == {}


def test_a_hint_follows_a_merge_whichever_go_is_kept(family):
    ben, benny = (family.browser(Visitor).become(who) for who in ("Ben", "Benny"))
    ben.open("/knight/puzzle?level=2").click("Hint")
    benny.open("/knight/puzzle?level=2").tap(TWO_HOPS[0])
    kept, lost = players.everyone(family.db)
    changes.merge(family.db, lost.id, kept.id)
    assert stars(ben.reload().tap(TWO_HOPS[1])) == {2: 2}


def test_stars_follow_a_merge_and_go_with_a_removed_player(family):
    ben, benny = (family.browser(Visitor).become(who) for who in ("Ben", "Benny"))
    solve(solve(ben, 1), 2, detours=2)
    solve(solve(solve(benny, 1, detours=1), 2), 3)
    kept, lost = players.everyone(family.db)
    changes.merge(family.db, lost.id, kept.id)
    assert stars(ben) == {1: 3, 2: 3, 3: 3}
    changes.remove(family.db, kept.id)
    assert not any(rows for table, rows in every_row(family.db).items() if "knight" in table)
