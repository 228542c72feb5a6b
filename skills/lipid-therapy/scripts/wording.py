"""The decision in words and blocks: for the reviewer, and as the model's notes."""

from shapes import Row, capital

from formulas.lipids import MMOL_PER_MG


def why(action: Row) -> str:
    return "the reviewer chose this plan" if action.get("edited") else str(action["why"])


def evidence(
    action: Row, prescriptions: list[Row], safety: Row, groups_taken: list[str], knowledge: Row
) -> Row | None:
    # What to search for, and the cues that a sentence must meet. None where the rules cite nothing.
    table = knowledge["evidence"]
    raised = [p["drug"] for p in prescriptions if p["status"] in ("add", "change")]
    if action["action"] in ("start", "escalate") and raised:
        on_statin = "statin" in groups_taken
        rungs = {
            "statin": "more_statin" if on_statin else "first_statin",
            "ezetimibe": "ezetimibe" if on_statin else "no_statin",
            "PCSK9 inhibitor": "third_rung",
            "bempedoic acid": "third_rung",
        }
        key = rungs.get(knowledge["medicines"][raised[-1]]["group"], "")
    elif action.get("edited"):
        key = ""  # the reviewer has left the ladder, and none of its evidence is theirs
    elif action["rule"] == "unsafe":
        drug, key = safety["grounds"][0]
        if key and key not in table:
            return {
                "subject": safety["causes"][0],
                "cues": [drug, knowledge["cause_cues"].get(key, key)],
            }
    else:
        key = action["rule"]
    found: Row | None = table.get(key)
    return found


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


def ldl_against_goal(
    ldl: Row, goal: float | None, at_goal: bool | None, by_reviewer: bool
) -> str | None:
    if ldl["value"] is None:
        return None
    stated = f"{ldl['comparator'].strip('=')}{ldl['value']:g} {ldl['unit']}"
    if goal is None or at_goal is None:
        return f"{stated}, not compared with a goal"
    if by_reviewer:
        return f"{stated}, which the reviewer takes as {'at' if at_goal else 'not at'} goal"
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
        basis = (
            ", as the reviewer judges" if risk.get("edited") else f", because of {risk['basis']}"
        )
        lines.append(f"Risk: {risk['category'].replace('_', ' ')}{basis}")
    else:
        lines.append(
            f"Risk: not graded, because of {risk['basis']}"
            if risk["category"] == "not_applicable"
            else "Risk: unknown"
        )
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
                rule["verdict"],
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


def trend(facts: Row, ldl: Row, goal: float | None, known: Row) -> list[Row]:
    as_of, unit = facts["as_of"], ldl["unit"]
    points = sorted(
        (r["date"], r["value"] if r["unit"] == unit else _in_unit(r["standard"], unit))
        for r in facts["results"]
        if r["analyte"] == "ldl" and r["value"] is not None and r["date"] and r["date"] <= as_of
    )
    if ldl.get("edited") and ldl["value"]:  # the reviewer's value takes the place of that day's
        day = ldl["date"] or as_of
        points = sorted([point for point in points if point[0] != day] + [(day, ldl["value"])])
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
