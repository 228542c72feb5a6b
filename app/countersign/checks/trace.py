"""The validator: reads a finished review's trace, whoever wrote its workflow or its text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from countersign.checks.numbers import numbers_in
from countersign.checks.orders import wrong_orders
from countersign.forms import Json
from countersign.terms.units import number_text

MARKER = re.compile(r"\[(\d{1,3})\]")
_QUOTE = re.compile(r"(?:^|(?<=\s))[“\"]([^\n]{1,1000}?)[”\"]\s*\[(\d{1,3})\]")
# A number is founded if one of these gave it. The rest only pass on what a workflow or a model said.
_FOUNDING_TOOLS = ("read_patient", "patient_facts", "formula")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Check(BaseModel):
    name: str
    passed: bool
    detail: str = ""


def validate(steps: list[Json], required: list[str], text_step: str | None) -> list[Check]:
    """Each step has its `name`, `tool`, `arguments` and `result`."""
    written = next((step for step in steps if step["name"] == text_step), None)
    text, cited = (written["result"]["text"], written["result"]["cited"]) if written else ("", [])
    own_words = _QUOTE.sub("", text)
    ran = {step["name"] for step in steps if step["tool"] == "formula"}
    skipped = [f"The formula step {name!r} was skipped." for name in required if name not in ran]
    faults = {
        "required steps": skipped,
        "citations": list(_citation_faults(steps, text, cited)),
        "numbers": list(_number_faults(steps, text, cited)),
        "orders": wrong_orders(own_words, written["arguments"]["notes"] if written else []),
    }
    return [
        Check(name=name, passed=not found, detail=" ".join(found)) for name, found in faults.items()
    ]


def _citation_faults(steps: list[Json], text: str, cited: list[Json]) -> Iterator[str]:
    searches = [step["result"] for step in steps if step["tool"] == "search_guidelines"]
    retrieved = {
        passage["id"]: passage["text"] for found in searches for passage in found["passages"]
    }
    quoted = defaultdict(list)
    for words, marker in _QUOTE.findall(text):
        quoted[int(marker)].append(words)
    for number in sorted({int(marker) for marker in MARKER.findall(text)}):
        citation = cited[number - 1] if 1 <= number <= len(cited) else None
        if citation is None or citation["passage"] not in retrieved:
            yield f"[{number}] is not a passage that this review retrieved."
        elif any(
            quote not in retrieved[citation["passage"]]
            for quote in [citation["quote"], *quoted[number]]
        ):
            yield f"The quote of [{number}] is not in its passage."


def _number_faults(steps: list[Json], text: str, cited: list[Json]) -> Iterator[str]:
    results = [step["result"] for step in steps if step["tool"] in _FOUNDING_TOOLS]
    sources = " | ".join(_leaves([results, [citation["quote"] for citation in cited]]))
    dates = set(_DATE.findall(text)) - set(_DATE.findall(sources))
    numbers = numbers_in(MARKER.sub("", _DATE.sub("", text))) - numbers_in(_DATE.sub("", sources))
    if unfounded := [*sorted(dates), *map(number_text, sorted(numbers))]:
        yield f"In no fact, result or quote: {', '.join(unfounded)}."


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        # A source such as results[3] is a place, and no fact.
        value = [item for key, item in value.items() if key != "source"]
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    elif isinstance(value, str):
        yield value
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield number_text(value)
