from datetime import timedelta

from flask import template_rendered
from sqlalchemy import event

from games.oxo.store import history, matches
from tests.support.data import every_row
from tests.support.oxo import X_WINS, Player, at_once, take_turns, two_devices


def test_a_game_is_joined_from_the_home_page_by_a_button_not_by_looking(family):
    mum = family.browser(Player).become("Mum").open("/oxo").click("Play on two devices")
    sam = family.browser(Player).open("/").click("Mum wants to play")
    assert mum.reload().headline == "Waiting for a friend"

    assert sam.click("Join the game").headline == "Mum’s turn"
    assert mum.reload().headline == "Your turn"
    assert "wants to play" not in sam.open("/").text()


def test_the_home_page_offers_only_a_browsers_latest_invitation(family):
    mum, sam = family.browser(Player).become("Mum"), family.browser(Player)
    dad = family.browser(Player).become("Dad").start("apart")
    abandoned, latest = mum.start("apart").path, mum.start("apart", rules="4x4").path
    mum.start("easy").start("together")

    def offered():
        return [link["href"] for link in sam.open("/").page.select("a[href^='/oxo/games/']")]

    assert offered() == [latest, dad.path]
    sam.open(latest).click("Join the game")
    assert offered() == [dad.path]
    assert sam.open(abandoned).click("Join the game").has("#board")


def test_a_turn_waits_on_the_home_page_of_whoever_has_it(family, monkeypatch):
    def waiting(person):
        return [text for text in person.twin().open("/").texts("a") if "noughts" in text]

    host = family.browser(Player).start("apart")
    assert waiting(host) == []
    host.click("Cancel this game")
    mum, sam = two_devices(family)
    assert (len(waiting(mum)), waiting(sam)) == (1, [])
    assert waiting(mum.tap("11")) == []
    assert sam.open("/").click("Your turn against Mum").path == mum.path
    assert waiting(sam.become("Ben", "🐸")) == []
    assert len(waiting(sam.become("Sam", "🐼"))) == 1

    monkeypatch.setattr(history, "SHOWN_FOR", timedelta(0))
    assert waiting(sam) == []


