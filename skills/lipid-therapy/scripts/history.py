"""What the problem list and the notes say, as far as it bears on lipid treatment."""

from dataclasses import dataclass
from typing import Annotated, Literal

from shapes import Given, Row, days_between

Finding = Annotated[str, {"kind": "choice", "choices_from": "labels"}]
Count = Annotated[int, {"min": 0, "max": 20}]

CORONARY = ["mi", "acs", "multivessel", "coronary_revascularisation", "coronary_disease"]
ATHEROSCLEROTIC = [*CORONARY, "ischaemic_stroke", "tia", "symptomatic_pad", "pad", "ascvd"]
# Entries this close together are taken for one event. Where a date is rough, it takes a year.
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
    explained = {
        m["source"]
        for m in counted
        if m["key"] in ("haemorrhagic_stroke", "ischaemic_stroke", "tia")
    }
    unstated = [m for m in counted if m["key"] == "stroke" and m["source"] not in explained]
    strokes = [m for m in counted if m["key"] == "ischaemic_stroke"]
    if unstated and "haemorrhagic_stroke" not in keys:
        strokes += unstated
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
        infarctions=max(
            _events([m for m in counted if m["key"] == "mi"], as_of),
            2 if "recurrent_mi" in keys else int("mi" in keys),
        ),
        recent_event=recent,
        strokes=max(_events(strokes, as_of), int("ischaemic_stroke" in keys)),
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


def _events(mentions: list[Row], as_of: str) -> int:
    dated = sorted((days_between(m["date"], as_of), m["roughly"]) for m in mentions if m["date"])
    apart = [
        dated[n][0] - dated[n - 1][0] > (364 if dated[n][1] or dated[n - 1][1] else SAME_EVENT_DAYS)
        for n in range(1, len(dated))
    ]
    return len([gap for gap in apart if gap]) + min(len(dated), 1)
