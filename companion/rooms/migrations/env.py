"""Alembic's entry point. `Database` passes the connection in."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
