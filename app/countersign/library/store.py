"""Adds documents to the library, and keeps their keyword index and their vectors."""

import json
import shutil
from pathlib import Path

import sqlite_vec
from pydantic import BaseModel

from countersign.database import Database
from countersign.documents.pdf import read_pages
from countersign.errors import InputError
from countersign.files import replacing, sha256
from countersign.inference.models import EmbeddingModel
from countersign.library.passages import cut_passages, page_text
from countersign.progress import Progress

MIGRATIONS = [
    [
        """CREATE TABLE documents (
            sha256 TEXT PRIMARY KEY, source TEXT NOT NULL, title TEXT NOT NULL,
            tags TEXT NOT NULL, starter TEXT)""",
        """CREATE TABLE pages (
            document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE, page INTEGER NOT NULL,
            label TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (document, page))""",
        """CREATE TABLE passages (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            document TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
            page INTEGER NOT NULL, heading TEXT NOT NULL, text TEXT NOT NULL)""",
        "CREATE INDEX passages_by_document ON passages (document)",
        "CREATE VIRTUAL TABLE keywords USING fts5 (heading, text, tokenize = 'porter unicode61')",
        "CREATE TABLE embedder (sha256 TEXT NOT NULL, embedded_up_to INTEGER NOT NULL)",
    ]
]
EMBEDDED_AT_ONCE = 16
NOTICE = "Model-written summary. No clinician has reviewed it."


class Document(BaseModel):
    sha256: str
    source: str  # the file's name
    title: str
    tags: list[str]
    starter: str | None  # for a starter summary, the digest of the text it was made from
    pages: int
    passages: int
    unread_pages: list[int]

    @property
    def note(self) -> str:
        if self.unread_pages:
            return f"No text could be read on page {', '.join(map(str, self.unread_pages))}."
        return NOTICE if self.starter else ""


class Library:
    def __init__(self, folder: Path) -> None:
        (folder / "files").mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.db = Database(folder / "library.db", MIGRATIONS)

    def close(self) -> None:
        self.db.close()

    def file(self, digest: str) -> Path:
        """Files outlive their place in the index, so that a signed citation always opens."""
        return self.folder / "files" / f"{digest}.pdf"

    def documents(self) -> list[Document]:
        rows = self.db.query(
            """SELECT *, (SELECT count(*) FROM pages WHERE document = sha256) AS pages,
                (SELECT count(*) FROM passages WHERE document = sha256) AS passages,
                (SELECT json_group_array(page) FROM pages WHERE document = sha256 AND text = '') AS unread
            FROM documents ORDER BY starter IS NOT NULL, source"""
        )
        return [
            Document(
                **{**row, "tags": json.loads(row["tags"])}, unread_pages=json.loads(row["unread"])
            )
            for row in rows
        ]

    def add(
        self,
        path: Path,
        progress: Progress,
        tags: list[str],
        title: str = "",
        starter: str | None = None,
    ) -> Document:
        """The same file twice is one document."""
        pages = read_pages(path, progress)
        digest = sha256(path)
        if not any(page.paragraphs for page in pages):
            raise InputError(f"{path.name} has no text that can be read. It may be a scan.")
        with replacing(self.file(digest)) as scratch:
            shutil.copyfile(path, scratch)
        with self.db.transaction():
            is_new = self.db.query(
                "INSERT OR IGNORE INTO documents VALUES (?, ?, ?, ?, ?) RETURNING 1",
                *(digest, path.name, title or path.stem, json.dumps(tags), starter),
            )
            for page in pages if is_new else []:
                row = (digest, page.number, page.label, page_text(page))
                self.db.query("INSERT INTO pages VALUES (?, ?, ?, ?)", *row)
            for cut in cut_passages(pages if is_new else []):
                words = (cut.heading, cut.text)
                [(number,)] = self.db.query(
                    "INSERT INTO passages VALUES (NULL, ?, ?, ?, ?) RETURNING id",
                    digest,
                    cut.page,
                    *words,
                )
                self.db.query(
                    "INSERT INTO keywords (rowid, heading, text) VALUES (?, ?, ?)", number, *words
                )
        return next(document for document in self.documents() if document.sha256 == digest)

    def remove(self, digest: str) -> None:
        with self.db.transaction():
            tables = ["keywords", "vectors"] if self.embedded_by() else ["keywords"]
            for (number,) in self.db.query("SELECT id FROM passages WHERE document = ?", digest):
                for table in tables:
                    self.db.query(f"DELETE FROM {table} WHERE rowid = ?", number)
            self.db.query("DELETE FROM documents WHERE sha256 = ?", digest)

    def page(self, source: str, page: int) -> dict[str, str]:
        rows = self.db.query(
            """SELECT text, label AS page_label FROM pages JOIN documents ON document = sha256
            WHERE source = ? AND page = ? ORDER BY documents.rowid DESC""",
            *(source, page),
        )
        if not rows:
            raise InputError(f"The library has no page {page} of {source}.")
        return dict(rows[0])

    def embedded_by(self) -> str | None:
        return next((row["sha256"] for row in self.db.query("SELECT * FROM embedder")), None)

    def embed(self, embedder: EmbeddingModel, progress: Progress) -> None:
        """Give a vector to each passage that has none. Another model's vectors are all replaced."""
        [(total,)] = self.db.query("SELECT count(*) FROM passages")
        while rows := self._waiting(embedder, EMBEDDED_AT_ONCE):
            [(done,)] = self.db.query("SELECT count(*) FROM passages WHERE id < ?", rows[0][0])
            progress.report("Indexing passages", done, total)
            vectors = embedder.embed([text for _, text in rows], "passage", progress)
            with self.db.transaction():
                if self._waiting(embedder, len(rows)) != rows:
                    continue  # another copy of the app got there first
                if self.embedded_by() != embedder.model.sha256:
                    self.db.query("DROP TABLE IF EXISTS vectors")
                    self.db.query(
                        f"CREATE VIRTUAL TABLE vectors USING vec0 (vector float[{len(vectors[0])}])"
                    )
                for (number, _), vector in zip(rows, vectors, strict=True):
                    packed = sqlite_vec.serialize_float32(vector)
                    self.db.query(
                        "INSERT INTO vectors (rowid, vector) VALUES (?, ?)", number, packed
                    )
                self.db.query("DELETE FROM embedder")
                self.db.query(
                    "INSERT INTO embedder VALUES (?, ?)", embedder.model.sha256, rows[-1][0]
                )

    def _waiting(self, embedder: EmbeddingModel, most: int) -> list[tuple[int, str]]:
        rows = self.db.query(
            """SELECT id, heading || '. ' || text FROM passages
            WHERE id > coalesce((SELECT embedded_up_to FROM embedder WHERE sha256 = ?), 0)
            ORDER BY id LIMIT ?""",
            *(embedder.model.sha256, most),
        )
        return list(map(tuple, rows))
