from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base


class Receipt(Base):
    __tablename__ = "receipt"

    id: Mapped[str] = mapped_column(primary_key=True)  # A hash of the form's secret.
    saved_at: Mapped[datetime] = mapped_column(index=True)
    outcome: Mapped[bytes | None]  # Sealed with that secret. None until the form is answered.
