"""The guideline library."""

import threading
from collections.abc import Sequence
from pathlib import Path

from countersign.documents.pdf import Picture, draw_page
from countersign.errors import InputError
from countersign.library.search import Passage, search
from countersign.library.starters import index_starters
from countersign.library.store import Document, Library
from countersign.progress import Progress
from countersign.workspace.models import Models


class Guidelines:
    def __init__(self, folder: Path, models: Models) -> None:
        self._folder = folder
        self._models = models
        self._library: Library | None = None
        self._opening = threading.Lock()

    def close(self) -> None:
        if self._library:
            self._library.close()
            self._library = None

    def library(self) -> Library:
        with self._opening:
            if self._library is None:
                library = Library(self._folder)
                index_starters(library, Progress())
                self._library = library
            return self._library

    def documents(self) -> list[Document]:
        return self.library().documents()

    def add(
        self, paths: Sequence[Path], tags: list[str], progress: Progress
    ) -> tuple[list[Document], list[str]]:
        """The documents that went in, and a message for each file that did not."""
        added, refused = [], []
        for path in paths:
            try:
                added.append(self.library().add(path, progress, tags))
            except InputError as error:
                refused.append(str(error))
        self.index(progress)
        return added, refused

    def index(self, progress: Progress) -> None:
        """Bring the vectors up to date, if there is an embedding model."""
        library = self.library()
        if embedder := self._models.embedder():
            library.embed(embedder, progress)

    def search(self, query: str, top: int, progress: Progress) -> list[Passage]:
        return search(self.library(), query, self._models.embedder(), progress, top)

    def page_text(self, source: str, page: int) -> dict[str, str]:
        return self.library().page(source, page)

    def draw(self, document: str, page: int, width: int, quote: str) -> Picture:
        return draw_page(self.library().file(document), page, width, quote)
