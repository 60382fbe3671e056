"""What every forked server would otherwise load for itself."""

import os

from sqlalchemy.orm import configure_mappers

import games.cli.serve
import games.guess.engine.guesser.strategy
import games.guess.store.knowledge_cache
import games.server.worker  # noqa: F401
from tests.support import chance, compile_once, grow_once  # noqa: F401

configure_mappers()
os.register_at_fork(after_in_child=chance.seed)
