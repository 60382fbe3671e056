"""The computer's moves and secrets are left to chance, which is the same in every run of a test."""

import random

from games.guess.board import store as boards
from games.guess.hands import store as hands
from games.guess.you_ask.store import hider, play


def seed():
    random.seed(0)
    for dealer in boards, hands, hider, play:
        dealer.random = random.Random(0)
