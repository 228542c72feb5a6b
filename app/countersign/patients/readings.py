"""What a reported value can mean: one reading if it is clear, several if it is not."""

from dataclasses import dataclass

from countersign.patients.patient import Result
from countersign.terms.analytes import Analyte, find_analyte
from countersign.terms.units import is_a_unit, number_text, split_value, unit_key


@dataclass(frozen=True)
class Reading:
    comparator: str
    value: float
    unit: str
    standard: float  # in the analyte's main unit
    unit_assumed: bool

    def __str__(self) -> str:
        return f"{self.comparator}{number_text(self.value)} {self.unit}".strip()


def analyte_of(result: Result) -> Analyte | None:
    analyte = find_analyte(result.name, result.loinc)
    is_a_share = analyte and analyte.key == "neutrophils" and unit_key(_split(result)[2]) == "%"
    return None if is_a_share else analyte


def has_number(result: Result) -> bool:
    return bool(_split(result)[1])


def as_reported(result: Result) -> str:
    value = result.value if isinstance(result.value, str | None) else number_text(result.value)
    return f"{value or 'no value'} {result.unit or ''}".strip()


def readings(result: Result, analyte: Analyte, usual_unit: str | None = None) -> list[Reading]:
    """Empty when there is no number, or no unit of this analyte fits it."""
    comparator, numbers, written = _split(result)
    if unit_key(written):
        unit = analyte.find_unit(written)
        if unit is None:
            return []
        # A written unit is believed even where the value is implausible in it.
        pairs = [(n, unit) for n in numbers if analyte.is_plausible(n, unit)] or [
            (n, unit) for n in numbers
        ]
    else:
        usual = analyte.find_unit(usual_unit) if usual_unit else None
        pairs = [(n, usual) for n in numbers if usual is not None and _fits(analyte, n, usual)]
        one_of_each_size = {analyte.factor(unit): unit for unit in reversed(analyte.units)}
        units = [unit for unit in analyte.units if unit in one_of_each_size.values()]
        pairs = pairs or [(n, unit) for n in numbers for unit in units if _fits(analyte, n, unit)]
    return [
        Reading(comparator, n, unit, n / analyte.factor(unit), bool(unit) and not unit_key(written))
        for n, unit in pairs
    ]


def impossibility(result: Result) -> str | None:
    """The field and the fault, if no laboratory could have reported this."""
    analyte = analyte_of(result)
    if analyte is None:
        return None
    _, numbers, unit = _split(result)
    if any(number < 0 for number in numbers):
        return f"value: {analyte.label} cannot be negative ({as_reported(result)})."
    known = [*analyte.units, *analyte.written_only, *analyte.other_units]
    if result.unit and not is_a_unit(unit) and unit_key(unit) not in map(unit_key, known):
        usual = " or ".join(filter(None, analyte.units)) or "no unit"
        return f"unit: {result.unit!r} is not a unit. Give {analyte.label} in {usual}."
    return None


def _fits(analyte: Analyte, number: float, unit: str) -> bool:
    low, high = analyte.bare.get(unit, (number, number))
    return analyte.is_plausible(number, unit) and low <= number <= high


def _split(result: Result) -> tuple[str, list[float], str]:
    if not isinstance(result.value, str):
        return "", [] if result.value is None else [result.value], result.unit or ""
    comparator, numbers, rest = split_value(result.value)
    rest = rest.removesuffix("*").strip()
    if result.unit and (
        rest.upper() in ("", "H", "L", "HH", "LL") or unit_key(rest) == unit_key(result.unit)
    ):
        rest = ""
    return comparator, numbers, f"{rest} {result.unit or ''}".strip()
