"""`parlour oxo`: a game in the terminal. It is not stored."""

import re

import click

from games.oxo.engine.board import Board, Square, Token
from games.oxo.engine.players import Level
from games.oxo.engine.rules import RULES, Game
from games.shared.errors import Refused


@click.command()
@click.option(
    "--level",
    type=click.Choice(Level, case_sensitive=False),
    default="medium",
    show_default=True,
    help="How well the computer plays.",
)
@click.option(
    "--rules", type=click.Choice(RULES, case_sensitive=False), default="classic", show_default=True
)
@click.option("--second", is_flag=True, help="Let O start.")
@click.option("--two-players", is_flag=True, help="Play a friend, not the computer.")
def oxo(level: Level, rules: str, second: bool, two_players: bool) -> None:
    """Play noughts and crosses. You are X."""
    game = Game.new(RULES[rules], Token.O if second else Token.X)
    click.echo(f"{game.rules.aim}. x is the row and y is the column.")
    while not game.outcome:
        if game.turn is Token.O and not two_players:
            game = level.move(game)
            click.echo("The computer plays O at {} {}.".format(*game.moves[-1].square))
        else:
            click.echo(f"{draw(game.board)}\n{game.turn}'s turn.")
            game = _ask_for_move(game)
    click.echo(draw(game.board))
    click.echo(f"{game.outcome.winner} wins!" if game.outcome.winner else "It's a draw!")


def draw(board: Board) -> str:
    numbers = range(board.size)
    rows = [
        f"x={x}  " + " | ".join(board.at(Square(x, y)) or " " for y in numbers) for x in numbers
    ]
    heading = "    " + " ".join(f"y={y}" for y in numbers)
    rule = "\n    " + "+".join("---" for _ in numbers) + "\n"
    return f"\n{heading}\n{rule.join(rows)}\n"


def _ask_for_move(game: Game) -> Game:
    while True:
        typed = click.prompt("Enter x y coordinates", default="", show_default=False)
        try:
            return game.play(_square(typed, game.board))
        except Refused as refusal:
            click.echo(refusal)


def _square(typed: str, board: Board) -> Square:
    """Read "1 2", "1,2", "(1, 2)" or "12"."""
    if found := re.fullmatch(r"[\s(\[]*(\d)[\s,;]*(\d)[\s)\]]*", typed):
        return Square(int(found[1]), int(found[2]))
    raise Refused(f"Type two numbers from 0 to {board.size - 1}, such as: 1 1")
