"""The types that this skill's formulas share. Their annotations make the reviewer's forms."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal

Row = dict[str, Any]
Day = Annotated[str, {"kind": "date"}]
Age = Annotated[float | None, {"unit": "years", "min": 0, "max": 125}]
Egfr = Annotated[float | None, {"label": "eGFR", "unit": "mL/min/1.73 m²", "min": 0, "max": 250}]
Milligrams = Annotated[
    float | None, {"label": "Daily dose", "unit": "mg", "min": 0.1, "max": 10000}
]
# An input that an earlier step worked out. It is corrected there, so that all later steps agree.
Given = Annotated[Any, {"kind": "data"}]

Action = Literal["start", "escalate", "maintain", "wait", "reduce", "refer", "need_data"]
Category = Literal[
    "extreme", "very_high", "high", "moderate", "low", "unknown", "not_modelled", "not_applicable"
]
Drug = Literal[
    "atorvastatin", "rosuvastatin", "simvastatin", "pravastatin", "lovastatin", "fluvastatin",
    "pitavastatin", "statin", "ezetimibe", "bempedoic acid", "evolocumab", "alirocumab", "inclisiran",
    "PCSK9 inhibitor", "fenofibrate", "gemfibrozil", "bezafibrate", "fibrate", "omega-3",
    "colestyramine", "colesevelam", "nicotinic acid",
]  # fmt: skip


@dataclass
class Change:
    status: Literal["add", "change", "stop"]
    drug: Drug
    mg: Annotated[Milligrams, {"label": "Dose a day, or an injection"}]
    why: str


def in_words(changes: list[Change]) -> str:
    return ", ".join(f"{c.status} {c.drug}" + (f" {c.mg:g} mg" if c.mg else "") for c in changes)


def days_between(earlier: str, later: str) -> int:
    return (date.fromisoformat(later) - date.fromisoformat(earlier)).days


def capital(text: str) -> str:
    return text if text.startswith("eGFR") else text[:1].upper() + text[1:]


def span(days: int) -> str:
    count, unit = (days, "day") if days < 14 else (days // 7, "week")
    return f"{count} {unit}{'' if count == 1 else 's'}"
