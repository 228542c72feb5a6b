"""The cited page, with its quote highlighted."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from countersign.desktop.jobs import Jobs
from countersign.desktop.widgets import (
    button,
    column,
    holding,
    label,
    message,
    row,
    scrolling,
    show_text,
)
from countersign.documents.pdf import Picture
from countersign.errors import CountersignError
from countersign.review.model import Citation
from countersign.workspace import Workspace


class PageView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self._image = QImage()

    def show_picture(self, picture: Picture | None) -> None:
        self.picture = picture
        if picture:
            self._image = QImage(
                picture.rgbx, picture.width, picture.height, QImage.Format.Format_RGBX8888
            )
        self._fit()
        self.update()

    @property
    def scale(self) -> float:
        return self.width() / self.picture.width if self.picture else 1

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(self.scale, self.scale)
            painter.drawImage(0, 0, self._image)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.setBrush(QColor("#ffe873"))
            painter.setPen(QPen(QColor("#d9a800"), 1))
            for left, top, right, bottom in self.picture.highlights:
                painter.drawRect(
                    QRectF(left, top, right - left, bottom - top).adjusted(-2, -2, 2, 2)
                )

    def _fit(self) -> None:
        self.setMinimumHeight(round(self.picture.height * self.scale) if self.picture else 0)


class EvidencePanel(QWidget):
    def __init__(self, workspace: Workspace, jobs: Jobs) -> None:
        super().__init__()
        self._workspace, self._jobs = workspace, jobs
        self.citation: Citation | None = None
        self.page = 0
        self.title, self.notice, self.place = (
            label(part="strong"),
            message("warning"),
            label(tone="muted"),
        )
        self.view = PageView()
        self._area = scrolling(self.view)
        self._area.setAccessibleName("The cited page")
        self.previous = button("Previous", lambda: self._open(self.page - 1), "small", "Alt+PgUp")
        self.next = button("Next", lambda: self._open(self.page + 1), "small", "Alt+PgDown")
        turning = row(self.place, self.previous, self.next)
        turning.setStretch(0, 1)
        self._turning = holding(turning)
        self.setLayout(
            column(self.title, self.notice, self._turning, self._area, margin=8, spacing=6)
        )
        self._redraw = QTimer(self, singleShot=True, interval=150)
        self._redraw.timeout.connect(lambda: self._open(self.page))
        self.show_citation(None)

    def show_citation(self, citation: Citation | None) -> None:
        if citation and citation == self.citation and citation.page == self.page:
            return
        self.citation = citation
        self.title.setText(citation.title if citation else "A cited page opens here.")
        show_text(self.notice, citation and citation.notice)
        self._turning.setVisible(citation is not None)
        self.view.show_picture(None)
        self._open(citation.page if citation else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw.start()

    def _open(self, page: int) -> None:
        citation, self.page = self.citation, page
        if citation is None:
            return
        quote = citation.quote if page == citation.page else ""
        width = round(max(self._area.width(), 400) * self.devicePixelRatioF() * 1.5)

        def drawn(picture: Picture) -> None:
            if (self.citation, self.page) != (citation, page):
                return
            printed = (
                f", printed as {citation.page_label}"
                if quote and citation.page_label != str(page)
                else ""
            )
            self.place.setText(f"Page {page} of {picture.pages}{printed}")
            self.previous.setEnabled(page > 1)
            self.next.setEnabled(page < picture.pages)
            self.view.show_picture(picture)
            top = min((box[1] for box in picture.highlights), default=0) * self.view.scale
            QTimer.singleShot(
                0,
                self,
                lambda: self._area.verticalScrollBar().setValue(
                    round(top - self._area.height() / 3)
                ),
            )

        def lost(error: CountersignError) -> None:
            self.place.setText(
                f"The library no longer has this file. Page {citation.page_label} said: “{citation.quote}”"
            )

        self.previous.setEnabled(False)
        self.next.setEnabled(False)
        self._jobs.run(
            lambda: self._workspace.guidelines.draw(citation.document, page, width, quote),
            drawn,
            lost,
        )
