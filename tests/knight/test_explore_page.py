import gzip
import random
from urllib.parse import urlencode

import pytest

from games.knight import knight_moves
from games.knight.engine.notation import coordinates

CORNERS = "/knight?from=a1&to=h8&size=8x8"


def test_two_taps_show_a_path_and_a_third_sends_the_knight_on(visitor):
    visitor.open("/knight").tap("a1", "d4")
    assert (visitor.squares(".start"), visitor.squares(".target")) == ({"a1"}, {"d4"})
    assert visitor.text("#notation") == "a1 → b3 → d4"
    assert visitor.text("#coordinates") == "[0,0] [1,2] [3,3]"
    assert (visitor.numbers, visitor.knight) == ({"b3": 1, "d4": 2}, "d4")
    assert visitor.tap("e6").reload().text("h1") == "d4 to e6 in 1 move"


def test_it_opens_with_a_path_to_watch_which_the_first_tap_clears(visitor):
    assert visitor.open("/knight").numbers == {"c3": 1, "e4": 2, "f6": 3, "h7": 4}
    assert (visitor.tap("d4").knight, visitor.numbers, visitor.squares(".target")) == (
        "d4",
        {},
        set(),
    )


def test_a1_is_dark_and_at_the_bottom_left(visitor):
    squares = visitor.open("/knight?size=3x2").page.select("#board button")
    assert [square["id"] for square in squares] == ["a2", "b2", "c2", "a1", "b1", "c1"]
    assert visitor.squares(".dark") == {"a1", "c1", "b2"}


def test_the_first_of_the_shortest_paths_is_the_librarys_and_they_go_round(visitor):
    first = " ".join(map(coordinates, knight_moves("a1", "h8")))
    assert visitor.open(CORNERS).text("#coordinates") == first
    assert visitor.click("Previous path").text("#ways") == "Path 108 of 108 shortest paths"
    assert visitor.text("#coordinates") != first
    assert visitor.click("Next path").text("#coordinates") == first


def test_the_hops_can_be_stepped_through_by_links(visitor):
    visitor.open("/knight?from=a1&to=d4").click("Previous hop")
    assert (visitor.knight, visitor.numbers) == ("b3", {"b3": 1})
    assert visitor.click("Previous hop").knight == "a1"
    assert visitor.click("Next hop").knight == "b3"


def test_blocking_a_square_changes_the_path_and_freeing_it_changes_it_back(visitor):
    visitor.open("/knight?from=a1&to=d4").click("Block squares").tap("b3")
    assert visitor.text("#notation") == "a1 → c2 → d4"
    assert visitor.path == "/knight?from=a1&to=d4&size=8x8&blocked=b3&tap=block"
    assert "cannot be blocked" in visitor.tap("a1").text(".problem")
    assert visitor.tap("b3").text("#notation") == "a1 → b3 → d4"


def test_an_unreachable_target_is_said_and_what_can_be_reached_is_shown(visitor):
    visitor.open("/knight?from=a1&to=b2&size=3")
    assert visitor.text("h1") == "No way from a1 to b2"
    assert visitor.squares(".reachable") == {"a2", "a3", "b1", "b3", "c1", "c2", "c3"}
    assert visitor.tap("b3").text("h1") == "a1 to b3 in 1 move"


def test_a_new_size_keeps_what_still_fits(visitor):
    visitor.open(f"{CORNERS}&blocked=b2,g7").click("Change", size="5 × 4")
    assert visitor.path == "/knight?from=a1&size=5x4&blocked=b2"
    assert len(visitor.squares("")) == 20


def test_the_heat_map_numbers_every_square(visitor):
    numbers = visitor.open(CORNERS).click("Heat map").numbers
    assert (len(numbers), numbers["b2"], numbers["h8"]) == (64, 4, 6)
    assert visitor.tap("h8").numbers["a1"] == 6


@pytest.mark.parametrize(("end", "said"), [("b3", "1 move."), ("h8", "6 moves.")])
def test_the_search_says_how_many_moves_it_takes(visitor, end, said):
    visitor.open(f"/knight?from=a1&to={end}").click("Search")
    assert visitor.text("#reached").endswith(f"It gets to {end} in {said}")


def test_the_search_spreads_in_waves_and_its_tree_has_each_square_once(visitor):
    visitor.open(CORNERS).click("Search")
    tree = [text.text for text in visitor.page.select(".move-tree text:not(.count)")]
    assert sorted(tree) == sorted(visitor.squares(""))
    assert visitor.click("Next wave").numbers == {"a1": 0}
    assert visitor.click("Next wave").numbers == {"a1": 0, "b3": 1, "c2": 1}
    assert len(visitor.page.select(".move-tree g:not(.later)")) == 2


