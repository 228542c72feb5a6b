"""A patient's medicines as generic ingredients: what is taken, what was stopped, and why."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from countersign.patients.patient import Medication, Patient
from countersign.terms.context import REACH, sentences, status_of
from countersign.terms.doses import daily_doses
from countersign.terms.medicines import Named, find_medicines, formulary, group_of, respelled

Says = Literal["taking", "named", "side effect", "allergy", "rhabdomyolysis"]
Cause = Literal["rhabdomyolysis", "side effect", "other", "unclear", "not recorded"]

_HARM = re.compile(
    r"rhabdo|myalg|myopath|myosit|muscle|cramp|\bach(e|ing)|(?<!chest )pain|weak|side[- ]?effect|"
    r"adverse|intoleran|(not|n't|unable to|poorly|cannot) tolerat|allerg|rash|hives|angio-?o?edema|"
    r"anaphyla|reaction|(?<!fatty )liver|hepat|jaundice|transaminas|enzymes|\b(alt|lfts?|cp?k|sams)\b|"
    r"nausea|diarrh|headache|upset|dizz|fatigue|memory|insomnia|肌|副作用|過敏",
    re.I,
)
_HARMLESS = re.compile(
    r"cost|afford|expens|price|financ|money|insur|cover|formulary|laps|r[au]n out|refill|expired|"
    r"renew|supply|shortage|lost|interact|antibiotic|mycin|azole|titrat|goal|target|ineffective|"
    r"pregnan|conce(ive|ption)|breast|surgery|forgot|moved|duplicate|error|felt (well|fine)|unnecessary",
    re.I,
)
# These say that a medicine was changed, and leave open why.
_ONLY_CHANGED = re.compile(
    r"\b(paus|held|switch|chang|replac|increas|escalat|intensif|rais|choice|prefer|declin|complet|"
    r"combin|dos(e|age)|patient|stop|high|potent|more|pill|therapy|treatment|mg|\d)\w*|\b(to|by|a|the|up)\b|\W",
    re.I,
)
_NOT_SWALLOWED = re.compile(
    r"cream|ointment|shampoo|topical|(?<!soft )\bgel\b(?! ?cap)|lotion|\beye|ophthalm|drops", re.I
)
_TAKING = re.compile(
    r"\b(on|takes|taking|started|began|using|uses|prescribed|continues)\b[^,]{0,40}$", re.I
)
# Harm is put down to a medicine only where the words link the two. § stands for any medicine.
_LINKED_BEFORE = re.compile(
    r"(?:\b(?:on|with|from|to|of|after|taking|tolerate|tolerating)|過敏) (?:both )?"
    r"(?:§(?: ?\d+ ?(?:mg)?)?(?:\W|and|or|then|also|again|with|on|to)+)*$",
    re.I,
)
_LINKED_AFTER = re.compile(
    r"(?:§|\d+ ?(?:mg)?|and|or|[ ,])*(?:[(:-]|\W*(?:intoleran|allerg|induced|related|myalg|myopath|過敏)|"
    r"[^,]{0,40}?\b(?:caus|gave|led to|stopped|discontinued|due to|because|not tolerated))",
    re.I,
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
    says: Says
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
    """The ingredients and groups that the allergy list names, leaving out its comments."""
    found = set()
    for allergy in map(respelled, patient.allergies):
        named = [
            n for n in find_medicines(allergy) if status_of(allergy, n.start, n.end) != "denied"
        ]
        comment = re.compile(r"[(:;]| - |\btolerat|$").search(allergy, named[0].end if named else 0)
        found |= {one.drug for one in named if comment and one.end <= comment.start()}
    return sorted(found)


def noted(text: str, source: str) -> list[NotedMedicine]:
    # "Tried Lipitor. Stopped it because of cramps." is one statement.
    text = re.sub(
        r"\.\s+(?=(stopped|discontinued) it\b|it (caused|gave|was stopped))", " ", text, flags=re.I
    )
    found = dict.fromkeys(
        (named.drug, says)
        for _, sentence in sentences(text)
        for named in find_medicines(sentence)
        for says in _said_of(sentence, named)
    )
    return [
        NotedMedicine(drug=drug, group=group_of(drug), says=says, source=source)
        for drug, says in found
    ]


def _said_of(sentence: str, named: Named) -> Iterator[Says]:
    before = _marked(sentence[max(0, named.start - REACH) : named.start])
    after = _marked(sentence[named.end : named.end + REACH])
    status = status_of(sentence, named.start, named.end)
    if status in ("family", "hypothetical") or _NOT_SWALLOWED.match(after.strip()):
        return
    link = _LINKED_BEFORE.search(before)
    linked = (
        [re.split(r",|\bbut\b", before[: link.start()])[-1] + link[0].split()[0]] if link else []
    )
    linked += (
        [re.split(r"\b(?:but|now|tolerates)\b", after)[0]] if _LINKED_AFTER.match(after) else []
    )
    harm = " ".join(word for part in linked for word in _harms(part)).casefold()
    if re.search("allerg|anaphyla|過敏", harm):
        yield "allergy"
        return
    if harm:
        yield "rhabdomyolysis" if "rhabdo" in harm else "side effect"
    if status == "present":
        yield (
            "taking"
            if not harm and (_TAKING.search(before) or re.match(r"\s*\d", after))
            else "named"
        )


def _marked(text: str) -> str:
    for start, end in sorted(
        {(named.start, named.end) for named in find_medicines(text)}, reverse=True
    ):
        text = f"{text[:start]}§{text[end:]}"
    return text


def _ingredients(name: str) -> list[str]:
    drugs = list(dict.fromkeys(one.drug for one in find_medicines(name)))
    # "Atorvastatin (statin)" is one medicine.
    return [drug for drug in drugs if drug in formulary().ingredients] or drugs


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
    if _HARMLESS.search(reason) or (reason and not _ONLY_CHANGED.sub("", _marked(reason))):
        return "other"
    return "unclear" if reason else "not recorded"
