"""The games in the box. This is the only place that names them."""

from games import guess, knight, oxo

GAMES = [guess.GAME, oxo.GAME, knight.GAME]
