"""Perfect play: minimax over bitboards, with every answer remembered.

A score belongs to the side to move. 0 is a draw. A win is 1 more than the squares left free at
the end, and a loss is the negative of that. So the best is the fastest win or the slowest loss.
"""

from functools import cache, lru_cache

from games.oxo.engine.board import Board, Square
from games.oxo.engine.rules import Rules
from games.oxo.engine.search.values import WIN
from games.oxo.engine.state import GameState

CACHE_ENTRIES = 2**16


def best_squares(game: GameState) -> tuple[Square, ...]:
    """Return all the equally best moves of an unfinished game, in reading order.

    >>> best_squares(GameState.new().play(Square(0, 0)))
    (Square(row=1, column=1),)
    """
    _, crosses, noughts = game.board
    if game.turn == "X":  # Several times quicker than looking up Token.X.
        return solver(game.rules).best(crosses, noughts)
    return solver(game.rules).best(noughts, crosses)


def values(game: GameState) -> dict[Square, float]:
    """Return the worth of each legal move, on the scale that every search shares."""
    end = WIN - game.board.free.bit_count() - 1
    return {at: score + end * ((score > 0) - (score < 0)) for at, score in scores(game).items()}


def scores(game: GameState) -> dict[Square, int]:
    """Return the score of each legal move."""
    board, after = game.board, solver(game.rules).score_after
    mine, theirs = board.held_by(game.turn), board.held_by(game.turn.other)
    return {square: after(mine, theirs, board.bit(square)) for square in game.legal_squares}


class Solver:
    """Searches one rule set. `mine` is the side to move, and nobody has a line yet.

    It asks only "can this side score at least so much?", which is alpha-beta with the narrowest
    window: the first move that says yes ends the search.
    """

    def __init__(self, rules: Rules) -> None:
        board = Board(rules.size)
        self.everything = board.free
        self.lines = rules.lines
        self.line_loses = rules.line_loses
        self.whole_line = 1 << rules.in_a_row
        remember = lru_cache(CACHE_ENTRIES)
        self.reaches = remember(self._by_avoiding if rules.line_loses else self._by_making)
        self.gaps = remember(rules.gaps)
        self.each = remember(_each)
        self.squares_in = remember(board.squares_in)

    def best(self, mine: int, theirs: int) -> tuple[Square, ...]:
        free = self.everything ^ mine ^ theirs
        if not self.line_loses:
            if wins := self.gaps(mine) & free:
                return self.squares_in(wins)
            if threats := self.gaps(theirs) & free:
                # Against two threats, every move loses just as fast.
                return self.squares_in(threats if threats.bit_count() == 1 else free)
        top, best = self.score(mine, theirs), 0
        for bit in self.each(free):
            if self._move_reaches(mine, theirs, bit, top):
                best |= bit
        return self.squares_in(best)

    def score(self, mine: int, theirs: int) -> int:
        left = (self.everything ^ mine ^ theirs).bit_count()
        # Quick endings are the cheapest to look for, so both ranges start with them.
        if self.reaches(mine, theirs, 1):
            return next(goal for goal in range(left, 0, -1) if self.reaches(mine, theirs, goal))
        if self.reaches(mine, theirs, 0):
            return 0
        return next(goal for goal in range(-left, 0) if not self.reaches(mine, theirs, goal + 1))

    def score_after(self, mine: int, theirs: int, bit: int) -> int:
        if not self.gaps(mine) & bit:
            return -self.score(theirs, mine | bit)
        left = (self.everything ^ mine ^ theirs).bit_count()
        return -left if self.line_loses else left

    def _move_reaches(self, mine: int, theirs: int, bit: int, goal: int) -> bool:
        if self.gaps(mine) & bit:
            return self.score_after(mine, theirs, bit) >= goal
        return not self.reaches(theirs, mine | bit, 1 - goal)

    def _by_avoiding(self, mine: int, theirs: int, goal: int) -> bool:
        if not (free := self.everything ^ mine ^ theirs):
            return goal <= 0
        return any(self._move_reaches(mine, theirs, bit, goal) for bit in self.each(free))

    def _by_making(self, mine: int, theirs: int, goal: int) -> bool:
        free = self.everything ^ mine ^ theirs
        left = free.bit_count()
        if self.gaps(mine) & free or not free:
            return goal <= left
        threats = self.gaps(theirs) & free
        if threats.bit_count() > 1:
            return goal <= 1 - left

        # Erdős and Selfridge proved that a side can be kept from ever making a line while its
        # promise is under one whole line, or under half of one when it is that side's turn.
        if goal > 0:
            if goal > left - 2 or 2 * self._promise(mine, theirs) < self.whole_line:
                return False
        elif goal <= 3 - left or self._promise(theirs, mine) < self.whole_line:
            return True

        for bit in self.each(threats or free):
            if not self.reaches(theirs, mine | bit, 1 - goal):
                return True
        return False

    def _promise(self, held: int, blocked: int) -> int:
        """Count the lines still open to `held`, doubling a line's worth for each token in it."""
        promise = 0
        for line in self.lines:
            if not line & blocked:
                promise += 1 << (line & held).bit_count()
        return promise


def _each(bits: int) -> tuple[int, ...]:
    return tuple([1 << i for i in range(bits.bit_length()) if bits >> i & 1])


solver = cache(Solver)
