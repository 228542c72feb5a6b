"""Lays changes over a policy. A key that the policy lacks is refused, so a typo cannot pass."""

import copy
from typing import Any

from countersign.errors import InputError
from countersign.forms import Field, Json, Kind

_KINDS: dict[type, Kind] = {bool: "boolean", int: "number", float: "number", str: "text"}


def overlaid(policy: Json, changes: Json, origin: str) -> Json:
    """Keys may be nested, or dotted as in `goals.esc.high`."""
    result = copy.deepcopy(policy)
    for key, value in changes.items():
        first, _, rest = key.partition(".")
        if first not in result:
            raise InputError(f"{origin}: there is no {first!r}. There are: {', '.join(result)}.")
        result[first] = _changed(
            result[first], {rest: value} if rest else value, f"{origin}.{first}"
        )
    return result


def _changed(old: Any, new: Any, path: str) -> Any:
    if isinstance(old, dict) != isinstance(new, dict):
        raise InputError(
            f"{path}: must be {'a set of keys' if isinstance(old, dict) else 'one value'}."
        )
    if isinstance(old, dict):
        return overlaid(old, new, path)
    if isinstance(old, list):
        return new if isinstance(new, list) else Field(name=path, kind="lines").parse(new)
    return Field(
        name=path, kind=_KINDS.get(type(old), "number"), min=0, optional=old is None
    ).parse(new)
