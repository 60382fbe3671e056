import pytest

from games.knight.engine import tours
from games.knight.engine.puzzles import LEVELS
from games.knight.messages.play import level_title
from tests.support.knight import Visitor
from tests.support.pages import words


def take_hint(visitor):
    (square,) = visitor.click("Hint").squares(".hint")
    return visitor.tap(square)


def test_hints_lead_through_every_level_at_par(visitor):
    visitor.open("/knight/puzzles").click("One hop")
    for number, level in enumerate(LEVELS, 1):
        assert level_title(number) in visitor.text("h1")
        for _ in range(level.par):
            take_hint(visitor)
        assert "2 of 3 stars" in visitor.text("#stars")
        visitor.click("More puzzles" if level == LEVELS[-1] else "Next level")


def test_a_detour_costs_a_star(visitor):
    start = visitor.open("/knight/puzzle?level=1").knight
    (target,) = visitor.squares(".target")
    visitor.tap(min(visitor.squares(".legal") - {target}), start, target)
    assert "2 of 3 stars" in visitor.text("#stars")
    assert visitor.click("Try again").knight == start


def test_a_tap_on_the_knight_itself_says_what_to_tap(visitor):
    visitor.tap(visitor.open("/knight/puzzle?level=4").knight)
    assert visitor.text(".problem") == "That’s your knight! Tap a dot to hop."


def test_a_hop_that_no_knight_could_make_changes_nothing_and_says_why(visitor):
    visitor.open("/knight/puzzle?level=4")
    here = take_hint(visitor).knight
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
    assert visitor.text("#status") == "There is no way to finish from here."
    visitor.click("Go back to step")
    while len(visitor.numbers) < 25:
        take_hint(visitor)
    assert visitor.text("h1") == "You did it!"


def test_switching_to_watch_keeps_a_tour_in_progress(visitor):
    mine = visitor.open("/knight/tour?mode=try").tap("b3", "c5").numbers
    assert len(visitor.click("Watch").numbers) == 64
    assert visitor.click("Previous hop").click("Try it yourself").numbers == mine
    assert visitor.click("Watch").tap("h8").click("Try it yourself").numbers == {"h8": 1}


def test_a_worksheet_has_six_puzzles_that_its_answers_solve(visitor):
    visitor.open("/knight/puzzles").click("Print a worksheet")
    first = visitor.text(".worksheet")
    visitor.click("New puzzles", level="7")
    assert visitor.text(".worksheet") != first
    answers = [words(line).split(" → ") for line in visitor.page.select("#answers li")]
    assert len(answers) == len(visitor.page.select(".worksheet .target")) == 6
    for number, (_start, *hops) in enumerate(answers, 7):
        visitor.open(f"/knight/puzzle?level=7&number={number}&hops={'+'.join(hops)}")
        assert "3 of 3" in visitor.text("#stars")
