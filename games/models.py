"""Every table, for migrations and for copying a whole database."""

import games.family.models
import games.guess.models
import games.oxo.models
import games.players.models  # noqa: F401
from games.database.base import Base

metadata = Base.metadata
