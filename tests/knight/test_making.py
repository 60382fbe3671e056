"""A child makes a puzzle by tapping, and leaves it for someone or prints it."""

from itertools import islice, product

import pytest

from games.data import players as changes
from games.shared.challenges.store import MOST_LEFT
from games.shared.players import store as players
from tests.support.data import every_row
from tests.support.knight import Visitor

RHOMBUS = "..c.-c...-...F-.N.."
WAY = "a3", "c4", "d2"


def put(child, tool, *squares):
    for square in squares:
        child.page.find(id="board").append(child.page.find(id="tools"))  # As `form=` asks.
        child.press(child.page.find("button", id=square), tool=tool)
    return child


def leave(child, solver=""):
    return child.open(f"/knight/make?plan={RHOMBUS}").click("Leave it", **{"for": solver})


def test_par_is_worked_out_at_every_tap_and_the_puzzle_can_be_tried(visitor):
    visitor.open("/knight/make").click("5×5")
    assert "in 4 hops" in visitor.text("#status")
    assert "in 1 hop" in put(visitor, "flag", "b3").text("#status")
    put(put(visitor, "carrot", "c2", "e5"), "rubber", "e5")
    assert "in 3 hops" in visitor.text("#status")
    assert "3 of 3" in visitor.click("Try it").tap("c2", "d4", "b3").text("#stars")
    assert visitor.click("Back to making it").squares(":has(.carrot)") == {"c2"}


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ("...-.F.-N..", "No way to the flag on b2. No hop lands there."),
        ("...F-.x..-..x.-N...", "flag on d4. Blocks are in the way."),
        ("...F-.g..-..x.-N...", "flag on d4. A gate needs a key."),
        ("..F-.R.-N..", "flag on c3. A guard is in the way."),
        (".F.-.c.-N..", "No way to the carrot on b2"),
        (".F.-...-N.R", "cannot start on a red square"),
        ("xxxxF-xxgxx-kxxxx-xxgxx-xNxxc", "not enough keys"),
    ],
)
def test_one_that_cannot_be_won_says_why_and_cannot_be_left(visitor, sqlite_family, plan, why):
    assert why in visitor.open(f"/knight/make?plan={plan}").text("#status")
    assert len(visitor.page.select("#try[disabled], #print[disabled], #leave[disabled]")) == 3
    assert why in visitor.post("/knight/make", {"plan": plan}).text("#not-left")
    assert every_row(sqlite_family.db)["challenge"] == []
    for page in "puzzle", "worksheet":
        assert why in visitor.open(f"/knight/{page}?plan={plan}").text(".problem")


def test_a_refused_tap_changes_nothing(visitor):
    row = [f"{file}3" for file in "abcdef"]
    put(visitor.open("/knight/make"), "carrot", *row, "a4", "b4", "c4")
    assert "8 carrots, keys, gates and guards is the most" in visitor.text(".problem")
    assert "The knight is there" in put(visitor, "block", "a1").text(".problem")
    assert (len(visitor.squares(":has(.carrot)")), visitor.knight) == (8, "a1")


@pytest.mark.parametrize(
    "plan",
    [
        "NF",
        "N..-..",
        "N.F-..",
        "N.F-N..",
        "N.F-.z.",
        "N.F-..._...",
        "N.......F-.........",
        "Nccc-cccc-cc.F",
        "N.F-..." + "_...-..." * 12,
    ],
)
def test_an_address_that_draws_no_puzzle_within_the_limits_is_refused(visitor, plan):
    assert visitor.open(f"/knight/make?plan={plan}").status == 400


def test_a_puzzle_is_printed_with_its_answer(visitor):
    visitor.open(f"/knight/make?plan={RHOMBUS}").click("Print")
    assert visitor.text("#answers ol") == "b1 → a3 → c4 → d2"
    assert "Eat every carrot" in visitor.text("#rules")


