# What a workflow can import from `tools`. Each call is a step, and `step` is its name.
# docs/skills.md describes them.

from typing import Any, Literal

_Json = dict[str, Any]

def patient_facts(step: str, *, role: str = ...) -> _Json: ...
def formula(step: str, formula: str, *, role: str = ..., **arguments: Any) -> _Json: ...
def read_reference(step: str, *, role: str = ..., name: str) -> _Json: ...
def search_guidelines(
    step: str,
    *,
    role: str = ...,
    query: str,
    tags: list[str] = ...,
    cues: list[str] = ...,
    top: int = ...,
) -> _Json: ...
def draft(
    step: str,
    *,
    role: str = ...,
    title: str,
    form: Literal["query", "answer"],
    guide: str,
    notes: list[str],
    fallback: str,
    passages: list[_Json] = ...,
) -> _Json: ...
def decide(
    step: str,
    *,
    role: str = ...,
    decision: _Json,
    headline: str,
    details: list[str] = ...,
    missing: list[str] = ...,
    assumed: list[str] = ...,
    needs_data: bool = ...,
    stops: list[str] = ...,
    overruled: list[str] = ...,
) -> _Json: ...
def show(step: str, *, role: str = ..., blocks: list[_Json]) -> _Json: ...
