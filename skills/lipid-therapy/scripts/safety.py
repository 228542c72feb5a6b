"""Safety stops and dose caps: on what is taken now, and again on what is proposed."""

from dataclasses import dataclass

from shapes import Action, Change, Given, Row, capital

LADDER = ("statin", "ezetimibe", "bempedoic acid", "PCSK9 inhibitor")
ALLERGY = "a recorded allergy"
# Each stage is held to its own restrictions, and to those of the stages before it.
STAGES = ["current", "new", "start"]


@dataclass
class Circumstances:
    holding: dict[str, str]  # what a restriction's `when` can name, each in words
    reason: str


@dataclass
class Safety:
    refer: list[str]
    same_day: bool
    changes: list[Change]
    causes: list[str]
    grounds: list[list[str]]  # for each referral and change: the medicine, and the key of its cause
    unverified: list[str]  # the doses that are needed to check a cap
    cautions: list[str]
    reason: str


@dataclass
class Prescriptions:
    action: Action
    prescriptions: list[Row]
    conflicts: list[str]
    reason: str


def circumstances(
    pathway: Given, age: Given, findings: Given, labs: Given, egfr: Given, ckd_stage: Given,
    regimen: Given, knowledge: Given,
) -> Circumstances:  # fmt: skip
    """Limits on medicines.

    The conditions, results and other medicines that a stop or a dose cap depends on.
    """
    limits = knowledge["thresholds"]
    holding = {key: knowledge["findings"][key] for key in findings}
    holding.update({drug: drug for drug in regimen["others"]})
    holding.update(lab_circumstances(labs, findings, limits))
    if age is not None and age < 18:
        holding["child"] = "age under 18"
    if pathway == "taiwan":
        holding["taiwan"] = "the Taiwan pathway"
    if "dialysis" in findings:
        holding["severe_ckd"] = "dialysis"
    elif (ckd_stage or 0) >= 4 if egfr is None else egfr < limits["severe_ckd_egfr"]:
        holding["severe_ckd"] = "severe kidney disease" + (
            "" if egfr is None else f" (eGFR {egfr:g})"
        )
    elif egfr is None and not ckd_stage:
        holding["kidney_unknown"] = "unknown kidney function"
    named = {when for rule in knowledge["restrictions"] for when in rule["when"]}
    named |= set(knowledge["referrals"] + knowledge["statin_by_specialist"])
    bearing = [words for key, words in holding.items() if key in named]
    return Circumstances(holding, "; ".join(bearing) or "None")


def lab_circumstances(labs: Row, findings: list[str], limits: Row) -> dict[str, str]:
    holding = {}
    alt, ck, triglycerides = labs["alt"] or 0, labs["ck"] or 0, labs["triglycerides"] or 0
    if alt and alt >= limits["alt_times_limit"] * labs["alt_limit"]:
        holding["high_alt"] = (
            f"ALT {alt:g} U/L, at least {limits['alt_times_limit']} times the upper limit"
        )
    if ck and ck > limits["ck_times_limit"] * labs["ck_limit"]:
        holding["high_ck"] = f"CK {ck:g} U/L, over {limits['ck_times_limit']} times the upper limit"
    elif "intolerable_muscle_symptoms" in findings:
        holding["statin_myopathy"] = "intolerable muscle symptoms"
    elif (
        "muscle_symptoms" in findings
        and ck
        and ck >= limits["ck_times_limit_with_symptoms"] * labs["ck_limit"]
    ):
        holding["statin_myopathy"] = f"muscle symptoms with CK {ck:g} U/L"
    if triglycerides >= limits["triglycerides_mg_dl"]:
        holding["high_triglycerides"] = (
            f"triglycerides {triglycerides:.0f} mg/dL, with a risk of pancreatitis"
        )
    if triglycerides >= limits["triglycerides_same_day_mg_dl"]:
        holding["very_high_triglycerides"] = holding["high_triglycerides"]
    return holding