def test_a_puzzle_waits_for_the_one_it_was_left_for_and_its_maker_hears_how_it_went(family):
    mia, mum, sam = (family.browser(Visitor).become(who) for who in ("Mia", "Mum", "Sam"))
    assert "For Mia" in leave(mum, players.everyone(family.db)[0].id).text("h1")
    assert "made you" not in sam.open("/").text()
    mia.open("/").click("Mum made you a Knight puzzle")
    assert mia.text("h1") == "A puzzle from Mum"
    assert "made you" not in mia.click("Hint").tap(*WAY).open("/").text()
    mum.open("/").click("Mia solved your puzzle in 3 hops, with a hint")
    assert "Mia solved" in mum.text("#results")
    assert "solved your" not in mum.open("/").text()


def test_a_puzzle_for_everyone_can_be_taken_back_even_in_mid_go(sqlite_family):
    mum, sam = (sqlite_family.browser(Visitor).become(who) for who in ("Mum", "Sam"))
    leave(mum)
    sam.open("/").click("Mum made you").tap(WAY[0])
    mum.open("/knight/make").click("For everyone").click("Take it back")
    assert mum.squares(":has(.carrot)") == {"a3", "c4"}
    assert "taken it back" in sam.tap(WAY[1]).text()
    assert "made you" not in sam.open("/").text()


def test_one_too_many_is_refused_and_the_puzzle_is_not_lost(visitor):
    for row in islice(product(".c", repeat=5), MOST_LEFT):
        visitor.open(f"/knight/make?plan={''.join(row)}-.....-.....-....F-N....").click("Leave it")
    leave(visitor)
    assert "Take one back first" in visitor.text("#not-left")
    assert visitor.squares(":has(.carrot)") == {"a3", "c4"}


def test_a_puzzle_follows_its_maker_through_a_merge_and_goes_with_them(family):
    _, typo, sam = (family.browser(Visitor).become(who) for who in ("Mum", "Mum2", "Sam"))
    leave(typo)
    kept, lost, _ = players.everyone(family.db)
    sam.open("/").click("Mum2 made you").tap(WAY[0])
    changes.merge(family.db, lost.id, kept.id, erase=True)
    assert (sam.reload().text("h1"), sam.knight) == ("A puzzle from Mum", WAY[0])
    assert "Mum2" not in str(every_row(family.db))
    changes.remove(family.db, kept.id)
    assert sam.reload().status == 404


@pytest.mark.parametrize("away", ["Try it", "Print"])
def test_who_it_is_for_is_kept_on_the_way_there_and_back(visitor, sqlite_family, away):
    sqlite_family.browser().become("Mia")
    mia = visitor.open("/knight/make").page.select("[name=for]")[1]["value"]
    visitor.click(away, **{"for": mia}).click("Back to making it").tap("c3")
    assert "For Mia" in visitor.click("Leave it").text("h1")


def test_leaving_it_again_after_back_leaves_it_once(visitor):
    first = leave(visitor).path
    assert leave(visitor).path == first
    assert len(visitor.open("/knight/make").page.select("#mine li")) == 1


def test_no_address_of_a_plan_holds_a_dot_for_a_chat_app_to_drop(visitor):
    paths = [visitor.open("/knight/make?plan=.F-..-N.&put=a2&tool=rubber").path]
    paths += [visitor.open(paths[0]).click(away).path for away in ("Try it", "Print")]
    paths += [link["href"] for link in leave(visitor).page.select("a[href*=plan]")]
    assert len(paths) > 3
    assert all("plan=" in path and "." not in path for path in paths)


@pytest.mark.parametrize(
    ("square", "why"), [("a3", "gate is locked"), ("a2", "blocked squares"), ("d3", "A guard")]
)
def test_a_square_that_is_shut_says_why_even_from_far_away(visitor, square, why):
    visitor.open("/knight/puzzle?plan=k.xR-g...-x.F.-N...")
    assert why in visitor.tap(square).text("#status")
