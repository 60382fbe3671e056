"""Each child's stars are still there tomorrow, and only hopping earns them."""

from datetime import timedelta

import pytest

from games.data import players as changes
from games.knight.engine.notation import name
from games.knight.engine.puzzles import LEVELS, Puzzle
from games.shared.players import store as players
from games.shared.players.days import today
from tests.support.data import every_row
from tests.support.knight import Visitor


def way(puzzle):
    return [name(square) for square in puzzle.to_target.path_from(puzzle.start)[1:]]


TWO_HOPS = way(Puzzle.numbered(2, 1))


def solve(child, level, detours=0):
    start = child.open(f"/knight/puzzle?level={level}").knight
    aside = min(child.squares(".legal") - child.squares(".target"))
    return child.tap(*[aside, start] * detours, *way(Puzzle.numbered(level, 1)))


def stars(child):
    cards = child.open("/knight/puzzles").page.select(".levels a")
    won = {level: len(card.select(".won")) for level, card in enumerate(cards, 1)}
    return {level: count for level, count in won.items() if count}


def pick(child, typed):
    return child.open("/players").post("/players", {"name": typed, "emoji": "🐸"})


def test_the_best_stars_are_kept_and_continue_goes_to_the_next_level(family):
    sam = family.browser(Visitor).become("Sam")
    assert stars(solve(sam, 1, detours=1)) == {1: 2}
    assert stars(solve(solve(sam, 1), 1, detours=2)) == {1: 3}
    assert sam.click("Continue").text("h1") == "2. Two hops"


def test_with_every_level_done_continue_goes_to_the_first_that_lacks_a_star(visitor):
    for level in range(1, len(LEVELS) + 1):
        solve(visitor, level, detours=level == 5)
    assert "35 of 36" in visitor.open("/knight/puzzles").text("#total")
    assert visitor.click("Continue").text("h1").startswith("5.")
    assert not solve(visitor, 5).open("/knight/puzzles").page.select("#continue")


@pytest.mark.parametrize("then", ["Undo", "Start again", "Back"])
def test_a_hint_costs_the_third_star_however_it_is_left(visitor, then):
    visitor.open("/knight/puzzle?level=2").tap(TWO_HOPS[0]).click("Hint")
    visitor.open("/knight/puzzle?level=2") if then == "Back" else visitor.click(then)
    assert "2 of 3" in visitor.tap(*TWO_HOPS).reload().text("#stars")
    assert stars(visitor) == {2: 2}


def test_after_a_hinted_solve_only_a_whole_new_go_earns_three(visitor):
    one_to_go = visitor.open("/knight/puzzle?level=2").tap(TWO_HOPS[0]).path
    visitor.click("Hint").tap(TWO_HOPS[1])
    assert stars(visitor.open(one_to_go).tap(TWO_HOPS[1])) == {2: 2}
    assert stars(solve(visitor, 2)) == {2: 3}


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
    assert visitor.post("/knight/puzzle", {"level": 2, "hops": TWO_HOPS[1]}).status == 400
    assert stars(visitor) == {}


def test_the_daily_stays_solved_and_the_home_page_does_not_spoil_it(sqlite_family):
    sam, mum = (sqlite_family.browser(Visitor).become(who) for who in ("Sam", "Mum"))
    hops = way(Puzzle.daily(today()))
    mum.open("/knight/daily").click("Hint").tap(*hops)
    sam.open("/knight/daily").tap(*hops)
    assert "3 of 3" in sam.open("/knight/daily").text("#stars")
    assert "2 of 3" in mum.open("/knight/daily").text("#stars")
    assert "3 of 3" in sam.open("/knight/puzzles").text("#daily")
    home = sqlite_family.browser().open("/")
    assert f"Sam in {len(hops)} hops 🦊 Mum in {len(hops)} hops, with a hint" in home.text()
    assert "Sam solved a Knight puzzle of the day" in home.text()
    assert "hops=" not in home.response.text


def test_tomorrows_puzzle_cannot_be_done_today(visitor, sqlite_family):
    day = today() + timedelta(2)
    visitor.open(f"/knight/puzzle?day={day}").tap(*way(Puzzle.daily(day)))
    assert "not come yet" in visitor.text("#note")
    assert every_row(sqlite_family.db)["knight_solve"] == []


def test_a_child_with_no_name_takes_stars_and_a_go_in_hand_along(visitor):
    half_way = solve(visitor, 1).open("/knight/puzzle?level=2").tap(TWO_HOPS[0]).path
    assert stars(pick(visitor, "Ben").open(half_way).tap(TWO_HOPS[1])) == {1: 3, 2: 3}
    assert "6 of 36 stars in Knight" in visitor.open("/players/me").text()
    lately = visitor.open("/").text()
    assert ("Ben won 3 stars in Knight’s “Two hops”" in lately, "One hop" in lately) == (
        True,
        False,
    )


def test_two_children_on_one_tablet_share_neither_stars_nor_hints(visitor):
    solve(pick(visitor, "Ben"), 1).open("/knight/puzzle?level=2").click("Hint")
    assert stars(solve(pick(visitor, "Ada"), 2)) == {2: 3}


def test_a_child_who_takes_over_a_go_is_told_at_once_how_to_win_stars(visitor):
    first, second, _ = hops = way(Puzzle.numbered(3, 1))
    half_way = pick(visitor, "Ben").open("/knight/puzzle?level=3").tap(first).path
    assert "1 hop so far" in visitor.open(half_way).text("#status")
    assert "Start again to win stars" in pick(visitor, "Ada").open(half_way).text("#status")
    assert "Start again to win stars" in visitor.tap(second).text("#status")
    assert "1 hop so far" in visitor.click("Start again").tap(first).text("#status")
    assert stars(visitor.tap(*hops[1:])) == {3: 3}


def test_the_next_child_on_a_tablet_is_not_shown_the_way_through_the_daily(visitor):
    pick(visitor, "Ben").open("/knight/daily").tap(*way(Puzzle.daily(today())))
    solved = visitor.response.request.url
    assert "3 of 3" in visitor.open(solved).text("#stars")
    assert "Get to the flag" in pick(visitor, "Ada").open(solved).text("#status")


def test_stars_follow_a_merge_and_go_with_a_removed_player(family):
    ben, benny = (family.browser(Visitor).become(who) for who in ("Ben", "Benny"))
    solve(solve(ben, 1), 2, detours=2)
    solve(solve(solve(benny, 1, detours=1), 2), 3)
    kept, lost = players.everyone(family.db)
    changes.merge(family.db, lost.id, kept.id)
    assert stars(ben) == {1: 3, 2: 3, 3: 3}
    changes.remove(family.db, kept.id)
    assert every_row(family.db)["knight_solve"] == []
