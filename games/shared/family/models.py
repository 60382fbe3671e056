from datetime import date, datetime

from sqlalchemy import CheckConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base


class Family(Base):
    __tablename__ = "family"
    __table_args__ = (CheckConstraint("id = 1", name="only_one"),)

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    secret: Mapped[str]  # Signs cookies and form tokens.
    code: Mapped[str]
    code_made_by: Mapped[str | None]  # A browser.
    epoch: Mapped[str] = mapped_column(server_default="")  # See `store.begin_epoch`.
    pin_hash: Mapped[str | None]
    erased_at: Mapped[datetime | None]  # When something was last erased for good.
    needs_wiping: Mapped[bool] = mapped_column(server_default=false())  # It is still in the bytes.
    backed_up_on: Mapped[date | None]  # Only on PostgreSQL, where servers share the job.


class Allowance(Base):
    """How often one address has done a rate-limited thing in the present window."""

    __tablename__ = "allowance"

    action: Mapped[str] = mapped_column(primary_key=True)
    address: Mapped[str] = mapped_column(primary_key=True)
    spent: Mapped[int]
    renews_at: Mapped[datetime] = mapped_column(index=True)
