from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base


class Player(Base):
    __tablename__ = "player"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)  # The name, whatever its letter case.
    emoji: Mapped[str]

    def __str__(self) -> str:
        return f"{self.emoji} {self.name}"
