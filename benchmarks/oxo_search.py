"""Perfect play from empty caches, against easyAI and OpenSpiel."""

import random
import tracemalloc
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pyspiel
from easyAI import Negamax, TranspositionTable
from easyAI.games import TicTacToe
from open_spiel.python.algorithms.minimax import alpha_beta_search

from benchmarks.report import Table, at_least, at_most, duration, race
from games.oxo.engine import hints
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.rules import CLASSIC, FOUR, Rules
from games.oxo.engine.search import solver as search
from games.oxo.engine.state import GameState

OPEN_SPIEL = pyspiel.load_game("tic_tac_toe")
RANDOM_GAMES = 150


class EasyAIGame(TicTacToe):  # type: ignore[misc]
    """easyAI's own game, with the key that its transposition table asks for."""

    def ttentry(self) -> tuple[int, ...]:
        return tuple(self.board)


def run() -> list[Table]:
    positions = list(unfinished(CLASSIC, depth=9))
    rows = [compare("First move", positions[:1], 3), compare("All 4,520 positions", positions, 20)]
    headings = ["Best move for", "Parlour", "easyAI", "OpenSpiel", "Against the faster peer"]
    method = (
        "Each run starts with empty caches and with its positions already built. easyAI is Negamax "
        "with its `win_score` cut-off and one transposition table for the run. OpenSpiel is its "
        "`alpha_beta_search`."
    )
    return [Table("Noughts and crosses: search", method, headings, rows), four_by_four()]


def compare(name: str, games: Sequence[GameState], target: float) -> list[str]:
    easy_games, states = [as_easy_ai(game) for game in games], [as_state(game) for game in games]

    def parlour() -> object:
        search.solver.cache_clear()
        return [search.best_squares(game)[0] for game in games]

    def easy_ai() -> object:
        negamax = Negamax(9, win_score=100, tt=TranspositionTable())
        return [negamax(game) for game in easy_games]

    def open_spiel() -> object:
        return [alpha_beta_search(OPEN_SPIEL, state) for state in states]

    ours, *peers = race(parlour, easy_ai, open_spiel)
    return [name, *map(duration, (ours, *peers)), at_least(min(peers) / ours, target)]


def four_by_four() -> Table:
    games = [*unfinished(FOUR, depth=2), *random_positions(FOUR)]
    suspects = sorted(games, key=positions_searched)[-10:]
    *ours, peer = race(
        *(partial(cold_reply, game) for game in suspects), lambda: alpha_beta_search(OPEN_SPIEL)
    )
    method = (
        f"A reply and then hints, from empty caches, in {len(games):,} positions: all up to move "
        f"2, and those of {RANDOM_GAMES} random games. The ten that search most are timed. Memory "
        "is traced with every cache of the 4×4 search full; the 3×3 games have 5,478 positions."
    )
    rows = [
        ["Slowest reply, with hints", duration(max(ours))],
        ["OpenSpiel's first move on 3×3", duration(peer)],
        ["Ratio", at_most(max(ours) / peer, 10)],
        ["Caches when full", at_most(full_cache_megabytes(), 100, " MB")],
    ]
    return Table("Noughts and crosses: 4×4", method, ["Measure", "Result"], rows)


def cold_reply(game: GameState) -> None:
    search.solver.cache_clear()
    hints.hints(ComputerLevel.PERFECT.move(game, min))


def positions_searched(game: GameState) -> int:
    cold_reply(game)
    return search.solver(game.rules).reaches.cache_info().misses


def full_cache_megabytes() -> float:
    search.solver.cache_clear()
    solver, chance = search.solver(FOUR), random.Random(0)
    tracemalloc.start()
    for bits in range(search.CACHE_ENTRIES):
        solver.gaps(bits), solver.each(bits), solver.squares_in(bits)
    while solver.reaches.cache_info().currsize < search.CACHE_ENTRIES:
        mine = chance.getrandbits(16)
        solver.reaches(mine, chance.getrandbits(16) & ~mine, 1)
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    search.solver.cache_clear()
    return used / 1e6


def unfinished(rules: Rules, depth: int) -> Iterator[GameState]:
    games = [GameState.new(rules)]
    for _ in range(depth + 1):
        yield from games
        after = (game.play(square) for game in games for square in game.legal_squares)
        games = list({game.board: game for game in after if not game.outcome}.values())


def random_positions(rules: Rules) -> Iterator[GameState]:
    chance = random.Random(0)
    for _ in range(RANDOM_GAMES):
        game = GameState.new(rules)
        while not (game := ComputerLevel.EASY.move(game, chance.choice)).outcome:
            yield game


def as_easy_ai(game: GameState) -> EasyAIGame:
    theirs = EasyAIGame([None, None])
    for move in game.moves:
        theirs.play_move(game.board.offset(move.square) + 1)
    return theirs


def as_state(game: GameState) -> Any:
    state = OPEN_SPIEL.new_initial_state()
    for move in game.moves:
        state.apply_action(game.board.offset(move.square))
    return state