def safety_findings(regimen: Given, holding: Given, labs: Given, knowledge: Given) -> Safety:
    """Safety now.

    Whether a current medicine must be stopped or lowered, or the patient referred.
    """
    current = regimen["current"]
    drugs = [taken["drug"] for taken in current]
    refer = [holding[key] for key in knowledge["referrals"] if key in holding]
    changes, causes, cautions = [], [], _cautions(holding, labs)
    grounds = [["", key] for key in knowledge["referrals"] if key in holding]
    unverified = []
    for taken in current:
        drug, mg = taken["drug"], taken["mg"]
        limits = limits_on(drug, drugs, "current", regimen, holding, knowledge)
        broken = [limit for limit in limits if limit["most_mg"] < (mg or 0.01)]
        if broken:
            most = broken[0]["most_mg"]
            why = _explained(drug, broken, regimen, knowledge)
            changes.append(Change("change" if most else "stop", drug, most or None, why))
            grounds.append([drug, broken[0]["when"] or ""])
            verdict = f"is limited to {most:g} mg" if most else "must be stopped"
            causes.append(f"{drug} {verdict} with {broken[0]['cause']}")
        elif mg is None and (caps := [limit for limit in limits if limit["when"]]):
            cap = f"{caps[0]['most_mg']:g} mg with {caps[0]['cause']}"
            unverified.append(f"The daily dose of {drug}, which is limited to {cap}")
        elif drug in regimen["doubled"]:
            grounds.append([drug, "two_of_a_kind"])
            changes.append(
                Change("change", drug, mg, "It is in two of the products taken: keep only one.")
            )
            causes.append(f"{drug} is taken in two products")
        elif group(drug, knowledge) != "statin":
            barred = [
                x
                for x in limits_on(drug, [], "new", regimen, holding, knowledge)
                if not x["most_mg"]
            ]
            cautions += [
                f"{capital(drug)} would not be started with {x['cause']}: review it."
                for x in barred[:1]
            ]
    stopped = [change.drug for change in changes if change.status == "stop"]
    for drug, partner in clashes([t for t in current if t["drug"] not in stopped], knowledge):
        changes = [change for change in changes if change.drug != drug]
        changes.append(Change("stop", drug, None, f"Not to be taken with {partner}."))
        grounds.append([drug, drug if drug == "gemfibrozil" else "two_of_a_kind"])
        causes.append(f"{drug} and {partner} are unsafe together")
    same_day = any(key in holding for key in knowledge["same_day"])
    reason = "; ".join(causes or refer) or "No stop or dose cap applies"
    return Safety(refer, same_day, changes, causes, grounds, unverified, cautions, reason)


def checked_prescriptions(
    action: Given, changes: Given, regimen: Given, holding: Given, knowledge: Given
) -> Prescriptions:
    """Final safety check.

    Every stop, cap and allergy is run on the proposed medicines, and on the reviewer's edits too.
    Going against one takes a logged reason.
    """
    current = {taken["drug"]: taken for taken in regimen["current"]}
    changed = {change["drug"]: change for change in changes}
    if len(changed) < len(changes):
        raise ValueError("a medicine is listed twice among the changes")
    for drug, change in changed.items():
        if (change["status"] == "add") == (drug in current):
            state = "already" if drug in current else "not"
            raise ValueError(f"{drug} is {state} taken, so its status cannot be {change['status']}")
        if change["status"] != "stop" and dose_words(drug, change["mg"], knowledge) is None:
            raise ValueError(f"{drug} needs a dose")
    rows = [
        _prescription(drug, current.get(drug), changed.get(drug), regimen, knowledge)
        for drug in {**current, **changed}
    ]
    conflicts = conflicts_in(
        [row for row in rows if row["status"] != "stop"], regimen, holding, knowledge
    )
    action = _action_that_fits(action, changes, regimen, knowledge)
    referrals = [holding[key] for key in knowledge["referrals"] if key in holding]
    if [change for change in changes if change["status"] == "add"]:
        barring = referrals + (["dialysis"] if "dialysis" in holding else [])
        conflicts += [f"adding a medicine despite {cause}" for cause in barring]
    elif action != "refer":
        conflicts += [f"no referral despite {cause}" for cause in referrals]
    reason = (
        "Goes against: " + "; ".join(conflicts)
        if conflicts
        else "No stop, cap or allergy is broken"
    )
    listed = [{key: row[key] for key in ("drug", "atc", "dose", "status", "why")} for row in rows]
    return Prescriptions(action, listed, conflicts, reason)


