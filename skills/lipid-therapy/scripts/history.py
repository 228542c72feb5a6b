"""What the problem list and the notes say, as far as it bears on lipid treatment."""

from dataclasses import dataclass
from typing import Annotated, Literal

from shapes import Given, Row, days_between

Finding = Annotated[str, {"kind": "choice", "choices_from": "labels"}]
Count = Annotated[int, {"min": 0, "max": 20}]

CORONARY = ["mi", "acs", "multivessel", "coronary_revascularisation", "coronary_disease"]
ATHEROSCLEROTIC = [*CORONARY, "ischaemic_stroke", "tia", "symptomatic_pad", "pad", "ascvd"]
# Entries this close together are taken for one event.
SAME_EVENT_DAYS = 28


@dataclass
class History:
    findings: list[Finding]
    infarctions: Annotated[Count, {"label": "Myocardial infarctions"}]
    recent_event: Annotated[Literal["mi", "acs"] | None, {"label": "MI or ACS in the past year"}]
    strokes: Annotated[Count, {"label": "Ischaemic strokes"}]
    diabetes_years: Annotated[
        float | None, {"label": "Diabetes for", "unit": "years", "min": 0, "max": 100}
    ]
    ckd_stage: Annotated[int | None, {"label": "Recorded CKD stage", "min": 1, "max": 5}]
    reason: str
    assumed: list[str]


def lipid_history(mentions: Given, labels: Given, as_of: Given) -> History:
    """History.

    Denied, ruled-out and family mentions do not count. A condition that is not mentioned is absent.
    """
    counted = [m for m in mentions if _counts(m)]
    keys = {m["key"] for m in counted}
    assumed = [
        f"“{m['words']}” is unclear, and {'counts' if _counts(m) else 'does not count'} as {m['label']}"
        for m in mentions
        if m["status"] == "uncertain" and not m["implied"] and m["key"] in labels
        and not any(o["key"] == m["key"] and o["status"] == "present" for o in mentions)
    ]  # fmt: skip
    for m in mentions:
        if m["status"] == "past" and m["cautious"] and not m["implied"] and m["key"] not in keys:
            assumed.append(f"“{m['words']}” is in the past: no {m['label']} now")
        if m["status"] == "denied" and m["key"] in keys and m["key"] in labels:
            assumed.append(f"The record both states and denies {m['label']}; it is counted")
    if "stroke" in keys and not keys & {"ischaemic_stroke", "haemorrhagic_stroke", "tia"}:
        keys.add("ischaemic_stroke")
        assumed.append("The stroke's kind is not recorded; it is taken as ischaemic")
    if any(m["key"] == "rhabdomyolysis" and m["status"] == "past" for m in mentions):
        keys.add("past_rhabdomyolysis")
    if keys & set(ATHEROSCLEROTIC[:-1]):
        keys.discard("ascvd")

    def ages(key: str) -> list[int]:
        return sorted(
            days_between(m["date"], as_of) for m in counted if m["key"] == key and m["date"]
        )

    recent: Literal["mi", "acs"] | None = None
    if ages("acs") and ages("acs")[0] <= 365:
        recent = "acs"
    if ages("mi") and ages("mi")[0] <= 365:
        recent = "mi"
    if keys & {"mi", "acs"} and not ages("mi") + ages("acs"):
        assumed.append("The coronary event has no date; it is taken as more than a year ago")
    stages = [stage for stage in (3, 4, 5) if f"ckd_{stage}" in keys]
    findings = [key for key in labels if key in keys]
    implied = (
        keys
        - {m["key"] for m in counted if not m["implied"]}
        - {"ischaemic_stroke", "past_rhabdomyolysis"}
    )
    return History(
        findings=findings,
        infarctions=max(_events(ages("mi")), 2 if "recurrent_mi" in keys else int("mi" in keys)),
        recent_event=recent,
        strokes=max(_events(ages("ischaemic_stroke")), int("ischaemic_stroke" in keys)),
        diabetes_years=round(ages("diabetes")[-1] / 365.25, 2) if ages("diabetes") else None,
        ckd_stage=max(stages) if stages else None,
        reason=", ".join(labels[key] for key in findings if key not in implied)
        or "None that bears on lipids",
        assumed=list(dict.fromkeys(assumed)),
    )


def _counts(mention: Row) -> bool:
    return bool(
        mention["status"] == "present" or (mention["status"] == "uncertain" and mention["cautious"])
    )


def _events(ages: list[int]) -> int:
    return len([n for n in range(len(ages)) if n == 0 or ages[n] - ages[n - 1] > SAME_EVENT_DAYS])
