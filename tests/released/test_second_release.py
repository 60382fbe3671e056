"""What release 2.0 stored opens whole: its database has a row in every table."""

from pathlib import Path

from games.shared.family import pin
from tests.released.saved import rows_then_and_now, who_did_what
from tests.support.data import player_names
from tests.support.grown_ups import PIN, phone
from tests.support.guess import GuessPlayer, stored
from tests.support.mystery import Asker
from tests.support.oxo import Player
from tests.support.photos import colour_at
from tests.support.tree_files import outline

RELEASE = Path(__file__).parent / "2.0"
NEWEST_FIRST = [
    "made me forget a lion",
    "merged a bat into an owl",
    "swapped the answers to “Has it got wings?”",
    "reworded “Can it fly?” as “Has it got wings?”",
    "said that “Can it fly?” is No for a bat",
    "renamed “Rex” as “🐕 Fido”",
]


def assert_has_its_photo_and_history(family):
    tab = family.browser(GuessPlayer).visit("pets", "moggy")
    assert colour_at(tab.client.get(tab.page.select_one("main img")["src"]).data) == "blue"
    history = tab.open("/guess/pets/history").text("#history")
    assert history.count("🌻 Grandma") == 12
    assert all(f"🌻 Grandma {change}" in history for change in NEWEST_FIRST[:4])


def test_an_exported_tree_loads_whole(family):
    assert family.run("tree", "import", RELEASE / "pets.json").exit_code == 0
    then, now = rows_then_and_now(family, RELEASE)
    assert now == then
    assert_has_its_photo_and_history(family)


def test_a_database_keeps_its_trees_and_shows_no_erased_starter(reopened):
    then, now = rows_then_and_now(reopened, RELEASE)
    assert (now["things"], now["nodes"]) == (then["things"], then["nodes"])
    assert who_did_what(now) == who_did_what(then)
    assert_has_its_photo_and_history(reopened)
    listed = reopened.run("tree", "list").output.splitlines()
    slugs = [line.rpartition("/")[2] for line in listed if "archived" not in line]
    assert slugs == ["animals", "food", "pets", "veg", "characters"]
    assert "a flopsy" in {thing.name for thing in stored(reopened, "animals").things.values()}
    assert stored(reopened, "food-de").language == "de"


def test_a_database_keeps_its_players_games_and_scores(reopened):
    assert player_names(reopened.app) == ["Grandma", "Mum", "Oma", "Sam"]
    tab = reopened.browser(Player)
    assert "🦊 Mum 1 – 0 🐼 Sam" in tab.open("/oxo/scores").text()
    games = [link["href"] for link in tab.open("/oxo/history").page.select("main li a")]
    boards = [tab.open(address.removesuffix("/replay")).board for address in games]
    assert {(9, 3, 2), (11, 5, 4), (3, 3, 2)} <= {
        (len(board.split()), board.count("X"), board.count("O")) for board in boards
    }


def test_a_database_keeps_its_pin_and_who_may_change_a_tree(reopened):
    assert pin.matches(PIN, pin.stored_hash(reopened.db))
    assert phone(reopened).post("/guess/veg/name", {"name": "Greens"}).status == 403


def test_each_player_carries_on(own_copy):
    sam = own_copy.browser(Asker).open("/players").click("Sam")
    assert len(sam.open("/knight/puzzles").page.select(".levels .won")) == 3
    assert "Sam" in sam.open("/knight/drill?size=5").text()
    assert sam.stickers()
    assert len(sam.open("/guess/animals/ask").answers) == 1
    assert own_copy.browser().open("/players").click("Oma").page.html["lang"] == "de"


def test_changes_are_put_back_with_their_photos(own_copy):
    tab = own_copy.browser(GuessPlayer).open("/guess/pets/history")
    for change in NEWEST_FIRST:
        assert tab.click(f"Put back: {change}").status == 200
    tree = stored(own_copy, "pets")
    assert outline(tree) == (
        "Can it fly?",
        ("Is it furry?", "a bat", "an owl"),
        ("Does it purr?", ("Does it roar?", "a lion", "a cat"), "Rex"),
    )
    colours = {tree.things[thing].name: colour_at(photo) for thing, photo in tree.photos.items()}
    assert colours == {"a cat": "blue", "a lion": "lime"}
