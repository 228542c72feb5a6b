"""The gate on a whole record: its results, and those written in its text."""

from collections.abc import Sequence

from countersign.patients.chart import only_written
from countersign.patients.gate import Screening, screen
from countersign.patients.limits import Limits
from countersign.patients.patient import Patient, Result


def screen_record(
    patient: Patient,
    request: str,
    limits: Limits,
    findings: set[str],
    edited: Sequence[Result] = (),
) -> Screening:
    """A value in the text can raise an alert, and never clears one of the record's own."""
    more = [*only_written(patient, request), *edited]
    own = screen(patient, findings, limits)
    if not more:
        return own
    whole = screen(
        patient.model_copy(update={"results": [*patient.results, *more]}), findings, limits
    )
    whole.alerts += [alert for alert in own.alerts if alert not in whole.alerts]
    whole.results[: len(own.results)] = own.results
    if own.verdict == "critical" or (own.verdict, whole.verdict) == ("ask", "clear"):
        whole.verdict = own.verdict
    return whole
