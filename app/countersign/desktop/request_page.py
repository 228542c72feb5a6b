"""Where a review begins: a patient and a request."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QPlainTextEdit, QWidget

from countersign.desktop.jobs import Jobs
from countersign.desktop.record_panel import RecordPanel
from countersign.desktop.widgets import button, column, holding, label, message, row, show_text
from countersign.errors import CountersignError
from countersign.patients.patient import Patient
from countersign.patients.reader import read_patient
from countersign.review.model import Request
from countersign.workspace import Workspace
from countersign.workspace.rules import Sample


class RequestPage(QWidget):
    asked = Signal(Request)

    def __init__(self, workspace: Workspace, jobs: Jobs) -> None:
        super().__init__(acceptDrops=True)
        self._jobs = jobs
        self.patient: Patient | None = None
        self._samples: list[Sample] = []
        self.samples, self.skill = QComboBox(placeholderText="Or try a sample patient"), QComboBox()
        self.samples.setAccessibleName("Sample patients")
        self.samples.activated.connect(lambda index: self.use_sample(self._samples[index]))
        self.skill.setAccessibleName("Skill")
        self.skill.addItem("Choose the skill from the request", None)
        self.record = RecordPanel()
        self.record.setPlaceholderText("Open a patient's JSON file, or drop one here.")
        self.request = QPlainTextEdit(
            placeholderText="What should we do about the cholesterol?", tabChangesFocus=True
        )
        self.request.setAccessibleName("Request")
        self.request.setFixedHeight(90)
        for box in (self.record, self.request):
            box.setAcceptDrops(False)  # so that a dropped file reaches the page
        self.problem = message()
        self.start = button("Review  Ctrl+Enter", self._ask, "primary", "Ctrl+Return")
        card = column(
            label("New review", "title"),
            label("Patient", "section"),
            row(
                button("Open a patient file…", self._choose_file, key="Ctrl+O"), self.samples, None
            ),
            self.record,
            label("Request", "section"),
            self.request,
            self.problem,
            row(self.skill, None, self.start),
            margin=18,
        )
        self.setLayout(column(holding(card, "card"), margin=12))
        self.setFocusProxy(self.request)
        jobs.run(
            lambda: (
                workspace.rules.samples(),
                [c.name for c in workspace.rules.skills.cards()[0]],
            ),
            self._offer,
        )

    def use_sample(self, sample: Sample) -> None:
        if self.request.toPlainText().strip() in ["", *(other.text for other in self._samples)]:
            self.request.setPlainText(sample.text)
        self._show_patient(sample.patient)

    def open_file(self, path: Path) -> None:
        # Cleared first, so that a file that is refused never leaves the patient before it in place.
        self._show_patient(None)
        self.samples.setCurrentIndex(-1)
        self._jobs.run(lambda: read_patient(path), self._show_patient, self.refuse)

    def refuse(self, error: CountersignError) -> None:
        show_text(self.problem, error)
        self.setEnabled(True)

    def clear(self) -> None:
        self._show_patient(None)
        self.request.clear()
        self.samples.setCurrentIndex(-1)
        self.setEnabled(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        first, *more = event.mimeData().urls()
        if more:
            show_text(self.problem, "Drop one patient's file at a time.")
        else:
            self.open_file(Path(first.toLocalFile()))

    def _offer(self, found: tuple[list[Sample], list[str]]) -> None:
        self._samples, skills = found
        self.samples.addItems([sample.title for sample in self._samples])
        for name in skills:
            self.skill.addItem(name, name)

    def _choose_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self, "Open a patient file", "", "Patients (*.json);;All files (*)"
        )
        if name:
            self.open_file(Path(name))

    def _show_patient(self, patient: Patient | None) -> None:
        self.patient = patient
        self.problem.hide()
        self.record.clear()
        if patient:
            self.record.show_record(patient)

    def _ask(self) -> None:
        if self.patient is None:
            show_text(self.problem, "Open a patient file, or choose a sample patient, first.")
            return
        self.setEnabled(False)
        self.asked.emit(
            Request(
                text=self.request.toPlainText(),
                patient=self.patient,
                skill=self.skill.currentData(),
            )
        )
