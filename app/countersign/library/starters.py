"""The starter summaries: shipped as Markdown, and set as PDFs so that a citation opens a page."""

import hashlib
import tempfile
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from pydantic import BaseModel

from countersign.files import BUNDLED, front_matter
from countersign.library.store import NOTICE, Library
from countersign.progress import Progress


class _Front(BaseModel):
    title: str
    tags: list[str] = []


def index_starters(library: Library, progress: Progress) -> None:
    """Add the shipped summaries that the library lacks, and drop those of an earlier release."""
    files = sorted((BUNDLED / "guidelines" / "starters").glob("*.md"))
    shipped = {hashlib.sha256(file.read_bytes()).hexdigest(): file for file in files}
    held = {d.starter: d.sha256 for d in library.documents() if d.starter}
    for digest in held.keys() - shipped.keys():
        library.remove(held[digest])
    for digest, file in shipped.items():
        if digest not in held:
            front, body = front_matter(file.read_text(encoding="utf-8"), _Front, file.name)
            with tempfile.TemporaryDirectory() as folder:
                pdf = Path(folder, f"starter-{file.stem}.pdf")
                _typeset(front.title, body, pdf)
                library.add(pdf, progress, front.tags, front.title, starter=digest)


def _typeset(title: str, body: str, target: Path) -> None:
    from reportlab.lib.pagesizes import A5  # slow to import, and needed once
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import Flowable, KeepTogether, Paragraph, SimpleDocTemplate

    def paragraph(text: str, font: str, size: int) -> Paragraph:
        style = ParagraphStyle(
            "", fontName=font, fontSize=size, leading=size * 1.3, spaceAfter=size * 0.8
        )
        return Paragraph(escape(text), style)

    def mark_page(canvas: Any, document: Any) -> None:
        canvas.setFont("Helvetica-Bold", 13)  # as large as a heading, so it is in no passage
        canvas.setFillColorRGB(0.62, 0.2, 0)
        canvas.drawCentredString(A5[0] / 2, A5[1] - 30, NOTICE)

    story: list[Flowable] = [paragraph(title, "Helvetica-Bold", 17)]
    for section in f"\n{body}".split("\n## ")[1:]:
        heading, *texts = section.strip().split("\n\n")
        parts = [
            paragraph(heading, "Helvetica-Bold", 13),
            *(paragraph(t, "Helvetica", 11) for t in texts),
        ]
        story.append(KeepTogether(list(parts)))
    document = SimpleDocTemplate(
        str(target), pagesize=A5, title=title, invariant=True,
        leftMargin=30, rightMargin=30, topMargin=46, bottomMargin=30,
    )  # fmt: skip
    document.build(story, onFirstPage=mark_page, onLaterPages=mark_page)
