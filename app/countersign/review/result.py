"""Reads a review's decision, text, citations, checks and confidence off its steps."""

from pydantic import TypeAdapter

from countersign.checks.trace import MARKER, validate
from countersign.library.search import Passage
from countersign.review.blocks import Block
from countersign.review.model import Citation, Review, Step
from countersign.review.tools import Decision

_BLOCKS = TypeAdapter(list[Block])


def fill_in(review: Review, steps: list[Step], before: Review) -> Review:
    review.steps = list(steps)
    for step in steps:
        if step.tool == "decide":
            decided = Decision.model_validate(step.result)
            review.decision, review.overruled = decided.decision, decided.overruled
            review.stops = decided.stops
            review.headline, review.details = decided.headline, decided.details
            if before.decision and before.headline != review.headline:
                review.headline_before = before.headline
            review.missing = list(dict.fromkeys([*decided.missing, *review.missing]))
            review.assumed = list(dict.fromkeys([*decided.assumed, *review.assumed]))
            review.status = "need_data" if decided.needs_data else "draft"
        elif step.tool == "show":
            review.blocks = [*review.blocks, *_BLOCKS.validate_python(step.result["blocks"])]
        elif step.tool == "draft" and step.arguments["form"] == "answer":
            _take_text(review, step)
    mark_outdated(review)
    return review


def mark_outdated(review: Review) -> None:
    if review.newer_record and review.steps and not review.kept_despite_newer:
        line = f"Review {review.newer_record} has results or medicines that this one lacks"
        review.steps[0] = review.steps[0].model_copy(update={"state": "stale", "line": line})


def finish(review: Review, required_steps: list[str]) -> None:
    trace = [
        step.model_dump(include={"name", "tool", "arguments", "result"}) for step in review.steps
    ]
    review.checks = validate(trace, required_steps, review.text_step)
    if review.decision:
        review.decision = review.decision | _confidence(review)


def _take_text(review: Review, step: Step) -> None:
    text = step.result["text"]
    passages = {passage["id"]: Passage(**passage) for passage in step.arguments.get("passages", [])}
    review.citations = [
        Citation(number=number, **cited, **passages[cited["passage"]].model_dump())
        for number, cited in enumerate(step.result["cited"], 1)
        if str(number) in MARKER.findall(text)
    ]
    review.text = "\n\n".join([text, *map(str, review.citations)])
    review.text_step = step.name
    review.text_by = "reviewer" if step.chosen_by == "reviewer" else step.result["by"]
    if review.text_by == "rules":
        why = step.result["problem"] or "No model was used."
        review.notices = [f"{why} The text below is worded by the rules."]


def _confidence(review: Review) -> dict[str, object]:
    """From what is missing, assumed or failed. The model has no say in it."""
    serious = [f"Failed check: {check.detail}" for check in review.checks if not check.passed]
    serious += [f"Against a safety rule: {rule}" for rule in review.overruled]
    if review.status == "need_data":
        serious.append("The decision waits for data")
    lesser = [f"Missing: {item}" for item in review.missing]
    lesser += [f"Assumed: {item}" for item in review.assumed]
    lesser += [f"Failed: {step.title}" for step in review.steps if step.state == "failed"]
    level = "low" if serious else "medium" if lesser else "high"
    return {"confidence": level, "confidence_reasons": serious + lesser}