def _action_that_fits(action: Action, changes: list[Row], regimen: Row, knowledge: Row) -> Action:
    # After an edit, the action must still name what is done to the medicines.
    doses = {taken["drug"]: taken["mg"] or 0 for taken in regimen["current"]}
    more = [
        c
        for c in changes
        if c["status"] == "add" or (c["status"] == "change" and (c["mg"] or 0) > doses[c["drug"]])
    ]
    if action == "refer" or (action == "reduce" and len(more) < len(changes)):
        return action
    if more:
        return "escalate" if any(group(drug, knowledge) in LADDER for drug in doses) else "start"
    if changes:
        return "reduce"
    return "maintain" if action in ("start", "escalate", "reduce") else action


def conflicts_in(kept: list[Row], regimen: Row, holding: Row, knowledge: Row) -> list[str]:
    drugs, conflicts = [row["drug"] for row in kept], []
    before = {taken["drug"]: taken["mg"] or 0 for taken in regimen["current"]}
    for row in kept:
        drug, mg = row["drug"], row["mg"]
        stage = "start" if drug not in before else "new" if (mg or 0) > before[drug] else "current"
        for limit in limits_on(drug, drugs, stage, regimen, holding, knowledge):
            if limit["most_mg"] < (mg or 0.01):
                most = f"above {limit['most_mg']:g} mg " if limit["most_mg"] else ""
                conflicts.append(f"{drug} {most}with {limit['cause']}")
    return conflicts + [f"{drug} with {partner}" for drug, partner in clashes(kept, knowledge)]


def limits_on(
    drug: str, beside: list[str], stage: str, regimen: Row, holding: Row, knowledge: Row
) -> list[Row]:
    # The limits that hold, lowest first. `stage` is current, new (a higher dose) or start.
    kind = group(drug, knowledge)
    holds = {**holding, **{other: other for other in beside}, "always": "the label's limit"}
    stages = STAGES[: STAGES.index(stage) + 1]
    limits = [
        {
            "most_mg": rule["most_mg"],
            "when": when,
            "cause": holds[when],
            "advice": rule.get("advice"),
        }
        for rule in knowledge["restrictions"]
        if rule.get("only", "current") in stages and {"all", drug, kind} & set(rule["drugs"])
        for when in rule["when"]
        if when in holds
    ]
    most = (
        knowledge["statins"][drug]["most"]
        if drug in knowledge["statins"]
        else knowledge["medicines"][drug].get("mg")
    )
    own = [(most, "the label's limit")] if most else []
    if drug in regimen["allergies"] or kind in regimen["allergies"]:
        own.append((0, ALLERGY))
    harmed = [reaction["drug"] for reaction in regimen["not_tolerated"]]
    if stage == "start" and (drug in harmed or (kind != "statin" and kind in harmed)):
        own.append((0, "an earlier side effect"))
    if (
        stage != "current"
        and kind == "statin"
        and (why := statins_ruled_out(regimen, holding, knowledge))
    ):
        own.append((0, why))
    limits += [
        {
            "most_mg": mg,
            "when": "allergy" if cause == ALLERGY else None,
            "cause": cause,
            "advice": None,
        }
        for mg, cause in own
    ]
    return sorted(limits, key=lambda limit: limit["most_mg"])


def statins_ruled_out(regimen: Row, holding: Row, knowledge: Row) -> str | None:
    if regimen["statin_rhabdomyolysis"] or "past_rhabdomyolysis" in holding:
        return "past rhabdomyolysis"
    if "statin" in regimen["allergies"]:
        return "an allergy to statins"
    if len(statins_not_tolerated(regimen, knowledge)) >= 2:
        return "side effects from two statins"
    return "intolerance of statins" if "statin_intolerance" in holding else None


