"""Alembic's entry point: migrates inside the transaction that the store hands it."""

from alembic import context

context.configure(context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
