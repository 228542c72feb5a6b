"""The numbers in a text, with their units and what they are said of."""

import re
from dataclasses import dataclass
from functools import cache

from countersign.terms.analytes import analytes
from countersign.terms.medicines import find_medicines

_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = re.compile(
    rf"(?<![\w.])(\d+(?:\.\d+)?|(?:{'|'.join(_WORDS)})\b)[ -]?"
    r"(%|[a-zµ]+/[a-zµ]+|(?:mg|mcg|g|mmhg|hour|day|week|month|year|time)(?=s?\b))?",
    re.I,
)
_GOAL = r"(?:goal|target)(?: (?:for |of )?[\w-]+)?"


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: str
    subject: str  # the medicine, the analyte or the goal named last before it


def numbers_in(text: str) -> set[float]:
    return {_value(found[1]) for found in _NUMBER.finditer(text)}


def quantities(sentence: str) -> list[tuple[Quantity, str]]:
    """Each quantity, with the words that state it."""
    subjects = [(named.start, named.drug) for named in find_medicines(sentence)]
    subjects += [
        (m.start(), "goal" if m[1] else m[0].casefold()) for m in _subjects().finditer(sentence)
    ]
    found = []
    for match in _NUMBER.finditer(sentence):
        unit = (match[2] or "").casefold()
        earlier = [subject for subject in subjects if subject[0] < match.start()]
        is_measured = unit in ("mg", "mcg", "g", "mmhg") or "/" in unit
        subject = max(earlier)[1] if earlier and is_measured else ""
        found.append((Quantity(_value(match[1]), unit, subject), match[0].strip()))
    return found


@cache
def _subjects() -> re.Pattern[str]:
    labels = "|".join(re.escape(analyte.label) for analyte in analytes().values())
    return re.compile(rf"\b(?:({_GOAL})|{labels})\b", re.I)


def _value(written: str) -> float:
    return _WORDS.index(written.casefold()) if written[0].isalpha() else float(written)
