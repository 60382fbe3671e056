from tests.support.oxo import X_WINS, Player, take_turns, two_devices

MISSED_BLOCK = "00 11 01 22 02"


def test_a_replay_steps_by_button_and_by_address(sqlite_family):
    sam = sqlite_family.browser(Player).start("together").tap(X_WINS).click("Replay")
    replay = sam.path
    assert sam.board == "XXX OO. ..."
    assert sam.click("Previous move").board == "XX. OO. ..."
    assert sam.click("First move").click("Next move").board == "X.. ... ..."
    assert sam.open(f"{replay}?move=2").headline == "Move 2 of 5"
    assert sam.open(f"{replay}?move=99").headline == "Player X wins!"


def test_a_replay_explains_a_mistake_and_offers_another_try(sqlite_family):
    sam = sqlite_family.browser(Player).start("together").tap(MISSED_BLOCK).click("Replay")
    assert sam.texts(".moves .slip") == ["4?"]
    sam.click("Move 4: O threw away a draw")
    assert sam.text("#coach").startswith("Missed block. X needs just one more.")
    assert sam.page.select(".square")[2].select_one(".star")

    assert sam.click("Try that move again").board == "XX. .O. ..."
    assert sam.tap("02").board == "XXO .O. X.."
    assert sam.has("#practice")


def test_there_is_no_playing_on_from_the_end(sqlite_family):
    sam = sqlite_family.browser(Player).start("together").tap(X_WINS)
    assert "over by then" in sam.post(f"{sam.path}/play-on", {"move": 5}).text()


def test_a_replay_says_when_nothing_was_thrown_away(sqlite_family):
    sam = sqlite_family.browser(Player).start("together").tap("11 00 20 02 01 21 12 10 22")
    assert sam.click("Replay").text("#coach") == "Nobody threw away a win or a draw."


def replay_of(family, moves):
    return family.browser(Player).start("together").tap(moves).click("Replay")


def test_a_missed_win_that_also_lost_says_so(sqlite_family):
    sam = replay_of(sqlite_family, "00 01 10 11 02 21")
    assert "Move 5: X missed a win, and lost the game" in sam.texts("#coach a")
    assert (
        sam.click("Move 5: X")
        .text("#coach")
        .startswith(
            "Missed win. X could have won straight away on the star. This move lost the game."
        )
    )


def test_a_missed_block_is_marked_although_the_game_was_lost_before(sqlite_family):
    assert replay_of(sqlite_family, "11 01 00 10 22").texts("#coach a") == [
        "Move 2: O threw away a draw, and lost the game",
        "Move 4: O missed a block",
    ]


def test_giving_up_a_level_game_is_what_lost_it(sqlite_family):
    sam = sqlite_family.browser(Player).start("together").tap("11 00").click("Give up")
    assert sam.click("Replay").text("#coach") == "X gave up, but could still have drawn."


def test_playing_on_keeps_your_side_whoever_is_to_move(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    take_turns(mum, sam, MISSED_BLOCK)
    sam.open(f"{sam.path}/replay?move=2").click("Play on from here")
    assert (sam.texts(".seat bdi"), sam.board.count("X")) == (["Perfect", "Sam"], 2)
    assert sam.headline == "Your turn"
    mum.open(f"{mum.path}/replay?move=4").click("Play on from here")
    assert mum.tap("02").headline == "You win!"