def test_a_cube_is_a_stack_that_turns_and_flat_layers_to_tap(visitor):
    visitor.open("/knight?size=4x4x4").tap("a1.1", "a2.3")
    assert visitor.text("#coordinates") == "[0,0,0] [0,1,2]"
    assert visitor.page.select(".tower > :nth-child(3) .piece")
    assert visitor.click("Turn right").page.select(".tower.turn-7")


def test_four_dimensions_are_a_grid_of_flat_boards(visitor):
    visitor.open("/knight?size=3x3x4x2").tap("a1.1.1", "a1.3.2")
    assert [len(shelf.select(".layer")) for shelf in visitor.page.select(".shelf")] == [4, 4]
    assert visitor.text("#notation") == "a1.1.1 → a1.3.2"


def test_the_table_of_sizes_leads_to_boards_with_their_islands(visitor):
    visitor.open("/knight/reach")
    assert [square for square, island in visitor.numbers.items() if island == 2] == ["b2"]
    assert "yes" in visitor.click("4×3: every square").text("#verdict")
    assert "no: there are 2" in visitor.click("3-D").text("#verdict")
    assert "yes" in visitor.click("3×3×4: every square").text("#verdict")
    assert len(visitor.click("5-D").numbers) == 72


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("?from=a1&to=z9", "off the board"),
        ("?from=a1&blocked=a1", "start, a1, is blocked"),
        ("?size=27", "too big for the page"),
        ("?size=9x9x9", "too big for the page"),
        ("?size=1x1x1x1x1x1x1", "too big for the page"),
        ("?size=0", "at least 1 square"),
        ("?from=<script>", "“<script>” is not a square"),
        ("?from=a%00", "is not a square"),
        ("?from=a٣", "is not a square"),
        ("?from=a1&to=h8&way=109", "1 to 108"),
        ("?show=magic", "heat or search"),
        ("?blocked=" + "a1+" * 1001, "1,000 squares at most"),
        ("?blocked=" + "[" * 20_000, "characters at most"),
        ("/puzzle?level=99", "1 to 64"),
        ("/puzzle?day=2030-02-30", "is not a day"),
        ("/tour?mode=try&hops=a2", "cannot hop from a1 to a2"),
        ("/tour?mode=try&hops=b3+a1", "already been to a1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mangled_address_says_what_is_wrong_and_offers_a_way_out(visitor, address, words):
    assert visitor.open(f"/knight{address}").status == 400
    assert words in visitor.text(".problem")
    assert visitor.click("fresh board").status == 200


def test_a_mistyped_size_is_kept_for_mending(visitor):
    visitor.open(CORNERS).click("Change", size="9y9")
    assert visitor.page.select_one("[name=size]")["value"] == "9y9"
    assert visitor.click("Try again", size="9x9").text("h1") == "a1 to h8 in 6 moves"


def test_no_jumble_of_fields_is_a_server_error(visitor):
    chance = random.Random(0)
    squares = ["a1", "b3", "c2", "a1.1", "b3.1", "a1.1.1", "b3 d4", "0,0", "-1,2", "", "é"]
    numbers = ["0", "1", "2", "7", "9" * 300, "-1", "²"]
    choices = {
        "size": ["1", "3", "1x5", "4x4", "5", "1x1x1", "4x1x3", "2x2x2x2", "3x4x1x1x1x1", "-2"],
        **dict.fromkeys(["from", "to", "blocked", "toggle", "hop", "hops"], squares),
        **dict.fromkeys(["way", "step", "turn", "level", "number", "fit", "hint"], numbers),
        "show": ["heat", "search"],
        "mode": ["try", "place"],
        "tap": ["block"],
        "day": ["0001-01-01", "9999-12-31", "today"],
    }
    statuses = set()
    for _ in range(400):
        fields = {
            key: chance.choice(choices[key]) for key in ["size", *chance.sample(list(choices), 3)]
        }
        page = chance.choice(["", "", "/puzzle", "/tour", "/reach", "/drill", "/worksheet"])
        statuses.add(visitor.client.get(f"/knight{page}?{urlencode(fields)}").status_code)
    assert statuses == {200, 302, 303, 400, 409}


@pytest.mark.parametrize(
    "address",
    [
        CORNERS,
        f"{CORNERS}&show=heat",
        f"{CORNERS}&show=search",
        "/knight?from=a1.1&to=d4.4&size=4x4x4",
        "/knight/puzzle?level=8",
        "/knight/puzzle?level=11",
        "/knight/tour",
        "/knight/reach",
    ],
)
def test_a_swap_on_the_usual_boards_is_a_small_fragment(visitor, address):
    sent = visitor.client.get(address, headers={"HX-Request": "true", "Accept-Encoding": "gzip"})
    assert b"<html" not in gzip.decompress(sent.data)
    assert len(sent.data) <= 4000
