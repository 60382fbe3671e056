"""Past games and the scores."""

from games.oxo.store import history, scores
from tests.support.oxo import DRAW, X_WINS, Player, take_turns, two_devices


def test_the_scoreboard_counts_head_to_head_whoever_is_x(family):
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    sam.start("together", friend="1").tap(X_WINS)
    sam.start("together", friend="1").tap(DRAW)
    sam.start("together", friend="1", rules="misere").tap(X_WINS)
    assert mum.open("/oxo/scores").texts(".duel") == ["🐼 Sam 1 – 2 🦊 Mum 1 draw"]
    assert "Sam drew with Mum at noughts and crosses" in mum.open("/").text()


def test_a_friend_picked_beside_the_board_is_still_there_for_the_next_game(family):
    family.browser(Player).become("Sam", "🐼")
    tablet = family.browser(Player).become("Mum").open("/oxo").click("2 players")
    assert tablet.page.select_one("#moves #friend")
    tablet.start("together", friend="1").click("New game")
    assert tablet.texts("#friend [selected]") == ["🐼 Sam"]
    assert tablet.click("Hint").texts(".seat bdi") == ["Mum", "Sam"]

    board = tablet.path
    assert tablet.become("Sam", "🐼").open(board).texts(".seat bdi") == ["Sam", "Guest"]


def test_a_game_that_only_the_computer_has_moved_in_is_not_a_past_game(family):
    sam = family.browser(Player).start("easy").click("Give up").click("Rematch")
    rematch = sam.path
    assert sam.open("/oxo/history").texts(".past strong") == ["Easy computer beat Guest"]
    sam.open(rematch).play_to_the_end().open("/oxo").tap("11")
    assert len(sam.open("/oxo/history").texts(".past strong")) == 3


def test_the_scoreboard_counts_each_level_and_can_show_one_player(family):
    family.browser(Player).start("medium").click("Give up")
    sam = family.browser(Player).become("Sam")
    for level in ("perfect", "perfect", "easy"):
        sam.start(level).click("Give up")
    sam.open("/oxo/scores")
    assert sam.texts("tbody tr") == ["Easy 0 0 1", "Perfect 0 0 2", "Medium 0 0 1"]
    assert "Guest" not in sam.click("Show", player="2").text("#against-computer")


def test_the_scores_can_be_seen_for_each_rule_set(family):
    sam = family.browser(Player).become("Sam")
    for rules in ("classic", "ultimate", "ultimate"):
        sam.start("perfect", rules=rules).click("Give up")
    assert sam.open("/oxo/scores").texts("tbody tr") == ["Hard 0 0 2", "Perfect 0 0 1"]
    assert sam.click("Show", rules="ultimate").texts("tbody tr") == ["Hard 0 0 2"]
    assert sam.click("Show", rules="five").texts("tbody tr") == []


def test_the_score_so_far_stands_beside_the_board(family):
    mum, sam = two_devices(family)
    assert not mum.has("#score")
    take_turns(mum, sam, X_WINS)
    assert mum.click("Rematch").text("#score") == "1–0"
    assert sam.start("together", friend="1").text("#score") == "0–1"
    assert not sam.start("together", friend="1", rules="4x4").has("#score")


def test_a_lost_game_that_is_taken_back_leaves_the_score_for_good(family):
    sam = family.browser(Player).become("Sam").start("perfect").play_to_the_end()
    game = sam.path
    assert sam.open("/oxo/scores").texts("tbody tr") == ["Perfect 0 0 1"]
    assert "out of the scores?" in sam.open(game).click("Take back").text("#question")
    assert sam.click("Keep the result").headline == "Perfect computer wins!"
    sam.click("Take back").click("Yes, take back").play_to_the_end()
    assert sam.open("/oxo/scores").texts("tbody tr") == []
    assert "Practice" in sam.open("/oxo/history").text(".past")


def test_a_long_scoreboard_says_that_it_is_cut_short(family, monkeypatch):
    monkeypatch.setattr(scores, "MAX_SCORES", 1)
    sam = family.browser(Player)
    for level in ("easy", "medium", "medium"):
        sam.start(level).click("Give up")
    assert sam.open("/oxo/scores").texts("tbody tr") == ["Medium 0 0 2"]
    assert "played most" in sam.text()


def test_the_history_is_paged_and_filtered_by_player(family, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    sam.start("easy").click("Give up")
    mum.start("medium").click("Give up")
    sam.start("perfect").tap("11")
    sam.start("easy")

    sam.open("/oxo/history")
    newest = ["Sam against Perfect computer", "Medium computer beat Mum"]
    assert sam.texts(".past strong") == newest
    mum.start("easy").click("Give up")  # A new game must not push an old one on to the next page.
    oldest = ["Easy computer beat Sam", "Mum beat Sam"]
    assert sam.click("Older games").texts(".past strong") == oldest
    assert "Older games" not in sam.text()

    assert sam.click("Show", player="2").texts(".past strong") == [newest[0], oldest[0]]
    assert sam.click("Older games").texts(".past strong") == [oldest[1]]
    assert sam.click("Mum beat Sam").board == "XXX OO. ..."


def test_a_full_page_of_history_is_a_small_fragment(sqlite_family):
    sam = sqlite_family.browser(Player).become("Sam")
    for _ in range(history.PAGE):
        sam.start("easy", rules="4x4").play_to_the_end()
    headers = {"HX-Request": "true", "Accept-Encoding": "gzip"}
    assert len(sam.client.get("/oxo/history", headers=headers).data) <= 4096


def test_a_name_with_markup_stays_text(family):
    name = "<i>{{7*7}}%s"
    sam = family.browser(Player).become(name).start("easy").click("Give up")
    for page in (sam.path, f"{sam.path}/replay", "/oxo/history?player=1", "/oxo/scores", "/"):
        assert name in sam.open(page).text()
        assert not sam.has("main i")
