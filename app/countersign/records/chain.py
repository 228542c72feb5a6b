"""The audit chain. Each entry is keyed to the one before it.

An entry holds a keyed digest of what it speaks of and no patient data, so that a patient's rows
can be erased and leave the chain whole.
"""

import hmac
import json
from collections.abc import Iterator
from datetime import UTC, datetime

from pydantic import BaseModel

from countersign.database import Database


class Entry(BaseModel):
    number: int
    at: str
    actor: str
    action: str
    subject: str
    digest: str
    link: str


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Chain:
    def __init__(self, db: Database, store_key: bytes) -> None:
        self._db = db
        self._key = hmac.digest(store_key, b"audit chain", "sha256")

    def digest(self, content: object) -> str:
        return hmac.new(
            self._key, json.dumps(content, sort_keys=True).encode(), "sha256"
        ).hexdigest()

    def append(self, actor: str, action: str, subject: str, content: object) -> None:
        """Call inside the transaction that makes the change."""
        last = self._db.query("SELECT number, link FROM chain ORDER BY number DESC LIMIT 1")
        number, link = last[0] if last else (0, "")
        fields = [number + 1, now(), actor, action, subject, self.digest(content)]
        self._db.query(
            "INSERT INTO chain VALUES (?, ?, ?, ?, ?, ?, ?)", *fields, self.digest([link, *fields])
        )

    def latest(self, most: int) -> list[Entry]:
        rows = self._db.query("SELECT * FROM chain ORDER BY number DESC LIMIT ?", most)
        return [Entry(**row) for row in rows]

    def entries(self) -> Iterator[Entry]:
        after = -1
        while rows := self._db.query(
            "SELECT * FROM chain WHERE number > ? ORDER BY number LIMIT 1000", after
        ):
            yield from (Entry(**row) for row in rows)
            after = rows[-1]["number"]

    def follows(self, entry: Entry, link: str) -> bool:
        fields = [entry.number, entry.at, entry.actor, entry.action, entry.subject, entry.digest]
        return hmac.compare_digest(self.digest([link, *fields]), entry.link)
