"""Laboratory values written in a request or a note, such as "K 6.8 today".

They are not taken as the patient's results, since only the plainest wording is recognised and a
date is never read. They go through the gate all the same, where they can stop a review and cannot
clear anything, and the review lists them so that the clinician can enter them.
"""

import re
from functools import cache

from countersign.patients.patient import Result
from countersign.terms.analytes import analytes, find_analyte
from countersign.terms.context import sentences, status_of

_LINK = r"(?:\s*(?:[:=：]|\b(?:level|count|is|was|of|now|today|at|came back)\b))*\s*"
_VALUE = r"[<>≤≥]?\s?\d+(?:[.,]\d+)*k?"
_NOT_A_RESULT = re.compile(
    r"\s*(-?\s*(mg|mcg|g|meq|mmol|units?|days?|weeks?|wks?|months?|years?|x|times)\b(?!/)|[/-]\d)",
    re.I,
)


@cache
def _pattern() -> re.Pattern[str]:
    names = {name for a in analytes().values() for name in (a.key, a.label, *a.names)} - {
        "got",
        "인",
    }
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(
        rf"(?<![a-z\d-])({either})(?![a-z]){_LINK}({_VALUE})(?![\d])\s*([^\s,;)]*)", re.I
    )


def written_results(text: str) -> list[Result]:
    found = {}
    for _, sentence in sentences(text):
        position = 0
        while match := _pattern().search(sentence, position):
            position = match.end(2)
            name, value, following = match.groups()
            before = sentence[max(0, match.start() - 20) : match.start()]
            analyte = find_analyte(name)
            is_a_dose = name.casefold() == "mg" and (name != "Mg" or re.search(r"\d\s*$", before))
            elsewhere = re.search(
                r"\b(urine|urinary|csf|vitamin|goal|target|non|mean)\W+$", before, re.I
            )
            if not analyte or is_a_dose or elsewhere or _NOT_A_RESULT.match(sentence, position):
                continue
            if status_of(sentence, *match.span(1)) not in ("family", "hypothetical"):
                is_unit = following == "%" or "/" in following or analyte.find_unit(following)
                found[name, value] = Result(
                    name=name, value=value, unit=following if is_unit else None
                )
    return list(found.values())
