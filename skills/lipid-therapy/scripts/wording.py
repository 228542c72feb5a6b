"""The decision in words and blocks: for the reviewer, and as the model's notes."""

from shapes import Row, capital

from formulas.lipids import MMOL_PER_MG

# What the evidence must speak of, by the rule that set the action or the rung that it reached.
SUBJECTS = {
    "first_statin": "a statin is the first medicine for atherosclerotic disease or LDL-C above goal",
    "more_statin": "the statin is raised or changed to a more potent one before another medicine",
    "ezetimibe": "ezetimibe is added when LDL-C is above goal on the highest tolerated statin dose",
    "no_statin": "statins are ruled out by intolerance, and ezetimibe comes first",
    "third_rung": "a PCSK9 inhibitor or bempedoic acid is added after the statin and ezetimibe",
    "at_goal": "the same medicines continue when LDL-C is at goal on treatment",
    "untreated_at_goal": "a patient at goal without treatment, or at low risk, needs no medicine",
    "lifestyle": "lifestyle change comes before a medicine at low or moderate risk",
    "dialysis": "treatment that is already taken continues on dialysis",
    "not_begun": "a patient on dialysis who takes no medicine is not started on one",
    "too_soon": "a fair trial after each change of treatment, before LDL-C is measured",
    "missed_doses": "adherence is restored when doses are often missed",
    "no_ldl": "a treatment decision needs an LDL-C measured within the past year",
    "no_category": "a risk score is needed when no condition sets the category",
    "unclear": "the record must show the current medicine, its dose and its start date",
    "used_up": "referral to a lipid specialist after a statin, ezetimibe and a PCSK9 inhibitor",
    "not_modelled": "the lower risk tiers of the Taiwan pathway",
}


def why(action: Row) -> str:
    return "the reviewer chose this action" if action.get("edited") else str(action["why"])


def subject(action: Row, prescriptions: list[Row], groups_taken: list[str], known: Row) -> str:
    raised = [known[p["drug"]]["group"] for p in prescriptions if p["status"] in ("add", "change")]
    if raised and action["action"] in ("start", "escalate"):
        on_statin = "statin" in groups_taken
        rungs = {
            "statin": "more_statin" if on_statin else "first_statin",
            "ezetimibe": "ezetimibe" if on_statin else "no_statin",
        }
        return SUBJECTS[rungs.get(raised[-1], "third_rung")]
    if action.get("edited") or action["rule"] in ("start", "escalate"):
        return ""  # the reviewer has left the ladder, and none of its evidence is theirs
    return SUBJECTS.get(action["rule"]) or why(action).removeprefix(
        "the usual ladder is set aside for "
    )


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
    changes = ", ".join(plan_phrases(action["action"], prescriptions, False)).removeprefix("start ")
    unchanged = (
        "no change to medicines" if action["action"] in ("maintain", "wait") else why(action)
    )
    return f"{action['action'].replace('_', ' ').upper()}: {changes or unchanged}"


def details(action: Row, standing: str | None, follow_up: Row, headline: str) -> list[str]:
    needs_a_reason = action["action"] in ("refer", "reduce", "wait") and why(action) not in headline
    lines = [
        why(action) if needs_a_reason else "",
        f"LDL-C {standing}" if standing else "",
        when(follow_up),
    ]
    return [capital(line) for line in lines if line]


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
    below = f"{_in_unit(goal, ldl['unit']):g} {ldl['unit']}"
    return f"{stated}, {'at' if at_goal else 'not at'} the goal of below {below}"


def notes(
    risk: Row,
    standing: str | None,
    action: Row,
    plan: list[str],
    not_yet: list[str],
    follow_up: Row,
) -> list[str]:
    lines = []
    if risk["category"] in ("extreme", "very_high", "high", "moderate", "low"):
        basis = ", as the reviewer judges" if risk.get("edited") else f", from {risk['basis']}"
        lines.append(f"Risk: {risk['category'].replace('_', ' ')}{basis}")
    if standing:
        lines.append(f"LDL-C: {standing}")
    lines.append(f"Why: {why(action)}")
    first = {
        "refer": ["refer"],
        "need_data": ["get the missing data"],
    }
    lines.append(
        "Plan: "
        + ("; ".join(first.get(action["action"], []) + plan) or "continue without a lipid medicine")
    )
    lines.append(f"Follow-up: {when(follow_up)}")
    if not_yet and action["action"] == "escalate":
        lines.append(f"Not yet indicated: a PCSK9 inhibitor, because {not_yet[0]}")
    return lines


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
