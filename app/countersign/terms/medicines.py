"""Finds medicines in text, as generic ingredients."""

import difflib
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from pydantic import BaseModel

from countersign.files import read_yaml


class Ingredient(BaseModel):
    atc: str
    group: str | None = None
    names: list[str] = []


class Formulary(BaseModel):
    ingredients: dict[str, Ingredient]
    combinations: dict[str, list[str]]
    groups: dict[str, list[str]]
    only_strength_mg: dict[str, float]


@dataclass(frozen=True)
class Named:
    drug: str  # an ingredient, or a group such as "statin"
    start: int
    end: int


@cache
def formulary() -> Formulary:
    return read_yaml(Path(__file__).with_name("medicines.yaml"), Formulary)


@cache
def _meanings() -> dict[str, list[str]]:
    table = formulary()
    meanings = {name: [group] for group, names in table.groups.items() for name in names}
    for drug, ingredient in table.ingredients.items():
        meanings |= {name: [drug] for name in (drug, *ingredient.names)}
    return meanings | table.combinations


@cache
def _pattern() -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_meanings(), key=len, reverse=True)))
    return re.compile(rf"(?<![a-z])(?:{names})(?![a-z])", re.I | re.A)


def find_medicines(text: str) -> list[Named]:
    matches = _pattern().finditer(text)
    return [Named(drug, *m.span()) for m in matches for drug in _meanings()[m[0].lower()]]


def group_of(drug: str) -> str | None:
    ingredient = formulary().ingredients.get(drug)
    return ingredient.group if ingredient else drug


@lru_cache(maxsize=1024)
def respelled(name: str) -> str:
    """The name with a near miss, such as atorvastatine, put right."""

    def nearest(word: re.Match[str]) -> str:
        close = difflib.get_close_matches(word[0].lower(), _meanings(), n=1, cutoff=0.88)
        return close[0] if close and close[0] != word[0].lower() else word[0]

    return re.sub(r"[A-Za-z]{7,}", nearest, name)
