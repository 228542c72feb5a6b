"""The stops and dose caps that hold for one medicine in one patient."""

from shapes import Given, Row

LADDER = ("statin", "ezetimibe", "bempedoic acid", "PCSK9 inhibitor")
ALLERGY = "a recorded allergy"
# Each stage is held to its own restrictions, and to those of the stages before it.
STAGES = ["current", "new", "start"]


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
