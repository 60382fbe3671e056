from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base


class ErasedMark(Base):
    """See `marks.py`."""

    __tablename__ = "erased_mark"

    mark: Mapped[str] = mapped_column(primary_key=True)
