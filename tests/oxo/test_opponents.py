"""Parlour's family: each has the weakness that its card says, and beating one earns its sticker."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from games.oxo.engine.board import Token
from games.oxo.engine.glance import Direction, last_gaps
from games.oxo.engine.players import CHARACTERS, ComputerLevel
from games.oxo.engine.rule_sets import RULES
from games.oxo.engine.rules import FIVE, MISERE
from games.oxo.engine.state import GameState
from games.oxo.engine.ultimate import ULTIMATE, cell_of
from games.oxo.store import matches
from tests.support.oxo import Player, game_after, play_out, squares

PIP, DOT, BOLT, BISCUIT, OTTO, DOZY, EDIE, _ = CHARACTERS
STRAIGHT = Direction.ACROSS, Direction.DOWN

# X needs one more square, which is the second of each pair.
ACROSS, DOWN, SLANTING = (
    ("52 51 53 00 54 0a 55", "56"),
    ("25 15 35 00 45 0a 55", "65"),
    ("22 11 33 a0 44 0a 55", "66"),
)


@pytest.mark.parametrize(
    ("character", "blocked"),
    [(PIP, []), (DOT, [ACROSS]), (BOLT, [ACROSS, DOWN]), (OTTO, [ACROSS, DOWN, SLANTING])],
)
def test_each_blocks_only_the_lines_that_it_notices(character, blocked):
    for threat in (ACROSS, DOWN, SLANTING):
        moves, gap = threat
        blocks = list(character.choices(game_after(moves, FIVE))) == squares(gap)
        assert blocks == (threat in blocked)


@pytest.mark.parametrize("character", [PIP, DOT, BOLT, OTTO, EDIE])
def test_none_of_those_misses_a_win_of_its_own(character):
    assert list(character.choices(game_after("01 00 02 11 21"))) == squares("22")


def test_in_ultimate_bolt_leaves_slanting_lines_open_and_biscuit_takes_any_bait():
    def taken(game):
        return sum(bool(small.winner) for small in game.small_boards)

    def winners(game):
        return {at for at in game.legal_squares if taken(game.play(at)) > taken(game)}

    seen = Counter()
    for seed in range(6):
        whole = play_out(GameState.new(ULTIMATE), ComputerLevel.EASY, ComputerLevel.EASY, seed)
        for game in map(whole.rewind, range(20, 36)):
            theirs = game.board.held_by(game.turn.other)
            slanting = last_gaps(game, theirs) - last_gaps(game, theirs, STRAIGHT)
            if bait := winners(game):
                seen["bait"] += 1
                assert set(BISCUIT.choices(game)) <= bait
            elif slanting:
                seen["slanting"] += 1
                assert not slanting & set(BOLT.choices(game))
    assert min(seen["bait"], seen["slanting"]) >= 5


def test_biscuit_can_be_led_away():
    assert set(BISCUIT.choices(game_after("01 11 00"))) == set(squares("10"))


def test_otto_walks_into_a_fork():
    assert set(OTTO.choices(game_after("00 11 22"))) & set(squares("02 20"))


def test_edie_starts_at_an_edge_and_then_makes_no_mistake():
    assert list(EDIE.choices(game_after("11"))) == squares("01 10 12 21")
    assert list(EDIE.choices(game_after("00 11 22"))) == squares("01 10 12 21")
    assert all(cell_of(at) % 2 for at in EDIE.choices(GameState.new(ULTIMATE)))


def test_bolt_makes_only_slanting_lines_by_mistake_in_misere():
    choices = BOLT.choices(game_after("00 10 01 12 11 20", MISERE))
    assert list(choices) == squares("22")


def can_be_won(game, character):
    """By X, against some run of the character's own choices."""

    def search(game):
        if game.outcome:
            return game.outcome.winner is Token.X
        key = game.board, game.last_square  # Biscuit follows the last mark.
        if key not in known:
            moves = game.legal_squares if game.turn is Token.X else character.choices(game)
            known[key] = any(search(game.play(square)) for square in moves)
        return known[key]

    known = {}
    return search(game)


