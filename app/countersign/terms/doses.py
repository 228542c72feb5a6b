"""Reads a prescription's daily dose. What it cannot read with certainty is unknown."""

import re
import unicodedata

from countersign.terms.medicines import find_medicines, formulary
from countersign.terms.units import split_value

_NUMBER = r"\d+(?:[.,]\d+)?"
_MG = r"\s*(?:mg|milligrams?|毫克)"
_STRENGTHS = re.compile(rf"{_NUMBER}(?:{_MG})?(?:\s*/\s*{_NUMBER}(?:{_MG})?)?")
_COUNTS = {"half": 0.5, "1⁄2": 0.5, "1/2": 0.5, "one": 1, "two": 2, "three": 3, "four": 4}
_COUNTS |= {"once": 1, "twice": 2, "thrice": 3}
_COUNT = "|".join([*_COUNTS, r"\d(?:\.5)?"])
# Each phrase multiplies the strength by its count, or by 1, times the factor.
_MULTIPLIERS = [
    (rf"({_COUNT})\s*(?:times?|x|days?)?\s*(?:a|per|each|/)?\s*(?:week(?:ly)?|wk)", 1 / 7),
    (r"every other day|alternate days|every (?:2|two|second) days?|q\.?o\.?d\.?", 1 / 2),
    (r"weekly|every week", 1 / 7),
    (rf"({_COUNT})\s*(?:of )?(?:an? )?(?:tablets?|tabs?|capsules?|caps?|pills?|#)", 1),
    (rf"({_COUNT})\s*(?:times?|x)\s*(?:a|per|/)?\s*(?:day|daily)", 1),
    (r"(once|twice|thrice)", 1),
    (r"b\.?i\.?d\.?|bd|q12h|every 12 hours", 2),
    (r"t\.?i\.?d\.?|tds|q8h|every 8 hours", 3),
    (r"(\d)\s*[x×](?=\s*\d)", 1),
]
_ONCE_A_DAY = re.compile(r"q ?24 ?h\w*|every 24 hours|每[日天]一次")
# Words that would change the amount, left over after the phrases above have been read.
_UNREAD = re.compile(
    r"\d|[次半顆隔]|\b(g|grams?|mcg|[uµμ]g|ml|units?|half|quarter|two|three|four|times|other|alternat\w+|"
    r"taper\w*|then|or|up to|prn|needed|required|week\w*|month\w*|fortnight\w*|qid|except|"
    r"mwf|(mon|tues?|wed|thur?s?|fri|sat|sun)(\w*day)?s?)\b|morning and|and (at )?(night|evening)"
)


def daily_doses(drugs: list[str], name: str, dose: str | None) -> dict[str, float | None]:
    """Milligrams a day of each ingredient. The strength may stand in the name or in the dose."""
    unknown: dict[str, float | None] = dict.fromkeys(drugs)
    (named, times), (dosed, again) = _read(name), _read(dose or "")
    if times is None or again is None or (named and dosed and named != dosed):
        return unknown
    strengths = dosed or named
    if len(strengths) != len(drugs) or not all(strengths):
        return unknown
    for position, drug in enumerate(drugs):
        only = formulary().only_strength_mg.get(drug)
        if only in strengths and strengths[position] != only:
            strengths.reverse()
    return {drug: round(mg * times * again, 2) for drug, mg in zip(drugs, strengths, strict=True)}


def _read(text: str) -> tuple[list[float], float | None]:
    """The strengths, and how many of them a day. None if the amount is in doubt."""
    for named in find_medicines(text):
        text = text[: named.start] + " " * (named.end - named.start) + text[named.end :]
    text = _ONCE_A_DAY.sub(" ", unicodedata.normalize("NFKC", text).casefold())
    times = 1.0
    if schedule := re.search(r"\b\d-\d-\d(-\d)?\b", text):  # morning, noon, evening, night
        times = sum(map(int, schedule[0].split("-")))
        text = text.replace(schedule[0], " ")
    for pattern, factor in _MULTIPLIERS:
        if found := re.search(rf"(?<![a-z\d.,])(?:{pattern})(?![a-z])", text):
            count = found[1] if found.groups() else "1"
            times *= factor * (_COUNTS.get(count) or float(count))
            text = text.replace(found[0], " ", 1)
    numbers = [split_value(n)[1] for s in _STRENGTHS.findall(text) for n in re.findall(_NUMBER, s)]
    rest = _UNREAD.search(_STRENGTHS.sub(" ", text))
    if rest or not times or any(len(meanings) != 1 for meanings in numbers):
        return [], None
    return [meanings[0] for meanings in numbers], times
