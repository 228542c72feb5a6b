"""Opening, migrating and locking a database file. The library and the records both use it."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlite_vec
from sqlcipher3 import dbapi2 as sqlite

from countersign.errors import CountersignError

Migration = Sequence[str]  # statements. Released ones never change: add another to the list.


class Database:
    def __init__(
        self, path: Path, migrations: Sequence[Migration], key: bytes | None = None
    ) -> None:
        self._name = path.name
        self._turn = threading.RLock()
        with self._plain_errors():
            self._connection = sqlite.connect(
                path, timeout=30, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite.Row
            try:
                self._prepare(key, migrations)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    def query(self, statement: str, *values: object) -> list[Any]:
        with self._turn, self._plain_errors():
            rows: list[Any] = self._connection.execute(statement, values).fetchall()
            return rows

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the queries inside take effect, or none does."""
        with self._turn:
            self.query("BEGIN IMMEDIATE")
            try:
                yield
                self.query("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()

    def _prepare(self, key: bytes | None, migrations: Sequence[Migration]) -> None:
        if key:
            self.query(f"PRAGMA key = \"x'{key.hex()}'\"")
            self.query("PRAGMA cipher_log_level = NONE")
        version = self.query("PRAGMA user_version")[0][0]
        if version > len(migrations):
            raise CountersignError(
                f"{self._name} was written by a newer release of Countersign. Upgrade to open it."
            )
        self._connection.enable_load_extension(True)
        sqlite_vec.load(self._connection)
        self._connection.enable_load_extension(False)
        # SQLCipher does not encrypt temporary files.
        for setting in ("temp_store = MEMORY", "foreign_keys = ON", "secure_delete = ON"):
            self.query(f"PRAGMA {setting}")
        if version < len(migrations):
            with self.transaction():
                for migration in migrations[self.query("PRAGMA user_version")[0][0] :]:
                    for statement in migration:
                        self.query(statement)
                self.query(f"PRAGMA user_version = {len(migrations)}")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite.DatabaseError as error:
            for words, advice in _TROUBLES.items():
                if words in str(error):
                    raise CountersignError(f"{self._name} {advice}") from None
            raise


_DAMAGED = "is damaged, or does not belong with its key file. It was left as it is."
_TROUBLES = {
    "disk is full": "could not be saved, because the disk is full. Nothing was changed.",
    "is locked": "is in use by another copy of Countersign. Try again.",
    "readonly": "cannot be written. Check the data folder's permissions.",
    "unable to open": "cannot be opened. Check the data folder's permissions.",
    "disk I/O error": "could not be read or written. Check the disk.",
    "not a database": _DAMAGED,
    "malformed": _DAMAGED,
}
