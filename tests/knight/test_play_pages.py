import pytest

from games.knight.engine import goes, journey, tours
from games.knight.messages.play import level_title
from tests.support.knight import Visitor, way
from tests.support.pages import words


def test_next_level_leads_along_the_whole_journey(visitor):
    visitor.open("/knight").click("Knight’s journey").click("Start")
    for level in journey.LEVELS:
        assert visitor.text("h1") == level_title(level)
        hops = "+".join(way(journey.numbered(level)))
        assert "3 of 3" in visitor.open(f"/knight/puzzle?level={level}&hops={hops}").text("#stars")
        visitor.click("More puzzles" if level == journey.LEVELS[-1] else "Next level")


@pytest.mark.parametrize("level", [4, 12, 16, 32, 45, 57])
def test_hints_lead_through_each_kind_of_level_at_par(visitor, level):
    par = journey.numbered(level).par
    visitor.open(f"/knight/puzzle?level={level}").follow_hints()
    assert visitor.text("#status") == f"You made it in {par} hops! Par is {par}."
    assert "2 of 3 stars" in visitor.text("#stars")


def test_the_flag_waits_for_the_carrots(visitor):
    assert "Not yet" in visitor.open("/knight/puzzle?level=13").tap("d2").text("#status")
    assert visitor.click("Undo").tap("a3").text("#pouch") == "Carrots: 1/2"
    assert visitor.squares(":has(.carrot)") == {"c4"}
    assert "3 of 3" in visitor.tap("c4", "d2").text("#stars")


def test_a_gate_needs_a_key_and_uses_it_up(visitor):
    visitor.open("/knight/puzzle?plan=...F-.g..-...k-N...").tap("b3")
    assert visitor.text(".problem") == "That gate is locked. You need a key."
    assert visitor.open("/knight/puzzle?level=25").tap("a3").text("#pouch") == "Keys: 1"
    assert visitor.tap("c4").text("#pouch") == "Keys: 0"


def test_a_guards_squares_are_shut_until_it_is_taken(visitor):
    assert len(visitor.open("/knight/puzzle?level=37").squares(".attacked")) == 8
    assert "A guard is watching a3" in visitor.tap("a3").text(".problem")
    assert visitor.tap("c3").squares(".attacked") == set()


def test_a_wasted_key_is_told_unasked_and_costs_no_star(visitor):
    puzzle = "/knight/puzzle?plan=xxxxF-xxgxx-kxxxx-xxgxx-xNxxx"
    visitor.open(puzzle).tap("a3", "c2")
    assert visitor.text("#status") == "It cannot be won from here. Undo, or start again."
    visitor.open(f"{puzzle}&hint=1").click("Undo").tap("c4", "e5")
    assert len(visitor.page.select("#stars .won")) == 3

    visitor.open(puzzle).tap("a3", "c2")
    assert visitor.click("Undo").click("Hint").squares(".hint") == {"c4"}


def test_a_go_has_a_limit_of_hops(visitor, monkeypatch):
    monkeypatch.setattr(goes, "MAX_HOPS", 2)
    visitor.open("/knight/puzzle?level=13").tap("a3", "b1", "a3")
    assert (visitor.knight, "after 2 hops" in visitor.text(".problem")) == ("b1", True)


@pytest.mark.parametrize(
    ("address", "taps"),
    [
        ("/puzzle?level=13", ["Hint", "a3,", "Undo", "a3,", "c4,", "d2,"]),
        ("/tour?size=5&mode=try", ["b3,", "c5,", "d3,", "c1,", "Hint", "Go back", "Start again"]),
        ("/drill", ["No clock", "g6,", "Stop"]),
    ],
)
def test_every_control_keeps_its_place(visitor, address, taps):
    def controls():
        return [words(each) for each in visitor.page.select("#actions :is(a, button)")]

    visitor.open(f"/knight{address}")
    at_first = controls()
    assert len(at_first) >= 3
    for label in taps:
        visitor.click(label)
        assert controls() == at_first


def test_a_detour_costs_a_star(visitor):
    start = visitor.open("/knight/puzzle?level=1").knight
    (target,) = visitor.squares(".target")
    visitor.tap(min(visitor.squares(".legal") - {target}), start, target)
    assert "2 of 3 stars" in visitor.text("#stars")
    assert visitor.click("Start again").knight == start


def test_a_tap_on_the_knight_itself_says_what_to_tap(visitor):
    visitor.tap(visitor.open("/knight/puzzle?level=4").knight)
    assert visitor.text(".problem") == "That’s your knight! Tap a dot to hop."


def test_a_hop_that_no_knight_could_make_changes_nothing_and_says_why(visitor):
    visitor.open("/knight/puzzle?level=4")
    here = visitor.take_hint().knight
    visitor.tap(min(visitor.squares(":not(.legal)")))
    assert (visitor.status, visitor.knight) == (409, here)
    assert "cannot hop" in visitor.text(".problem")
    assert {visitor.click("Undo").knight} == visitor.squares(".start")


