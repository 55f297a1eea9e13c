"""The SQLite file behind the store: connections, transactions and migrations."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import alembic.command
import alembic.config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError

from chainlab.experiments.errors import CorruptDatabase, StorageFailure

_LOCK_TIMEOUT_SECONDS = 10


def _configure_connection(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # or the driver would leave migrations out of transactions
    # Invalid UTF-8 in one row must not fail a query over all rows.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # deleted scalars are overwritten


class Database:
    """Opens the file on first use, and again after a failure. A file that is not a database of a
    known version is never written to. Every failure is raised as `StorageFailure`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _LOCK_TIMEOUT_SECONDS},
            max_overflow=-1,
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure_connection)
        self._migration_lock = threading.Lock()
        self._is_migrated = False
        self._has_deleted_pages = False

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def begin_read(self) -> Iterator[Connection]:
        """A snapshot, which neither waits for a writer nor delays one."""
        with self._connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def begin_write(self) -> Iterator[Connection]:
        with self._connect() as connection:
            # With a rollback journal, any outside reader would block this commit.
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def erase_deleted_pages(self, *, after_delete: bool = False) -> None:
        """Empties the write-ahead log, which holds copies of deleted rows. While a reader needs
        the log this does nothing, so call it periodically too."""
        self._has_deleted_pages |= after_delete
        if not self._has_deleted_pages:
            return
        with self._connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 100").close()
            try:
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                timeout = 1000 * _LOCK_TIMEOUT_SECONDS
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {timeout}").close()
        self._has_deleted_pages = bool(is_busy)

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        try:
            with self._migration_lock:
                if not self._is_migrated:
                    self._migrate()
                    self._is_migrated = True
            with self._engine.begin() as connection:
                yield connection
        except OSError as error:
            raise StorageFailure("data", f"cannot use {self.path}: {error.strerror}") from None
        except DatabaseError as error:
            cause = str(error.orig).replace("I/O error", "I/O error; the disk may be full")
            message = f"cannot use {self.path}: {cause}"
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise StorageFailure("data", message) from None
            self._is_migrated = False
            self._engine.dispose()
            advice = "restore it from a backup, or move it away to start an empty one"
            raise CorruptDatabase("data", f"{message}; {advice}") from None

    def _migrate(self) -> None:
        self._engine.dispose()  # the file may have been replaced
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.touch(mode=0o600, exist_ok=False)
        with self._engine.begin() as connection:
            config = alembic.config.Config(attributes={"connection": connection})
            config.set_main_option("script_location", "chainlab.experiments:migrations")
            scripts = ScriptDirectory.from_config(config)
            revisions = set(MigrationContext.configure(connection).get_current_heads())
            if revisions - {script.revision for script in scripts.walk_revisions()}:
                message = f"{self.path} was written by a newer Chainlab; upgrade to read it"
                raise StorageFailure("data", message)
            if revisions != {scripts.get_current_head()}:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                alembic.command.upgrade(config, "head")
