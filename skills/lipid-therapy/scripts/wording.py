"""The decision in words and blocks: for the reviewer, and as the model's notes."""

from formulas.lipids import MMOL_PER_MG
from shapes import Row, capital

# What to look for in the guidelines, by the rule that set the action.
SUBJECTS = {
    "start": "first medicine, statin intensity",
    "escalate": "LDL-C above goal on treatment",
    "at_goal": "LDL-C at goal on treatment, monitoring",
    "untreated_at_goal": "no medicine needed, low risk or at goal without treatment",
    "lifestyle": "lifestyle change first",
    "dialysis": "dialysis",
    "too_soon": "fair trial, when to measure LDL-C after a change",
    "missed_doses": "missed doses, adherence",
    "no_ldl": "a recent LDL-C measurement",
    "no_category": "risk score when no condition sets the category",
    "unclear": "incomplete record, dose and start date",
    "used_up": "referral to a lipid specialist",
    "not_modelled": "lower risk tiers",
}


def subject(action: Row) -> str:
    if action.get("edited"):
        return SUBJECTS.get(action["action"], "LDL-C goal and treatment")
    return SUBJECTS.get(action["rule"]) or str(action["reason"])


def plan_phrases(action: str, prescriptions: list[Row], with_continued: bool) -> list[str]:
    verbs = {
        "stop": "stop",
        "change": "change",
        "add": "start" if action == "start" else "add",
        "continue": "continue",
    }
    phrases = []
    for status, verb in verbs.items():
        for p in prescriptions:
            if p["status"] == status and (with_continued or status != "continue"):
                dose = {"add": f" {p['dose']}", "change": f" to {p['dose']}"}.get(status, "")
                phrases.append(f"{verb} {p['drug']}{dose}")
    return phrases


def headline(action: Row, prescriptions: list[Row]) -> str:
    changes = ", ".join(plan_phrases(action["action"], prescriptions, False))
    unchanged = (
        "no change to medicines" if action["action"] in ("maintain", "wait") else action["reason"]
    )
    return f"{action['action'].replace('_', ' ').upper()}: {changes or unchanged}"


def when(follow_up: Row) -> str:
    weeks = follow_up["weeks"]
    return f"{follow_up['what']} " + (
        "today" if weeks == 0 else f"in {weeks} week{'' if weeks == 1 else 's'}"
    )


def ldl_against_goal(ldl: Row, goal: float | None, at_goal: bool | None) -> str | None:
    if ldl["value"] is None:
        return None
    stated = f"{ldl['comparator'].strip('=')}{ldl['value']:g} {ldl['unit']}"
    if goal is None or at_goal is None:
        return stated
    return f"{stated}, {'at' if at_goal else 'not at'} the goal of below {_in_unit(goal, ldl['unit']):g} {ldl['unit']}"


def notes(
    risk: Row, standing: str | None, action: Row, plan: list[str], pcsk9: Row, follow_up: Row
) -> list[str]:
    lines = []
    if risk["category"] in ("extreme", "very_high", "high", "moderate", "low"):
        basis = ", as the reviewer judges" if risk.get("edited") else f", from {risk['basis']}"
        lines.append(f"Risk: {risk['category'].replace('_', ' ')}{basis}")
    if standing:
        lines.append(f"LDL-C: {standing}")
    lines.append(
        f"Why: {'the reviewer chose this action' if action.get('edited') else action['reason']}"
    )
    first = {
        "refer": ["refer for a specialist's or physician's decision"],
        "need_data": ["get the missing data"],
    }
    lines.append(
        "Plan: " + ("; ".join(first.get(action["action"], []) + plan) or "no medicine for now")
    )
    if action["action"] == "escalate" and pcsk9["blocked_by"] and not pcsk9["needed"]:
        lines.append(f"Not yet: a PCSK9 inhibitor, because {pcsk9['blocked_by'][0]}")
    return [*lines, f"Follow-up: {when(follow_up)}"]


def blocks(prescriptions: list[Row], cautions: list[str], coverage: list[Row]) -> list[Row]:
    rows = [[capital(p["status"]), p["drug"], p["dose"] or "", p["why"]] for p in prescriptions]
    shown: list[Row] = []
    if rows:
        columns = ["Status", "Medicine", "Dose", "Why"]
        shown.append(
            {
                "kind": "table",
                "title": "Lipid medicines",
                "columns": columns,
                "rows": rows,
                "step": "changes",
            }
        )
    if cautions:
        shown.append({"kind": "text", "title": "Cautions", "text": "\n".join(cautions)})
    if coverage:
        rows = [
            [
                rule["payer"],
                rule["drug"],
                "Met" if rule["met"] else "Not met. Needs " + "; ".join(rule["unmet"]),
                rule["note"],
            ]
            for rule in coverage
        ]
        title = "Insurance coverage (does not affect the advice)"
        shown.append(
            {
                "kind": "table",
                "title": title,
                "columns": ["Payer", "Medicine", "Rule", "Note"],
                "rows": rows,
            }
        )
    return shown


def trend(facts: Row, unit: str, goal: float | None, known: Row) -> list[Row]:
    as_of = facts["as_of"]
    points = sorted(
        (r["date"], r["value"] if r["unit"] == unit else _in_unit(r["standard"], unit))
        for r in facts["results"]
        if r["analyte"] == "ldl" and r["value"] is not None and r["date"] and r["date"] <= as_of
    )
    spans = [
        {
            "label": m["drug"] + (f" {m['daily_mg']:g} mg" if m["daily_mg"] else ""),
            "start": m["start"],
            "end": min(m["end"] or as_of, as_of),
        }
        for m in facts["medicines"]
        if m["drug"] in known
        and m["start"]
        and m["state"] != "not started"
        and (m["end"] or m["state"] == "current")
    ]
    target = None if goal is None else _in_unit(goal, unit)
    series = {
        "kind": "time_series",
        "title": "LDL-C",
        "unit": unit,
        "points": points,
        "goal": target,
        "spans": spans,
    }
    return [series] if points else []


def _in_unit(mg_dl: float, unit: str) -> float:
    return round(mg_dl * MMOL_PER_MG, 1) if unit == "mmol/L" else round(mg_dl, 1)
