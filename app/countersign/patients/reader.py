"""Reads a patient from JSON, and refuses one that is malformed or impossible."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from countersign.errors import InputError, field_messages
from countersign.patients.gate import screen
from countersign.patients.limits import load_limits
from countersign.patients.patient import Patient, Result
from countersign.patients.readings import negative_value, unknown_unit

MOST_BYTES = 20_000_000


def read_patient(path: Path) -> Patient:
    """An unknown unit is refused here, where someone is at hand to mend the file.

    In a batch or an edit it gives a review that names the field and waits for the unit.
    """
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        return _refusing(parse_patient(parse_json(decoded(content))), unknown_unit)
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from None
    except InputError as error:
        raise InputError(
            "\n".join(f"{path.name}, {line}" for line in str(error).splitlines())
        ) from None


def decoded(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise InputError(f"size: the limit is {MOST_BYTES // 1_000_000} MB.")
    try:  # a guess at any other encoding can change a digit or a unit unseen
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise InputError("encoding: save the file as UTF-8.") from None


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(
            f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})."
        ) from None
    except (RecursionError, ValueError):
        raise InputError("JSON: nested too deeply, or a number is too long.") from None


def parse_patient(data: Any) -> Patient:
    if not isinstance(data, dict):
        raise InputError('patient: must be one JSON object, such as {"age": 62, "results": [...]}.')
    try:
        patient = Patient.model_validate(data)
    except ValidationError as error:
        raise InputError(field_messages(error)) from None
    return _refusing(patient, negative_value)


def _refusing(patient: Patient, fault_in: Callable[[Result], str | None]) -> Patient:
    faults = [
        f"results[{n}].{fault}" for n, one in enumerate(patient.results) if (fault := fault_in(one))
    ]
    if faults:
        # One bad entry must not hide a critical value beside it.
        alerts = screen(patient, set(), load_limits()).alerts
        critical = [
            f"also note: {alert.text}"
            for alert in alerts
            if alert.kind == "critical" and alert.stops
        ]
        raise InputError("\n".join(faults[:8] + critical))
    return patient


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise InputError(f"{key[:40]}: given twice in one object, so one would be lost.")
        data[key] = value
    return data
