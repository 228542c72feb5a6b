"""The action, the changes that it makes, and the next review."""

import math
from dataclasses import dataclass
from typing import Annotated

from shapes import Action, Change, Given, Row, in_words, span

from formulas.lipids import Days

WaitDays = Annotated[Days, {"label": "Fair trial", "min": 1, "max": 365, "policy": "wait_days"}]


@dataclass
class Decision:
    action: Annotated[Action, {"label": "Action"}]
    rule: Annotated[str, {"kind": "data"}]
    why: Annotated[str, {"kind": "data"}]
    reason: str
    missing: list[str]


@dataclass
class Changes:
    changes: Annotated[list[Change], {"label": "Changes to medicines"}]
    reason: str


@dataclass
class FollowUp:
    weeks: Annotated[
        int,
        {
            "label": "Next review in",
            "unit": "weeks",
            "min": 0,
            "max": 104,
            "policy": "follow_up_weeks",
        },
    ]
    what: Annotated[str, {"label": "To check"}]


@dataclass
class Coverage:
    rules: list[Row]
    reason: str


def lipid_action(case: Given, wait_days: WaitDays) -> Decision:
    """Action.

    The first rule that fires decides: referral, safety, missing data, then the ladder.
    """
    safety, risk, clock, findings = case["safety"], case["risk"], case["clock"], case["findings"]
    if safety["refer"]:
        return _decided(
            "refer",
            "unsafe",
            f"the usual ladder is set aside for {'; '.join(safety['refer'])}",
            [],
        )
    if "dialysis" in findings and not case["treated"]:
        return _decided(
            "refer", "not_begun", "lipid-lowering treatment is not begun on dialysis", []
        )
    if safety["changes"]:
        return _decided("reduce", "unsafe", "; ".join(safety["causes"]), [])
    if safety["unverified"]:
        return _decided(
            "need_data",
            "unclear",
            "a dose cap applies, and the dose is unknown",
            safety["unverified"],
        )
    if case["unreadable"]:
        return _decided("need_data", "unclear", "a result that bears on safety cannot be used", [])
    if "dialysis" in findings:
        return _decided("maintain", "dialysis", "treatment is not stepped up on dialysis", [])
    if not case["has_ldl"]:
        return _decided("need_data", "no_ldl", "there is no usable LDL-C from the past year", [])
    if case["goal"] is None:
        return _without_a_goal(risk)
    if case["at_goal"] is None:
        return _decided("need_data", "no_ldl", "the LDL-C is not exact enough", ["An exact LDL-C"])
    if case["unlisted"]:
        return _decided(
            "need_data", "unclear", "the text names a lipid medicine that is not listed", []
        )
    if not case["treated"]:
        if case["at_goal"] and not risk["ascvd"]:
            return _decided("maintain", "untreated_at_goal", "no medicine is needed", [])
        if risk["lifestyle_first"] and not risk["ascvd"] and "lifestyle_failed" not in findings:
            return _decided(
                "maintain", "lifestyle", "lifestyle change comes first, for 3 months", []
            )
        why = "no medicine for LDL-C is being taken"
        return _step_up("start", why, case)
    if case["at_goal"]:
        return _decided("maintain", "at_goal", "the current treatment is enough", [])
    if clock["days"] is not None and clock["days"] < wait_days:
        why = f"the last change was {span(clock['days'])} ago, and a fair trial takes {wait_days} days"
        return _decided("wait", "too_soon", why, [])
    if clock["unknown"] or clock["ldl_day"] is None:
        return _decided(
            "need_data", "unclear", "a dose or a start date is unknown", clock["unknown"]
        )
    if clock["ldl_day"] < wait_days:
        missing = [f"An LDL-C from {wait_days} days or more after the last change"]
        return _decided(
            "need_data",
            "too_soon",
            "the LDL-C was measured before the treatment had a fair trial",
            missing,
        )
    if "missed_doses" in findings:
        return _decided(
            "wait", "missed_doses", "doses are often missed, so adherence comes first", []
        )
    return _step_up(
        "escalate",
        f"the current treatment has had {span(clock['days'] or clock['ldl_day'])} to work",
        case,
    )


def medicine_changes(action: Given, for_safety: Given, next_rung: Given) -> Changes:
    """Changes to medicines.

    A change for safety is always made, whatever the action.
    """
    unsafe = [change["drug"] for change in for_safety]
    rung = [c for c in next_rung if action in ("start", "escalate") and c["drug"] not in unsafe]
    changes = [Change(c["status"], c["drug"], c["mg"], c["why"]) for c in for_safety + rung]
    return Changes(changes, in_words(changes) or "None")


