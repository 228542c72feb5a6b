"""A patient's medicines as generic ingredients: what is taken, what was stopped, and why."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from countersign.patients.patient import Medication, Patient
from countersign.terms.context import REACH, sentences, status_of
from countersign.terms.doses import daily_doses
from countersign.terms.medicines import find_medicines, formulary, group_of, respelled

Cause = Literal["rhabdomyolysis", "side effect", "other", "unclear", "not recorded"]

_HARM = re.compile(
    r"rhabdo|myalg|myopath|myosit|muscle|cramp|\bach(e|ing)|pain|weak|side[- ]?effect|adverse|"
    r"intoleran|(not|n't|unable to|poorly|cannot) tolerat|allerg|rash|hives|angio-?o?edema|anaphyla|reaction|"
    r"liver|hepat|transaminas|\b(alt|lfts?|ck|sams)\b|nausea|diarrh|headache|upset|肌|副作用|過敏",
    re.I,
)
_HARMLESS = re.compile(
    r"cost|afford|expens|price|insur|cover|formulary|laps|ran out|run out|refill|expired|supply|"
    r"shortage|interact|paus|held|antibiotic|mycin|azole|switch|chang|replac|increas|titrat|"
    r"escalat|intensif|rais|goal|target|ineffective|pregnan|conce(ive|ption)|breast|surgery|"
    r"choice|prefer|declin|forgot|moved|follow-up|complet|duplicate|error|combin",
    re.I,
)
_NOT_SWALLOWED = re.compile(r"cream|ointment|shampoo|topical|\bgel\b|lotion|\beye|ophthalm", re.I)
_TAKING = re.compile(
    r"\b(on|takes|taking|started|began|using|uses|prescribed|continues)\b[^,]{0,40}$", re.I
)


class Treatment(BaseModel):
    drug: str  # an ingredient, or a group where the record says only "statin"
    group: str | None
    atc: str | None
    product: str
    combination: bool
    dose: str | None
    daily_mg: float | None
    start: dt.date | None
    end: dt.date | None
    state: Literal["current", "ended", "not started"]
    systemic: bool
    cause: Cause  # why it was stopped
    stop_reason: str | None
    respelled: bool
    source: str


class NotedMedicine(BaseModel):
    """A medicine that free text says is being taken, or did harm."""

    drug: str
    group: str | None
    says: Literal["taking", "named", "side effect", "allergy", "rhabdomyolysis"]
    source: str


def treatments(patient: Patient) -> Iterator[Treatment]:
    for index, medication in enumerate(patient.medications):
        name = respelled(medication.name)
        drugs = _ingredients(name)
        doses = daily_doses(drugs, name, medication.dose)
        for drug in drugs:
            ingredient = formulary().ingredients.get(drug)
            yield Treatment(
                drug=drug,
                group=group_of(drug),
                atc=ingredient.atc if ingredient else None,
                product=medication.name,
                combination=len(drugs) > 1,
                dose=medication.dose,
                daily_mg=doses[drug],
                start=medication.start,
                end=medication.end,
                state=_state(medication, patient.as_of),
                systemic=not _NOT_SWALLOWED.search(f"{name} {medication.dose}"),
                cause=_cause(medication.stop_reason or ""),
                stop_reason=medication.stop_reason,
                respelled=name != medication.name,
                source=f"medications[{index}]",
            )


def allergies(patient: Patient) -> list[str]:
    """The ingredients and groups that the allergy list names."""
    names = [respelled(allergy) for allergy in patient.allergies]
    return sorted({drug for name in names for drug in _ingredients(name, denials=True)})


def noted(text: str, source: str) -> list[NotedMedicine]:
    found = {}
    for _, sentence in sentences(text):
        for named in find_medicines(sentence):
            before = sentence[max(0, named.start - REACH) : named.start]
            after = sentence[named.end : named.end + REACH]
            status = status_of(sentence, named.start, named.end)
            if status in ("family", "hypothetical") or _NOT_SWALLOWED.match(after.strip()):
                continue
            # Harm belongs to the medicine only within one part of the sentence.
            parts = r"\b(?:but|now|then|switched|changed|currently|tolerates)\b"
            near = re.split(parts, before)[-1] + named.drug + re.split(parts, after)[0]
            harm = " ".join(_harms(near)).casefold()
            says: Literal["taking", "named", "side effect", "allergy", "rhabdomyolysis"]
            if "rhabdo" in harm:
                says = "rhabdomyolysis"
            elif harm:
                says = "allergy" if re.search("allerg|anaphyla|過敏", harm) else "side effect"
            elif status == "present":
                says = "taking" if _TAKING.search(before) or re.match(r"\s*\d", after) else "named"
            else:
                continue
            found[named.drug, says] = NotedMedicine(
                drug=named.drug, group=group_of(named.drug), says=says, source=source
            )
            if harm and status == "present":
                found[named.drug, "named"] = found[named.drug, says].model_copy(
                    update={"says": "named"}
                )
    return list(found.values())


def _ingredients(name: str, denials: bool = False) -> list[str]:
    named = find_medicines(name)
    named = [n for n in named if not denials or status_of(name, n.start, n.end) != "denied"]
    drugs = list(dict.fromkeys(one.drug for one in named))
    specific = [drug for drug in drugs if drug in formulary().ingredients]
    # "Atorvastatin (statin)" is one medicine, but an allergy to "statins (Lipitor)" is to them all.
    return drugs if denials else specific or drugs


def _state(medication: Medication, as_of: dt.date) -> Literal["current", "ended", "not started"]:
    if medication.start and medication.start > as_of:
        return "not started"
    ended = medication.end <= as_of if medication.end else bool(medication.stop_reason)
    return "ended" if ended else "current"


def _harms(text: str) -> list[str]:
    def is_said(found: re.Match[str]) -> bool:
        end = found.end() + len(re.split(r"\W", text[found.end() :], maxsplit=1)[0])
        return status_of(text, found.start(), end) not in ("denied", "hypothetical", "family")

    return [found[0] for found in _HARM.finditer(text) if is_said(found)]


def _cause(reason: str) -> Cause:
    if harms := _harms(reason):
        return "rhabdomyolysis" if "rhabdo" in " ".join(harms).casefold() else "side effect"
    if _HARMLESS.search(reason):
        return "other"
    return "unclear" if reason else "not recorded"
