"""LDL-C goals, and when the last rung of lipid treatment opens."""

from dataclasses import dataclass
from typing import Annotated, Literal

Ldl = Annotated[float, {"label": "LDL-C", "min": 0.1, "max": 1200}]
Unit = Literal["mg/dL", "mmol/L"]
Comparator = Literal["=", "<", "≤", ">", "≥"]
Goal = Annotated[float, {"label": "LDL-C goal", "unit": "mg/dL", "min": 20, "max": 250}]
Days = Annotated[int, {"unit": "days", "min": -36500, "max": 36500}]

MMOL_PER_MG = 0.02586
EXTREME_GOAL_MG_DL = 55


@dataclass
class AtGoal:
    at_goal: bool | None
    goal: Annotated[float, {"kind": "data"}]  # in the unit of the result
    reason: str


@dataclass
class Pcsk9Need:
    needed: Annotated[bool, {"label": "PCSK9 inhibitor needed"}]
    blocked_by: list[str]
    reason: str


def ldl_at_goal(
    ldl: Ldl, goal_mg_dl: Goal, unit: Unit = "mg/dL", comparator: Comparator = "="
) -> AtGoal:
    """LDL-C against its goal.

    At goal means strictly below it, in the unit reported. The goal is rounded as guidelines pair
    it, so 55 mg/dL is 1.4 mmol/L. A result such as <70 decides only if all of it is on one side.

    >>> ldl_at_goal(ldl=69, goal_mg_dl=70).at_goal
    True
    >>> ldl_at_goal(ldl=1.8, goal_mg_dl=70, unit="mmol/L").at_goal
    False
    >>> ldl_at_goal(ldl=100, goal_mg_dl=70, comparator="<").at_goal is None
    True
    """
    low, high = (6, 1200) if unit == "mg/dL" else (0.1, 31.1)
    if not low <= ldl <= high:
        raise ValueError(f"LDL-C {ldl:g} {unit} is not plausible: check the unit")
    goal = goal_mg_dl if unit == "mg/dL" else round(goal_mg_dl * MMOL_PER_MG, 1)
    below = ldl <= goal if comparator == "<" else ldl < goal
    stated = f"{comparator.strip('=')}{ldl:g} {unit}"
    if comparator in ((">", "≥") if below else ("<", "≤")):
        return AtGoal(None, goal, f"{stated} does not say whether LDL-C is below {goal:g}")
    verdict = f"is below {goal:g}: at goal" if below else f"is not below {goal:g}: not at goal"
    return AtGoal(below, goal, f"{stated} {verdict}")


def ldl_at_goal_extreme(ldl: Ldl, unit: Unit = "mg/dL", comparator: Comparator = "=") -> AtGoal:
    """LDL-C against the lowest goal.

    That goal is below 55 mg/dL (1.4 mmol/L), for the highest risk category of each pathway.

    >>> ldl_at_goal_extreme(ldl=54).at_goal
    True
    >>> ldl_at_goal_extreme(ldl=55).at_goal
    False
    """
    return ldl_at_goal(ldl, EXTREME_GOAL_MG_DL, unit, comparator)


def needs_pcsk9i(
    at_goal: bool | None,
    statin_complete: Annotated[
        bool, {"label": "Statin at its highest tolerated dose, or ruled out"}
    ],
    ezetimibe: Literal["taking", "ruled_out", "not_tried"],
    ldl_day: Annotated[Days | None, {"label": "LDL-C measured after the last change"}] = None,
    wait_days: Annotated[Days, {"label": "Fair trial", "policy": "wait_days"}] = 42,
    on_pcsk9i: Annotated[bool, {"label": "Already on a PCSK9 inhibitor"}] = False,
    hold: Annotated[str | None, {"label": "Another reason not to add one"}] = None,
) -> Pcsk9Need:
    """PCSK9 inhibitor.

    One is needed when LDL-C misses its goal after a fair trial of the highest tolerated statin and
    of ezetimibe. With both ruled out there is no trial to wait for.

    >>> needs_pcsk9i(at_goal=False, statin_complete=True, ezetimibe="not_tried").blocked_by
    ['ezetimibe has not been tried']
    >>> needs_pcsk9i(at_goal=False, statin_complete=True, ezetimibe="taking", ldl_day=42).needed
    True
    """
    if on_pcsk9i:
        return Pcsk9Need(False, [], "Already in use; never two together")
    if at_goal:
        return Pcsk9Need(False, [], "Not needed: LDL-C is at goal")
    blocks = [hold] if hold else []
    if at_goal is None:
        blocks.append("LDL-C is not known to miss a goal")
    if not statin_complete:
        blocks.append("the statin is not at its highest tolerated dose")
    if ezetimibe == "not_tried":
        blocks.append("ezetimibe has not been tried")
    if not blocks and (ezetimibe == "taking" if ldl_day is None else ldl_day < wait_days):
        blocks.append(f"there is no LDL-C from {wait_days} days or more after the last change")
    if blocks:
        return Pcsk9Need(False, blocks, f"Blocked: {'; '.join(blocks)}")
    return Pcsk9Need(True, [], "Needed: LDL-C misses its goal, and the earlier rungs are used up")
