"""However late a family upgrades, the days that it has lived through keep their puzzles."""

import lzma
from contextlib import closing
from datetime import date
from pathlib import Path

from sqlalchemy import select

from games.knight.models import LastPlainDay
from games.shared.players.days import today
from games.shared.settings import Settings
from tests.support.family import Family

SECOND_RELEASE = Path(__file__).parents[1] / "released/2.0/parlour.db.xz"


def test_the_day_of_an_upgrade_is_noted(tmp_path):
    (tmp_path / "parlour.db").write_bytes(lzma.decompress(SECOND_RELEASE.read_bytes()))
    with closing(Family(Settings(tmp_path))) as family, family.db.read() as session:
        assert session.scalars(select(LastPlainDay.day)).all() == [today()]


def test_the_new_ideas_start_on_the_day_after(sqlite_family, visitor):
    assert visitor.open("/knight/puzzle?day=2030-01-01").squares(":has(.thing)")
    with sqlite_family.db.write() as session:
        session.add(LastPlainDay(day=date(2030, 1, 1)))
    assert (visitor.reload().knight, visitor.squares(".target")) == ("f6", {"e1"})
    assert visitor.open("/knight/puzzle?day=2030-01-02").squares(":has(.thing)")