def test_the_whole_family_gets_the_same_puzzle_of_the_day(sqlite_family):
    kitchen, sofa = Visitor(sqlite_family.app), Visitor(sqlite_family.another_app())
    kitchen.open("/knight/puzzles").click("Puzzle of the day")
    assert "day=" in kitchen.path
    assert sofa.open(kitchen.path).page.select(".shelves") == kitchen.page.select(".shelves") != []


def test_a_tour_is_watched_from_any_square(visitor):
    numbers = visitor.open("/knight/tour").tap("e4").numbers
    assert (numbers["e4"], sorted(numbers.values())) == (1, list(range(1, 65)))


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("size=5&from=b1", "must start on a dark square"),
        ("size=3", "can never be reached"),
        ("size=4", "too cramped"),
        ("size=4x8&from=b1", "outside lines"),
        ("size=3x7&from=b4", "checked every way"),
    ],
)
def test_where_there_is_no_tour_the_page_says_why(visitor, address, why):
    assert visitor.open(f"/knight/tour?{address}").text("h1").startswith("No tour from")
    assert why in visitor.text("#status")


def test_a_search_that_gives_up_is_not_shown_as_no_tour(visitor, monkeypatch):
    monkeypatch.setattr(tours, "rewire", lambda graph, start, *_: [start])
    monkeypatch.setattr(tours, "BACKTRACK_SQUARES", 100)
    assert visitor.open("/knight/tour").text("h1") == "No tour found yet"


def test_your_own_tour_can_start_anywhere(visitor):
    visitor.open("/knight/tour?mode=try").click("Move the start").tap("h8", "g6")
    assert visitor.numbers == {"h8": 1, "g6": 2}


def test_a_stuck_tour_is_rescued_by_going_back_and_taking_hints(visitor):
    visitor.open("/knight/tour?size=5").click("Try it yourself").tap("b3", "c5", "e4")
    assert "already been to c5" in visitor.tap("c5").text(".problem")
    assert visitor.click("Undo").knight == "c5"
    visitor.tap("d3", "c1").click("Hint")
    assert visitor.text("#status") == "There is no way to finish from here. Go back to step 3."
    visitor.click("Go back")
    while len(visitor.numbers) < 25:
        visitor.take_hint()
    assert visitor.text("h1") == "You did it!"


def test_switching_to_watch_keeps_a_tour_in_progress(visitor):
    mine = visitor.open("/knight/tour?mode=try").tap("b3", "c5").numbers
    assert len(visitor.click("Watch").numbers) == 64
    assert visitor.click("Previous hop").click("Try it yourself").numbers == mine
    assert visitor.click("Watch").tap("h8").numbers["h8"] == 1
    assert visitor.click("Try it yourself").numbers == mine


def test_watching_a_start_with_no_tour_keeps_your_own_too(visitor):
    mine = visitor.open("/knight/tour?size=5&mode=try").tap("b3").numbers
    assert visitor.click("Watch").tap("b1").text("h1") == "No tour from b1"
    assert visitor.click("Try it yourself").numbers == mine


@pytest.mark.parametrize("level", [7, 48])
def test_a_worksheet_has_six_puzzles_that_its_answers_solve(visitor, level):
    visitor.open("/knight/puzzles").click("Print a worksheet")
    first = visitor.text(".worksheet")
    visitor.click("New puzzles", level=level)
    assert visitor.text(".worksheet") != first
    answers = [words(line).split(" → ") for line in visitor.page.select("#answers li")]
    assert len(answers) == len(visitor.page.select(".worksheet .target")) == 6
    for number, (_start, *hops) in enumerate(answers, 7):
        visitor.open(f"/knight/puzzle?level={level}&number={number}&hops={'+'.join(hops)}")
        assert "3 of 3" in visitor.text("#stars")


@pytest.mark.parametrize("level", [1, 13, 25, 37, 53])
def test_a_worksheet_repeats_no_puzzle_and_its_answers_name_the_level(visitor, level):
    for sheet in range(1, 9):
        page = visitor.open(f"/knight/worksheet?level={level}&sheet={sheet}").page
        assert len({str(board) for board in page.select(".worksheet .squares")}) == 6
    assert visitor.text("h1") in visitor.text("#answers h2")


@pytest.mark.slow
def test_every_level_has_enough_different_puzzles_for_a_worksheet():
    for level in journey.LEVELS:
        assert len(set(journey.all_different([level] * 6, sheet=1))) == 6


@pytest.mark.parametrize(
    ("level", "rule"), [(13, "Carrots first"), (25, "needs a key"), (37, "guard"), (53, "layer")]
)
def test_a_worlds_rule_is_above_the_board_at_the_start(visitor, level, rule):
    assert rule in visitor.open(f"/knight/puzzle?level={level}").text("#status")


@pytest.mark.parametrize("view", ["heat", "search"])
def test_a_view_that_takes_one_tap_asks_for_one(visitor, view):
    assert visitor.open(f"/knight?show={view}").text("#status").startswith("Tap a square to count")