def follow_up(action: Given, rule: Given, case: Given, weeks: Given) -> FollowUp:
    """Follow-up."""
    if case["same_day"]:
        return FollowUp(0, "review")
    if "inclisiran" in case["added"]:
        return FollowUp(weeks["after_inclisiran"], "lipids")
    if action in ("start", "escalate") or case["added"]:
        return FollowUp(weeks["after_change"], "lipids and ALT" if action == "start" else "lipids")
    if action == "maintain":
        return FollowUp(weeks["lifestyle" if rule == "lifestyle" else "stable"], "lipids")
    if action == "wait":
        days = case["days_to_wait"] if rule == "too_soon" else 0
        return FollowUp(math.ceil(days / 7) if days > 0 else weeks["missed_doses"], "lipids")
    if action == "reduce":
        return FollowUp(weeks["safety"], "symptoms and CK")
    if action == "refer":
        return FollowUp(weeks["routine_referral" if rule == "used_up" else "referral"], "review")
    return FollowUp(weeks["need_data"], "review")


def coverage(rules: Given, drugs: Given, case: Given, known: Given) -> Coverage:
    """Insurance coverage.

    It is shown beside the advice, and no other step reads it.
    """
    rows = []
    for number, rule in enumerate(rules, 1):
        if fault := _fault_in(rule, known):
            verdict = f"The site's rule {number} cannot be read: {fault}"
            rows.append({"payer": "", "drug": "", "verdict": verdict, "note": ""})
            continue
        unmet = [
            f"{drug} taken first" for drug in rule.get("after", []) if drug not in case["taking"]
        ]
        if (case["ldl_mg_dl"] or 0) < rule.get("min_ldl_mg_dl", 0):
            unmet.append(f"LDL-C of at least {rule['min_ldl_mg_dl']} mg/dL")
        if (case["days"] or 0) < 7 * rule.get("min_weeks", 0):
            unmet.append(f"{rule['min_weeks']} weeks on the current treatment")
        if rule.get("findings") and not set(rule["findings"]) & set(case["findings"]):
            unmet.append("one of: " + ", ".join(rule["findings"]))
        verdict = "Not met. Needs " + "; ".join(unmet) if unmet else "Met"
        for drug in drugs:
            if drug in rule["drugs"] or known["medicines"][drug]["group"] in rule["drugs"]:
                rows.append(
                    {
                        "payer": str(rule.get("payer", "")),
                        "drug": drug,
                        "verdict": verdict,
                        "note": str(rule.get("note", "")),
                    }
                )
    said = [f"{row['drug']} {row['verdict']}".strip() for row in rows]
    return Coverage(rows, "; ".join(said) or "No rule names these medicines")


def _fault_in(rule: Given, known: Row) -> str | None:
    lists = {
        "drugs": known["medicines"],
        "after": known["medicines"],
        "findings": known["findings"],
    }
    if not isinstance(rule, dict) or "drugs" not in rule:
        return "it needs `drugs`"
    for key, value in rule.items():
        if key in lists:
            if not isinstance(value, list):
                return f"`{key}` must be a list"
            if unknown := [name for name in value if str(name) not in lists[key]]:
                return f"`{key}` has {unknown[0]}, which is not a name in knowledge.yaml"
        elif key in ("min_ldl_mg_dl", "min_weeks"):
            if not isinstance(value, (int, float)):
                return f"`{key}` must be a number"
        elif key not in ("payer", "note"):
            return f"there is no key `{key}`"
    return None


def _decided(action: Action, rule: str, why: str, missing: list[str]) -> Decision:
    return Decision(action, rule, why, f"{action.replace('_', ' ')}: {why}", missing)


def _without_a_goal(risk: Row) -> Decision:
    if risk["category"] == "low":
        return _decided(
            "maintain",
            "untreated_at_goal",
            "the risk is low, so there is no LDL-C goal to treat to",
            [],
        )
    if risk["category"] == "not_modelled":
        return _decided(
            "refer", "not_modelled", "the Taiwan pathway's lower risk tiers are not modelled", []
        )
    return _decided("need_data", "no_category", "there is no risk category, and so no goal", [])


def _step_up(action: Action, why: str, case: Row) -> Decision:
    if not case["next_rung"]["changes"]:
        rule = {"unsafe": "no_safe_rung"}.get(
            case["next_rung"]["blocked"], case["next_rung"]["blocked"]
        )
        return _decided("refer", rule, case["next_rung"]["reason"], [])
    return _decided(action, action, why, [])
