"""A review as the terminal shows it."""

from countersign.cli.output import print_table, say
from countersign.review.blocks import Table, Text, TimeSeries
from countersign.review.model import DRAFT_MARK, Review
from countersign.terms.units import number_text


def print_review(review: Review) -> None:
    say(f"{review.patient.label} ({review.patient.age_and_sex})", "bold")
    say(f"Review {review.id}, as of {review.patient.as_of}. {_standing(review)}")
    for alert in review.alerts:
        answer = f" Acknowledged: {alert.acknowledged}" if alert.acknowledged else ""
        say(f"ALERT: {alert.text}{answer}", "bold red")
    say(f"\n{review.headline}", "bold")
    for line in review.details:
        say(line)
    lists = {
        "Against a safety rule": review.overruled,
        "Missing": review.missing,
        "Assumed": review.assumed,
    }
    for title, items in lists.items():
        if items:
            say(f"{title}: {'; '.join(items)}")
    if confidence := review.decision.get("confidence"):
        say(f"Confidence: {confidence}")

    say()
    rows = [(s.name, s.state + " *" * s.changed, f"{s.title}: {s.line}") for s in review.steps]
    print_table(["Step", "State", ""], rows)
    if any(step.changed for step in review.steps):
        say(
            f"* changed. {sum(step.ran for step in review.steps)} of {len(review.steps)} steps ran again."
        )
    for block in review.blocks:
        say(f"\n{block.title}", "bold")
        _print_block(block)
    if not review.stopping_alerts and review.text:
        say(f"\nText, by the {review.text_by}", "bold")
        for line in (*review.notices, review.text):
            say(line)
    for check in review.checks:
        if not check.passed:
            say(f"FAILED CHECK ({check.name}): {check.detail}", "bold red")


def _standing(review: Review) -> str:
    if review.closed is None:
        return DRAFT_MARK
    closed = review.closed
    return f"{review.status.capitalize()} by {closed.who} at {closed.when}. {closed.reason or ''}"


def _print_block(block: Text | Table | TimeSeries) -> None:
    match block:
        case Text():
            say(block.text)
        case Table():
            print_table(block.columns, block.rows)
        case TimeSeries():
            say(
                ", ".join(f"{number_text(value)} on {day}" for day, value in block.points[-8:])
                + f" ({block.unit})"
            )