def statins_not_tolerated(regimen: Row, knowledge: Row) -> set[str]:
    drugs = [reaction["drug"] for reaction in regimen["not_tolerated"]] + regimen["allergies"]
    return {drug for drug in drugs if group(drug, knowledge) == "statin"}


def group(drug: str, knowledge: Row) -> str:
    return str(knowledge["medicines"][drug]["group"])


def clashes(taken: list[Row], knowledge: Row) -> list[tuple[Given, str]]:
    # Each medicine to stop, and the one that it clashes with. Of two of a kind, the newer stays.
    found = []
    for kind in ("statin", "PCSK9 inhibitor"):
        same = sorted(
            [t for t in taken if group(t["drug"], knowledge) == kind],
            key=lambda t: t["start"] or "",
        )
        found += [(t["drug"], same[-1]["drug"]) for t in same[:-1]]
        if kind == "statin" and same and "gemfibrozil" in [t["drug"] for t in taken]:
            found.append(("gemfibrozil", same[-1]["drug"]))
    return found


def dose_words(drug: str, mg: float | None, knowledge: Row) -> str | None:
    usual = knowledge["medicines"][drug]
    if "doses" not in usual:
        mg = mg or usual.get("mg")
        return f"{mg:g} mg daily" if mg else None
    worded = [f"{amount} mg {often}" for amount, often in usual["doses"] if mg in (None, amount)]
    if not worded:
        raise ValueError(
            f"{drug} is given as {' or '.join(f'{amount} mg' for amount, _ in usual['doses'])}"
        )
    return worded[0]


def _prescription(
    drug: str, taken: Row | None, change: Row | None, regimen: Row, knowledge: Row
) -> Row:
    entry = regimen["recorded"].get(drug)
    mg, dose = None, None
    if change and change["status"] != "stop":
        mg, dose = change["mg"], dose_words(drug, change["mg"], knowledge)
    elif taken:
        mg = taken["mg"]
        as_written = (
            entry and entry["daily_mg"] == mg and not entry["combination"] and entry["dose"]
        )
        dose = as_written or (f"{mg:g} mg daily" if mg else "dose not recorded")
    why = change["why"] if change else "No reason to change it."
    if change and entry and entry["combination"]:
        why += " It is part of a combination pill, whose other ingredient then needs its own prescription."
    return {
        "drug": drug,
        "atc": knowledge["medicines"][drug]["atc"],
        "mg": mg,
        "dose": dose,
        "start": taken["start"] if taken else "9999",
        "status": change["status"] if change else "continue",
        "why": why,
    }


def _explained(drug: str, limits: list[Row], regimen: Row, knowledge: Row) -> str:
    lowest = limits[0]
    most = f"At most {lowest['most_mg']:g} mg" if lowest["most_mg"] else "Not to be taken"
    why = f"{most} with {lowest['cause']}."
    if all(limit["when"] in knowledge["short_courses"] for limit in limits):
        ends = [regimen["others"][limit["when"]] for limit in limits]
        why += f" Restart the usual dose of {drug} when the course is finished"
        return why + (f", on {max(ends)}." if all(ends) else ".")
    return why + (f" {lowest['advice']}." if lowest["advice"] else "")


def _cautions(holding: Row, labs: Row) -> list[str]:
    cautions = []
    for test, stopped in (
        ("alt", "high_alt" in holding),
        ("ck", "high_ck" in holding or "statin_myopathy" in holding),
    ):
        if labs[test] and labs[test] > labs[f"{test}_limit"] and not stopped:
            cautions.append(
                f"{test.upper()} {labs[test]:g} U/L is raised, but not enough to stop a statin: recheck it."
            )
    if (
        "muscle_symptoms" in holding
        and "statin_myopathy" not in holding
        and "high_ck" not in holding
    ):
        cautions.append("Muscle symptoms are recorded, and are taken as tolerable.")
    return cautions
