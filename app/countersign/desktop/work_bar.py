"""A progress bar with Cancel, for one long job at a time."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QProgressBar, QWidget

from countersign.desktop.jobs import Jobs
from countersign.desktop.widgets import button, column, holding, label, message, row, show_text
from countersign.errors import CountersignError
from countersign.progress import Progress

T = TypeVar("T")
STEPS = 200


class WorkBar(QWidget):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._progress = Progress()
        self._label, self._bar = label(tone="muted"), QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", lambda: self._progress.cancelled.set())
        self._running = holding(column(self._label, row(self._bar, self.cancel), spacing=2))
        self._running.hide()
        self.problem = message()
        self.setLayout(column(self._running, self.problem))

    def run(
        self, work: Callable[[Progress], T], done: Callable[[T], object], controls: QWidget
    ) -> None:
        """`controls` are disabled until the work ends."""
        shown, last = self._jobs.on_window(self._show), [("", 0)]

        def report(text: str, so_far: int, total: int) -> None:
            now = (text, so_far * STEPS // total if total else -1)
            if now != last[0]:  # a download reports thousands of times a second
                last[0] = now
                shown(*now)

        def end(problem: CountersignError | None) -> None:
            self._running.hide()
            controls.setEnabled(True)
            show_text(self.problem, problem)

        def succeed(result: T) -> None:
            end(None)
            done(result)

        progress = self._progress = Progress(report)
        controls.setEnabled(False)
        self.problem.hide()
        self._show("Starting", -1)
        self._running.show()
        self._jobs.run(lambda: work(progress), succeed, end, progress)

    def _show(self, text: str, step: int) -> None:
        self._label.setText(text if step < 0 else f"{text}: {step * 100 // STEPS}%")
        self._bar.setRange(0, 0 if step < 0 else STEPS)
        self._bar.setValue(step)
