"""Which analyte a result's name means, and the units that it comes in."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from countersign.files import read_yaml
from countersign.terms.units import unit_key

# Words that say how or where a test was done, and leave it the same test.
_FILLER = re.compile(
    r"\b(serum|plasma|blood|whole|venous|arterial|capillary|s|p|b|in|or|by|of|level|levels|count|"
    r"total|fasting|random|non fasting|calculated|calc|calculation|direct|measured|estimated|assay|"
    r"friedewald|martin|hopkins|sampson|ckd epi|mdrd|2021|2009|corrected|adjusted|poc|hs|abs|"
    r"absolute|mass|moles|volume|enzymatic|nac|ifcc|activity|repeat|10 year|(?<=gfr )(creatinine|cr))\b"
)
_ANOTHER_TEST = re.compile(
    r"\b(urin\w*|ur|strip|dipstick|fraction|orina|csf|fluid|stool|pleural|dialysate|clearance|ratio|kinase|dehydrogenase|"
    r"phosphatase|vitamin|score|a1c|glycated|glycosylated|mch|mchc|mean|corpuscular|distribution|"
    r"width|antibod\w+|esterase|pco2|partial pressure|excretion|intake|target|goal|"
    r"reticulocyte|125|19 9|15 3|electrophoresis|a2|fetal)\b|尿|糖化|平均|脫氫|脱氢|磷酸酶|血小板[压壓]"
)


class Analyte(BaseModel):
    model_config = ConfigDict(extra="forbid")

    key: str = ""
    label: str
    names: list[str]
    whole_name: bool = False
    unit_required: bool = False
    units: dict[str, float]
    written_only: dict[str, float] = {}
    other_units: list[str] = []  # real, but with no simple factor
    plausible: tuple[float, float]
    bare: dict[str, tuple[float, float]] = {}
    loinc: list[str] = []

    @property
    def unit(self) -> str:
        return next(iter(self.units))

    def find_unit(self, written: str | None) -> str | None:
        key = unit_key(written)
        return next((u for u in self.units | self.written_only if unit_key(u) == key), None)

    def factor(self, unit: str) -> float:
        return (self.units | self.written_only)[unit]

    def is_plausible(self, value: float, unit: str) -> bool:
        return self.plausible[0] <= value / self.factor(unit) <= self.plausible[1]


@cache
def analytes() -> dict[str, Analyte]:
    table = read_yaml(Path(__file__).with_name("analytes.yaml"), dict[str, Analyte])
    return {key: analyte.model_copy(update={"key": key}) for key, analyte in table.items()}


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def _bare(name: str) -> str:
    return " ".join(_FILLER.sub(" ", _words(name)).split())


@cache
def _by_name() -> dict[str, Analyte]:
    return {_bare(n): a for a in analytes().values() for n in (a.key, a.label, *a.names)}


@lru_cache(maxsize=4096)
def find_analyte(name: str, loinc: str | None = None) -> Analyte | None:
    """A name that only contains a gated analyte's name counts, unless it names another test."""
    for analyte in analytes().values():
        if loinc in analyte.loinc or name in analyte.loinc:
            return analyte
    bare = _bare(name)
    if bare in _by_name():
        return _by_name()[bare]
    outside, inside = [*re.split(r"[(/,]", name, maxsplit=1), ""][:2]
    whole = _by_name().get(_bare(outside))
    if whole and (_by_name().get(_bare(inside)) is whole or whole.find_unit(inside)):
        return whole  # ALT/SGPT, or LDL-C (mg/dL)
    if _ANOTHER_TEST.search(bare):
        return None
    contained = [
        known
        for known, analyte in _by_name().items()
        if not analyte.whole_name and (f" {known} " in f" {bare} " or _is_han(known, bare))
    ]
    # "Mg" in "Bilirubin mg/dL" is a unit, so a short name must come first.
    contained = [known for known in contained if len(known) > 2 or bare.startswith(known)]
    return _by_name()[max(contained, key=len)] if contained else None


def _is_han(known: str, name: str) -> bool:
    return "\u4e00" <= known[0] <= "\u9fff" and known in name
