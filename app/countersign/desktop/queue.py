"""The queue: reviews with an alert, then those waiting, then the latest that are done."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from countersign.desktop.jobs import Jobs
from countersign.records.store import Summary
from countersign.review.model import Status
from countersign.workspace import Workspace

_GROUPS: dict[str, tuple[Status, ...]] = {
    "⚠ Critical": ("emergency",),
    "Waiting": ("draft", "need_data", "paused"),
    "Signed": ("signed",),
    "Rejected or declined": ("rejected", "declined"),
}
MOST_IN_A_GROUP = 100
_ID = Qt.ItemDataRole.UserRole


class Queue(QListWidget):
    chosen = Signal(str)

    def __init__(self, workspace: Workspace, jobs: Jobs) -> None:
        super().__init__()
        self._reviews, self._jobs = workspace.reviews, jobs
        self._current: str | None = None
        self.setAccessibleName("Queue")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(lambda item: self.chosen.emit(item.data(_ID)))

    def refresh(self) -> None:
        self._jobs.run(
            lambda: {
                title: self._reviews.queue(s, MOST_IN_A_GROUP + 1) for title, s in _GROUPS.items()
            },
            self._show,
        )

    def mark(self, review_id: str | None) -> None:
        self._current = review_id
        ids = [self.item(index).data(_ID) for index in range(self.count())]
        self.setCurrentRow(ids.index(review_id) if review_id and review_id in ids else -1)

    def _show(self, groups: dict[str, list[Summary]]) -> None:
        self.clear()
        bold = self.font()
        bold.setWeight(QFont.Weight.DemiBold)
        for title, summaries in groups.items():
            if summaries or title == "Waiting":
                count = (
                    f"newest {MOST_IN_A_GROUP}"
                    if len(summaries) > MOST_IN_A_GROUP
                    else len(summaries)
                )
                heading = QListWidgetItem(f"{title} ({count})", self)
                heading.setFont(bold)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
            for summary in summaries[:MOST_IN_A_GROUP]:
                QListWidgetItem(f"{summary.patient}\n{summary.headline}", self).setData(
                    _ID, summary.id
                )
        self.mark(self._current)
