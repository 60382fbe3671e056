"""People who play noughts and crosses. A square is its row and column from 0, such as "12".

Row and column 10 are "a".
"""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from games.oxo.engine.board import Square, Token
from games.oxo.engine.rules import CLASSIC
from games.oxo.engine.state import GameState
from tests.support.pages import Browser

API = "/api/v1/tictactoe"
X_WINS = "00 10 01 11 02"
X_MAKES_FIVE = "53 00 54 0a 55 a0 56 aa 57"
DRAW = "11 00 01 21 02 20 10 12 22"


def squares(moves):
    return [Square(int(row, 11), int(column, 11)) for row, column in moves.split()]


def game_after(moves, rules=CLASSIC):
    return GameState.new(rules, Token.X, squares(moves))


def play_out(game, x, o, seed=0):
    chance = random.Random(seed)
    while not game.outcome:
        game = (x if game.turn is Token.X else o).move(game, chance.choice)
    return game


def every_position(rules=CLASSIC):
    games = [GameState.new(rules)]
    while games:
        yield from games
        after = (game.play(square) for game in games for square in game.legal_squares)
        games = list({game.board: game for game in after}.values())


class Player(Browser):
    def start(self, opponent, **choices):
        return self.open("/oxo").click("Start", opponent=opponent, **choices)

    def tap(self, moves):
        for row, column in squares(moves):
            self.click(f"Row {row + 1}, column {column + 1}:")
        return self

    def aim_and_go(self, moves):
        for move in moves.split():
            self.tap(move).click("Go here")
        return self

    def play_to_the_end(self):
        """Always take the first free square."""
        while square := self.page.select_one("#board button:not([aria-disabled])"):
            self.click(square["aria-label"])
        return self

    def poll(self):
        """Return the answer to the page's poll, and leave the page as it is."""
        address = self.page.select_one("#table > [hx-trigger^=every]")["hx-get"]
        return self.client.get(address, headers={"HX-Request": "true"})

    def has(self, selector):
        return self.page.select_one(selector) is not None

    def texts(self, selector):
        return [" ".join(each.get_text(" ").split()) for each in self.page.select(selector)]

    @property
    def game_id(self):
        return self.path.split("/")[3]

    @property
    def headline(self):
        return self.text("#status")

    @property
    def board(self):
        """Three rows such as "X.. .O. ..."."""
        marks = [square.select_one(".mark") for square in self.page.select(".table .square")]
        tokens = "".join(mark["class"][1] if mark else "." for mark in marks)
        size = round(len(tokens) ** 0.5)
        return " ".join(tokens[start : start + size] for start in range(0, len(tokens), size))


def two_devices(family):
    mum = family.browser(Player).become("Mum").start("apart")
    sam = family.browser(Player).become("Sam", "🐼").open(mum.path).click("Join the game")
    return mum.reload(), sam


def take_turns(first, second, moves):
    for number, move in enumerate(moves.split()):
        (first, second)[number % 2].reload().tap(move)
    first.reload(), second.reload()


def at_once(action, people):
    ready = Barrier(len(people))

    def act(person):
        ready.wait()
        return action(person)

    with ThreadPoolExecutor(len(people)) as pool:
        return list(pool.map(act, people))