def test_no_thanks_puts_away_one_turn_or_invitation_for_one_player(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    game = mum.unmarked_path
    assert not mum.open("/").click("No thanks").page.select(".waiting")
    mum.open(game).tap("11")
    sam.reload().tap("00")
    assert "Your turn against Sam" in mum.open("/").text(".waiting")

    mum.start("apart")
    assert not sam.open("/").click("No thanks").page.select(".waiting")
    assert "Mum wants to play" in sam.become("Ben", "🐸").open("/").text(".waiting")


def test_the_invitation_carries_the_family_code_as_a_link_and_a_qr_code(sqlite_family):
    shared = sqlite_family.another_app(share=True)
    code = every_row(sqlite_family.db)["family"][0].code
    mum = Player(shared).open(f"/?code={code}").start("apart")
    link = mum.page.select_one("#invitation")["href"]
    assert link.endswith(f"{mum.path}?code={code}")
    assert mum.has("img.qr")
    assert Player(shared).open(link[link.index("/oxo") :]).click("Join the game").has("#board")
    fragment = mum.start("apart").client.get(
        mum.path, headers={"HX-Request": "true", "Accept-Encoding": "gzip"}
    )
    assert len(fragment.data) <= 4096


def test_each_player_moves_only_on_their_turn_and_a_watcher_never(family):
    mum, sam = two_devices(family)
    gran = family.browser(Player).open(mum.path)
    game, before = mum.path, every_row(family.db)
    assert "not your turn" in sam.tap("11").text("#problem")
    assert "only watching" in gran.tap("11").text("#problem")
    for action in ("resign", "take-back", "rematch", "cancel", "join", "take-over"):
        assert gran.post(f"{game}/{action}", {"version": 1}).status == 409
    assert every_row(family.db) == before
    assert gran.has("#poll")


def test_no_seats_secret_is_on_any_page(sqlite_family):
    mum, _ = two_devices(sqlite_family)
    row = every_row(sqlite_family.db)["oxo_game"][0]
    for page in (mum.path, f"{mum.path}/replay", "/oxo/history", "/"):
        text = mum.open(page).response.text
        assert row.x_holder not in text
        assert row.o_holder not in text


def test_an_invitation_can_be_cancelled_until_it_is_taken_up(family):
    mum = family.browser(Player).start("apart")
    game = mum.path
    assert mum.click("Cancel this game").open(game).status == 404

    mum.start("apart")
    family.browser(Player).open(mum.path).click("Join the game")
    assert "the game is on" in mum.click("Cancel this game").text("#problem")


def test_a_poll_with_nothing_new_is_two_queries_and_no_template(family):
    shared = family.another_app(share=True)
    door = f"/?code={every_row(family.db)['family'][0].code}"
    mum = Player(shared).open(door, headers={"Accept-Language": "en-GB"})
    mum.become("Mum").start("apart")
    engine, seen = shared.extensions["database"].engine, []
    event.listen(engine, "before_cursor_execute", lambda *call: seen.append(call[2]))

    with template_rendered.connected_to(lambda _, template, **__: seen.append(template), shared):
        assert mum.poll().status_code == 204
    assert len(seen) == 2

    Player(shared).open(door).open(mum.path).click("Join the game")
    assert "Your turn" in mum.poll().text


def test_polling_ends_when_nothing_can_change(family, monkeypatch):
    assert not family.browser(Player).start("easy").has("#poll")
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    assert mum.poll().status_code == 204

    monkeypatch.setattr(matches, "REMATCH_WAIT", timedelta(0))
    last = mum.poll()
    assert "You win!" in last.text
    assert 'id="poll"' not in last.text


def test_a_rematch_is_offered_to_the_other_device_and_the_other_side_starts(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    assert "You gave up" in sam.click("Give up").text()
    assert "Sam gave up" in mum.reload().text()
    mum.click("Rematch")
    assert sam.reload().click("Join the rematch").path == mum.path
    assert (mum.headline, sam.headline) == ("Sam’s turn", "Your turn")


def test_a_rematch_that_has_ended_is_not_offered_and_asking_again_starts_another(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    first = sam.click("Give up").path
    second = mum.reload().click("Rematch").click("Give up").path
    assert "rematch is ready" not in sam.reload().text()
    assert "Join the rematch" not in sam.open(f"{first}/replay").text()
    assert sam.open(first).click("Rematch").path not in (first, second)
    assert mum.reload().click("Join the rematch").path == sam.path


def test_a_watcher_and_a_player_in_the_replay_are_offered_the_rematch(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    take_turns(mum, sam, X_WINS)
    gran = sqlite_family.browser(Player).open(mum.path)
    sam.click("Replay").click("Previous move")
    assert (gran.poll().status_code, sam.poll().status_code) == (204, 204)
    mum.click("Rematch")
    assert "Watch the rematch" in gran.poll().text
    assert "Join the rematch" in sam.poll().text
    assert "Move 4 of 5" in sam.poll().text


def test_a_watcher_follows_a_rematch_against_the_computer(sqlite_family):
    sam = sqlite_family.browser(Player).start("easy").click("Give up")
    gran = sqlite_family.browser(Player).open(sam.path)
    sam.click("Rematch")
    assert "Watch the rematch" in gran.poll().text
    assert gran.reload().click("Watch the rematch").path == sam.path


def test_giving_up_counts_although_the_other_side_has_moved_meanwhile(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    mum.tap("11")
    assert sam.click("Give up").headline == "Mum wins!"


def test_only_the_winner_and_watchers_celebrate(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    take_turns(mum, sam, X_WINS)
    gran = sqlite_family.browser(Player).open(mum.path)
    assert [each.has("[data-celebrate]") for each in (mum, sam, gran)] == [True, False, True]
    assert not sam.start("easy").click("Give up").has("[data-celebrate]")


def test_two_who_ask_for_a_rematch_at_once_get_the_same_game(family):
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    at_once(lambda person: person.click("Rematch"), [mum, sam])
    assert mum.path == sam.path
    assert len(every_row(family.db)["oxo_game"]) == 2


def test_of_eight_who_join_at_once_one_gets_the_seat(family):
    game = family.browser(Player).start("apart").path
    crowd = [family.browser(Player).open(game) for _ in range(8)]
    at_once(lambda person: person.click("Join the game"), crowd)
    assert sorted(person.status for person in crowd) == [200, *[409] * 7]


def test_of_nine_racing_moves_exactly_one_wins(family):
    sam = family.browser(Player).start("together")
    tabs = {f"{n // 3}{n % 3}": Player(family.another_app()) for n in range(9)}
    for tab in tabs.values():
        name = family.app.config["SESSION_COOKIE_NAME"]
        tab.client.set_cookie(name, sam.client.get_cookie(name).value)
        tab.open(sam.path)
    statuses = at_once(lambda square: tabs[square].tap(square).status, list(tabs))
    assert sorted(statuses) == [200, *[409] * 8]
    assert len(every_row(family.db)["oxo_move"]) == 1
