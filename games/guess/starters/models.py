"""What is remembered about the starters' text."""

from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base


class StarterTextRow(Base):
    """The checksum of the text that the stored starters were made from."""

    __tablename__ = "starter_text"

    checksum: Mapped[str] = mapped_column(primary_key=True)


class ErasedThingRow(Base):
    """The mark of a starter's thing that was erased, and so is never stored again."""

    __tablename__ = "erased_thing"

    mark: Mapped[str] = mapped_column(primary_key=True)
