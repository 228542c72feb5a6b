"""Reads a patient from JSON, and refuses one that is malformed or impossible."""

import json
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes
from pydantic import ValidationError

from countersign.errors import InputError, field_messages
from countersign.patients.patient import Patient
from countersign.patients.readings import impossibility

MOST_BYTES = 20_000_000


def read_patient(path: Path) -> Patient:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        return parse_patient(parse_json(content))
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from None
    except InputError as error:
        raise InputError(
            "\n".join(f"{path.name}, {line}" for line in str(error).splitlines())
        ) from None


def parse_json(content: bytes) -> Any:
    if len(content) > MOST_BYTES:
        raise InputError(f"size: the limit is {MOST_BYTES // 1_000_000} MB.")
    try:
        return json.loads(str(from_bytes(content).best() or ""), object_pairs_hook=_without_repeats)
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
    faults = [f"results[{n}].{f}" for n, r in enumerate(patient.results) if (f := impossibility(r))]
    if faults:
        raise InputError("\n".join(faults[:8]))
    return patient


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise InputError(f"{key[:40]}: given twice in one object, so one would be lost.")
        data[key] = value
    return data