@pytest.mark.parametrize("key", [key for key, rules in RULES.items() if rules.is_solved])
@pytest.mark.slow
def test_each_card_and_its_rematches_open_a_game_that_can_be_won(sqlite_family, sam, key):
    starters = set()
    for character in ComputerLevel.characters(RULES[key]):
        sam.open(f"/oxo/opponents?rules={key}").click(character.title()).click("Start")
        for _ in range(3):
            game = matches.load(sqlite_family.db, sam.game_id).game.rewind(0)
            starters.add(game.first)
            openings = [game] if game.first is Token.X else map(game.play, character.choices(game))
            assert all(can_be_won(each, character) for each in openings), (character, game.first)
            sam.click("Give up").click("Rematch")
    assert starters == set(Token)


@pytest.mark.parametrize(
    ("character", "key", "first"),
    [(EDIE, "misere", Token.X), (EDIE, "classic", Token.O), (BOLT, "classic", Token.O)],
)
def test_the_search_knows_a_game_that_cannot_be_won(character, key, first):
    assert not can_be_won(GameState.new(RULES[key], first), character)


@pytest.mark.parametrize("rules", [ULTIMATE, FIVE], ids=["ultimate", "five"])
def test_the_quick_thinkers_beat_those_two_below(rules):
    """The benchmark has the whole ladder, and enough games to say by how much."""
    ladder = ComputerLevel.characters(rules)
    for weaker, stronger in zip(ladder[:3], ladder[2:5], strict=True):
        games = (GameState.new(rules, list(Token)[seed % 2]) for seed in range(8))
        winners = [play_out(it, stronger, weaker, n).outcome.winner for n, it in enumerate(games)]
        assert winners.count(Token.X) > winners.count(Token.O)


def beat_pip(person):
    while person.open("/oxo/opponents").click("Pip").play_to_the_end().headline != "You win!":
        pass
    return person


def states(person, rules="classic"):
    cards = person.open(f"/oxo/opponents?rules={rules}").page.select(".ladder a")
    return {card["id"]: card["class"][-1] for card in cards}


def stickers(person):
    return person.open("/players/me").texts(".stickers .won")


def test_beating_one_lights_the_next_and_earns_its_sticker(family):
    sam = family.browser(Player)
    assert list(states(sam).values()) == ["lit", *["later"] * 5]
    assert "Pip’s sticker" in beat_pip(sam).text("#sticker")
    assert sam.click("Play me next").texts(".seat bdi") == ["You", "Dot"]
    assert "only blocks lines that go across" in sam.text("#tip")

    sam.take_the_name("Sam")
    assert list(states(sam).values())[:3] == ["beaten", "lit", "later"]
    assert "beaten" not in states(sam, "five").values()
    assert stickers(sam) == ["Pip"]
    picture = sam.client.get(sam.page.select_one(".won img")["src"])
    assert ElementTree.fromstring(picture.text).tag == "{http://www.w3.org/2000/svg}svg"
    assert "Sam beat Pip" in sam.open("/").text()
    assert stickers(sam.become("Kit", "🐢")) == []


def test_a_win_that_is_taken_back_takes_its_sticker_too(sam):
    game = beat_pip(sam).click("Take back").click("Yes, take back").path
    assert sam.play_to_the_end().headline == "You win!"
    assert not sam.has("#sticker")
    assert stickers(sam) == []
    assert game not in sam.open("/").response.text


def test_none_is_locked_and_one_who_does_not_play_these_rules_sends_the_nearest(sam):
    sam.open("/oxo/opponents?rules=ultimate").click("Dozy").tap("44")
    assert (sam.texts(".seat bdi"), sam.board.count("O")) == (["You", "Dozy"], 1)
    assert sam.open("/oxo?opponent=queenie").texts(".seat bdi") == ["You", "Otto"]
    assert sam.open("/oxo?opponent=biscuit&rules=five").texts(".seat bdi") == ["You", "Otto"]
    assert sam.open("/oxo/opponents/easy.svg").status == 404


def test_dozy_yawns_when_he_stops_looking_ahead(sqlite_family, sam):
    sam.start("dozy", rules="five")
    while not DOZY.is_sleepy(game := matches.load(sqlite_family.db, sam.game_id).game):
        assert not sam.has("[data-mood=sleepy]")
        row, column = DOZY.choices(game)[0]
        sam.post(f"{sam.path}/moves", {"square": f"{row},{column}", "version": len(game.moves)})
    assert sam.has(".seat [data-mood=sleepy]")
