"""What works with no model and no records: skills, formulas, the gate and the sample patients."""

from pathlib import Path

from pydantic import BaseModel

from countersign.errors import InputError
from countersign.files import read_yaml
from countersign.forms import Json
from countersign.patients.chart import chart_of
from countersign.patients.gate import Screening
from countersign.patients.limits import Limits, load_limits
from countersign.patients.patient import Patient
from countersign.patients.reader import parse_json, parse_patient
from countersign.patients.screening import screen_record
from countersign.sandbox.formulas import Formulas, read_formulas
from countersign.sandbox.runner import Sandbox
from countersign.skills.folders import SkillFolders


class Sample(BaseModel):
    title: str
    text: str
    patient: Patient


class Rules:
    def __init__(self, home: Path) -> None:
        self.sandbox = Sandbox()
        self.skills = SkillFolders(home)
        self._site_limits = home / "gate.yaml"

    def close(self) -> None:
        self.sandbox.close()

    def limits(self) -> Limits:
        return load_limits(self._site_limits)

    def screen(self, text: str) -> Screening:
        """The gate on a patient's JSON, or on any other text."""
        try:
            patient, text = parse_patient(parse_json(text)), ""
        except InputError:
            patient = Patient()
        limits = self.limits()
        findings = chart_of(patient, text, limits).current_findings()
        return screen_record(patient, text, limits, findings)

    def formulas(self) -> Formulas:
        return read_formulas(self.skills.formula_modules())

    def calculate(self, name: str, arguments: Json) -> Json:
        return self.formulas().run(self.sandbox, name, arguments)

    def samples(self) -> list[Sample]:
        files = [card.folder / "samples.yaml" for card in self.skills.cards()[0]]
        return [
            sample for file in files if file.exists() for sample in read_yaml(file, list[Sample])
        ]
