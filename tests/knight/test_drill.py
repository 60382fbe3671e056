from itertools import pairwise

import networkx
import pytest

from games.data import players as changes
from games.knight.engine.drill import DRILLS
from games.knight.engine.notation import name
from games.knight.views import drill as drill_view
from games.shared.players import store as players
from tests.support.knight import Visitor, knight_graph


def shortest_run(drill):
    graph = knight_graph((drill.side, drill.side), drill.safe_board.blocked())
    legs = (networkx.shortest_path(graph, *leg)[1:] for leg in pairwise(drill.course))
    return [name(square) for leg in legs for square in leg]


HOPS = shortest_run(DRILLS[5])


@pytest.fixture
def clock(monkeypatch):
    now = [1_000_000_000]
    monkeypatch.setattr(drill_view, "clock", lambda: now[0])
    return now


def run(child, clock, seconds, button="Start the clock"):
    child.open("/knight/drill?size=5").click(button)
    clock[0] += seconds * 1000
    return child.tap(*HOPS)


def test_the_chessboards_drill_is_the_classic_one():
    course = [name(square) for square in DRILLS[8].course]
    assert (course[:5], course[-1], len(course)) == (["h8", "f8", "e8", "c8", "b8"], "a1", 36)
    assert [drill.par for drill in DRILLS.values()] == [
        len(shortest_run(d)) for d in DRILLS.values()
    ]


@pytest.mark.parametrize(
    ("hops", "why"),
    [(["f7"], "catch you on f7"), (["h7"], "cannot hop"), (["g6", "e7", "d5"], "take the queen")],
)
def test_a_bad_hop_changes_nothing_and_says_why(visitor, hops, why):
    here = visitor.open("/knight/drill").click("No clock").tap(*hops[:-1]).knight
    assert why in visitor.tap(hops[-1]).text(".problem")
    assert visitor.open("/knight/drill").knight == here


def test_taps_on_attacked_squares_are_counted_in_the_result(visitor):
    page = visitor.open("/knight/drill?size=5").click("No clock").page
    first, second, *_ = sorted(visitor.squares(".attacked"))
    visitor.tap(first).page = page
    visitor.tap(first, second, visitor.knight)  # The first is sent twice, and the last is safe.
    assert "You tapped 2 red squares" in visitor.tap(*HOPS).text("#status")


def test_the_tab_leads_to_the_drill_that_is_under_way_however_much_else_is_played(visitor):
    visitor.open("/knight/drill?size=5").click("No clock").tap(HOPS[0])
    for number in range(1, 9):
        visitor.open(f"/knight/puzzle?level=2&number={number}").click("Hint")
    assert (visitor.click("Drill").knight, visitor.text("h1")) == (HOPS[0], "1 of 12 squares")
    assert visitor.click("Stop").click("Drill").knight == "h8"


def test_a_tab_that_is_behind_does_not_restart_a_drill(visitor):
    behind = visitor.open("/knight/drill").page
    visitor.click("No clock").tap("g6").page = behind
    assert visitor.click("Start the clock").knight == "g6"


def test_a_drill_under_way_follows_its_child_and_nobody_else(family):
    tablet = family.browser(Visitor).open("/knight/drill?size=5").click("No clock").tap(HOPS[0])
    tablet.open("/players").post("/players", {"name": "Ada", "guest": "other"})
    assert tablet.open("/knight/drill?size=5").text("h1") == "Dodge the queen"
    phone = family.browser(Visitor).open("/knight/drill?size=5").click("No clock").tap(*HOPS[:2])
    phone.take_the_name("Ben")
    assert family.browser(Visitor).become("Ben").open("/knight/drill").knight == HOPS[1]


def test_only_the_square_whose_turn_it_is_counts(visitor):
    visitor.open("/knight/drill").click("No clock").tap("g6", "e7", "c8")
    assert (visitor.text("h1"), visitor.squares(".target")) == ("1 of 36 squares", {"f8"})
    assert visitor.tap("e7", "g6", "f8").reload().text("h1") == "2 of 36 squares"
    assert visitor.click("Stop").knight == "h8"


def test_a_hop_sent_twice_counts_once(visitor):
    page = visitor.open("/knight/drill").click("No clock").page
    visitor.tap("g6").page = page
    assert (visitor.tap("g6").status, visitor.knight) == (200, "g6")


def test_the_family_records_keep_each_players_best(family, clock):
    sam, mum = (family.browser(Visitor).become(who) for who in ("Sam", "Mum"))
    assert run(sam, clock, 75).text("h1") == "A family record!"
    assert run(mum, clock, 90).text("h1") == "You did it!"
    assert run(sam, clock, 200).text("#status").startswith("You took 3:20 and 41 hops. Par is 41.")
    assert sam.text(".records") == "🦊 Sam 1:15 🦊 Mum 1:30"
    assert "Sam dodged the queen in 1:15" in mum.open("/").text()
    assert "The 5×5 drill in 1:30" in mum.open("/players/me").text()
    kept, lost = players.everyone(family.db)
    changes.merge(family.db, lost.id, kept.id)
    assert mum.open("/knight/drill?size=5").text(".records") == "🦊 Mum 1:15"


def test_without_the_clock_the_record_is_the_fewest_hops(visitor, clock):
    assert not visitor.open("/knight/drill").click("No clock").page.select("#clock")
    assert "Fewest hops, with no clock" in run(visitor, clock, 9, "No clock").text("#records")
    assert visitor.text(".records").endswith("Guest 41")
    assert "no red squares" in visitor.text("#status")
    assert visitor.click("Little board").text("h1") == "Dodge the queen"


def test_setting_the_computers_clock_back_makes_no_record(visitor, clock):
    visitor.open("/knight/drill?size=5").click("Start the clock")
    clock[0] += 30_000
    visitor.tap(HOPS[0])
    clock[0] -= 3_600_000
    assert "You took 0:30" in visitor.tap(*HOPS[1:]).text("#status")
