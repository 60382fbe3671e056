"""Parlour passes in a connection whose transaction is already open, and commits it."""

from alembic import context

from games.data import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
context.run_migrations()
