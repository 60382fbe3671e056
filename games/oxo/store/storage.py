"""What noughts and crosses keeps in the database."""

from games.oxo import models
from games.shared.storage import Storage

STORAGE = Storage(tables=[models.GameRow, models.MoveRow, models.Tally])
