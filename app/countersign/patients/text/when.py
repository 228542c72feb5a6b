"""Dates and clock times in a text."""

import datetime as dt
import re
from contextlib import suppress

from countersign.terms.dates import parse_date

_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_SLASHED = r"(?<![\d/-])(\d\d?)([/-])(\d\d?)\2((?:19|20)?\d\d)(?!\d)"
DATE = re.compile(
    r"(?<![\w.])(?=[\dadfjmnosty])(?:(?:19|20)\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?日?"
    r"|\d\d?[-/.]\d\d?[-/.](?:19|20)?\d\d"
    rf"|\d\d?(?:st|nd|rd|th|\.)?[ -]{_MONTH}[ ,-]+(?:19|20)\d\d"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?,? (?:19|20)\d\d|today|yesterday)(?!\d|\.\d)",
    re.I,
)
CLOCK = re.compile(
    r"(?<![\d.:-])T?([01]?\d|2[0-3])(?::([0-5]\d)(?::\d\d)?|(?= ?[ap]m\b(?! ?\d)))"
    r"(?: ?([ap])\.?m\b)?(?!\.?\d)",
    re.I,
)


class Calendar:
    """Reads one text's dates. 03/04/2026 is read only if another date shows which part comes first."""

    def __init__(self, text: str, today: dt.date) -> None:
        self.today = today
        parts = [(int(first), int(second)) for first, _, second, _ in re.findall(_SLASHED, text)]
        self._day_first = any(first > 12 for first, _ in parts)
        self._month_first = any(second > 12 for _, second in parts)

    def day(self, text: str) -> dt.date | None:
        written = found[0].casefold() if (found := DATE.search(text)) else ""
        if written in ("today", "yesterday"):
            return self.today - dt.timedelta(days=written == "yesterday")
        with suppress(ValueError):
            if (
                slashed := re.fullmatch(_SLASHED, written)
            ) and self._day_first != self._month_first:
                day, month = (
                    (slashed[1], slashed[3]) if self._day_first else (slashed[3], slashed[1])
                )
                return dt.date(int(f"20{slashed[4]}"[-4:]), int(month), int(day))
            return parse_date(written).date()
        return None

    def time(self, text: str) -> dt.time | None:
        if not (found := CLOCK.search(DATE.sub(" ", text))):
            return None
        hour, half = int(found[1]), (found[3] or "").casefold()
        return dt.time(hour % 12 + 12 * (half == "p") if half else hour, int(found[2] or 0))
