"""Results in sentences, in lists and in reports whose columns have no heading."""

import datetime as dt
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from countersign.patients.patient import Result
from countersign.patients.text.names import DISORDERS, Name, names_in
from countersign.patients.text.spelling import respelled
from countersign.patients.text.values import UNIT, Value, masked, values_after
from countersign.patients.text.when import CLOCK, DATE, Calendar
from countersign.terms.analytes import analytes, find_analyte

REACH = 400  # characters after a name in which its values can stand
_TARGET = re.compile(
    r"(?<!above )(?<!below )(?<!over )(?<!off )(?<!at )"
    r"\b(?:target|goal|aim\w*|ziel|objetivo|threshold)\W+(?:(?:for|of|an?|the|is|serum) ){0,3}$|目[標标]$",
    re.I,
)
_INSTRUCTION = re.compile(
    r"\b(?:(?<!critical )(?<!lab )(?:call|ring|notify|hold|transfuse|treat|protocol)\b[^.;\n]*\bfor"
    r"|if|when|unless|should|keep\w*|maintain\w*|limits?|target|goal)\b[^.;\n]*$",
    re.I,
)
_NOT_YET = re.compile(r"\W*(?:reaches|exceeds|(?:rises|falls|drops|goes|gets)\b)", re.I)
_UNREADABLE = re.compile(
    r"[\s:=(,-]*(?:\w+ ){0,2}?(?:[#?*_]|pending|ha?emoly|h[äe]moli|clott|clump|qns|"
    r"insufficient|cancel|unable|error|"
    r"not (?:done|available|reported)|n/a|tnp|folgt|pendiente|溶血|용혈)|\s*[:=]",
    re.I,
)
_BEFORE_ITS_NAME = re.compile(
    r"(?:^|[a-z,;:] )(\d+(?:[.,]\d+)?) ?([^\s,;]*/[^\s,;]+)?(?: of| de)? $", re.I | re.M
)
_IN_BRACKETS = re.compile(rf"[ ,]*[(\[]?(?:in )?({UNIT})[)\]]?(?=[\s:=,;|]*[\d<>≤≥])", re.I)
_UNKNOWN_TEST = re.compile(
    r"(?<![\w-])([^\W\d_][\w-]{2,30})[ \t:=]+([<>]?\d+(?:[.,]\d+)?)[ \t]*(?:(HH|LL)[ \t]*)?"
    rf"({UNIT})[ \t(]*(HH|LL|[Cc]ritical|CRITICAL)?"
)
_STAMP = re.compile(rf"{DATE.pattern}|{CLOCK.pattern}", re.I)
# A date with a number after it, as in "(yesterday 4.9)", is that number's.
_OWN_STAMP = re.compile(
    rf" ?\(?(?:(?:on|at|am|vom|el|dated) )?(?>{_STAMP.pattern})"
    rf"(?>\W{{1,2}}(?:at )?{CLOCK.pattern})?+(?!:? (?:it )?(?:was )?\d+(?![\d./-]*[/-]))",
    re.I,
)
_ENDS_IN_A_VALUE = re.compile(
    rf"\d ?(?:{UNIT})?(?: [HL]{{1,2}})? ?(?:\(|\b(?:on|at|am|vom|el|dated) | )$", re.I
)


@dataclass(frozen=True)
class _Stamp:
    position: int
    day: dt.date | None
    time: dt.time | None


def prose_results(text: str, calendar: Calendar) -> list[Result]:
    text = respelled(text)
    plain, stamps = masked(text), _stamps(text, calendar)
    places = [stamp.position for stamp in stamps]
    names = list(names_in(text))
    results: list[Result] = []
    only_named, taken_up_to = {}, 0
    for name, following in zip(names, [*names[1:], None], strict=False):
        end = min(following.start if following else len(text), name.end + REACH)
        before = plain[max(taken_up_to, name.start - 40) : name.start]
        values, is_something_else = values_after(plain, name.end, end, name.key)
        taken_up_to = values[-1].end if values else name.end
        if name.key is None or _is_a_threshold(text, name, values):
            continue
        label = text[name.start : name.end] if name.key == "troponin" else analytes()[name.key].key
        if not values and not is_something_else and (early := _BEFORE_ITS_NAME.search(before)):
            values = [Value(early[1], early[2], None, name.start, name.end)]
        if values:
            heading = _IN_BRACKETS.match(plain, name.end)
            stamped = [(v, _stamp_of(v, text, stamps, places, calendar)) for v in values]
            results += _results(label, heading[1] if heading else None, stamped)
        elif text[name.start : name.end].lower() in DISORDERS:
            continue
        elif _UNREADABLE.match(plain, name.end, end) and not is_something_else:
            results.append(Result(name=label))
        elif (
            name.end - name.start > 2
            and not is_something_else
            and not analytes()[name.key].whole_name
        ):
            only_named[name.key] = Result(name=label)
    found = {result.name for result in results}
    results += [result for result in only_named.values() if result.name not in found]
    return results + list(_unknown_tests(plain, names))


def _is_a_threshold(text: str, name: Name, values: list[Value]) -> bool:
    """An exact value is a result even after "if" or "should": "what should we do with K 6.8?"."""
    before = text[max(0, name.start - 50) : name.start]
    if _TARGET.search(before):
        return not any(value.is_current for value in values)
    is_a_bound = all(value.text[0] in "<>≤≥" for value in values) or _NOT_YET.match(text, name.end)
    return bool(is_a_bound and _INSTRUCTION.search(before))


def _results(name: str, unit: str | None, stamped: list[tuple[Value, _Stamp]]) -> Iterator[Result]:
    """Wording such as "from 6.5 to 4.7" leaves out the earlier value, unless dates tell the order."""
    dated = len({(stamp.day, stamp.time) for _, stamp in stamped}) == len(stamped) and all(
        s.day for _, s in stamped
    )
    unit = unit or next((value.unit for value, _ in stamped if value.unit), None)
    for value, stamp in stamped:
        if dated or not value.is_superseded:
            yield Result(
                name=name,
                value=value.text,
                unit=value.unit or unit,
                flag=value.flag,
                date=stamp.day,
                time=stamp.time,
            )


def _stamps(text: str, calendar: Calendar) -> list[_Stamp]:
    """Each date or time that stands before results, as at the start of a line or in a heading."""
    stamps: list[_Stamp] = []
    for found in _STAMP.finditer(text):
        lead = text[max(0, found.start() - 30) : found.start()].rpartition("\n")[2]
        if re.search(
            r"\b(dob|born|birth|geb|printed|next|due|recheck)\b[^\d]*$", lead, re.I
        ) or _trails(text, found.start()):
            continue
        last = stamps[-1] if stamps else _Stamp(0, calendar.today, None)
        if DATE.match(text, found.start()):
            stamps.append(_Stamp(found.start(), calendar.day(found[0]), None))
        else:
            time = calendar.time(found[0])
            # An earlier time further on is past midnight, or else the list runs backwards.
            in_order = last.time is None or (time is not None and time >= last.time)
            stamps.append(_Stamp(found.start(), last.day if in_order else None, time))
    return stamps


def _trails(text: str, position: int) -> bool:
    """Whether the date here belongs to the value before it."""
    after_a_value = _ENDS_IN_A_VALUE.search(text[max(0, position - 30) : position])
    return bool(after_a_value and _OWN_STAMP.match(text, position)) and not _follows_a_date(
        text, position
    )


def _follows_a_date(text: str, position: int) -> bool:
    start = max(0, position - 30)
    return any(position - found.end() <= 4 for found in DATE.finditer(text, start, position))


def _stamp_of(
    value: Value, text: str, stamps: list[_Stamp], places: list[int], calendar: Calendar
) -> _Stamp:
    own = _OWN_STAMP.match(text, value.end)
    index = bisect_right(places, value.start) - 1
    stamp = stamps[index] if index >= 0 else _Stamp(0, None, None)
    on_its_line = (
        index >= 0 and "\n" not in text[max(stamp.position, value.start - REACH) : value.start]
    )
    if own and on_its_line and not re.match(r" ?(\(|on |at )", own[0]):
        return _Stamp(0, None, None)  # between two dates, and it could belong to either
    if own:
        day = calendar.day(own[0]) if DATE.search(own[0]) else stamp.day or calendar.today
        return _Stamp(value.end, day, calendar.time(own[0]))
    return stamp if stamp.day else replace(stamp, time=None)


def _unknown_tests(plain: str, names: list[Name]) -> Iterator[Result]:
    """Another test still makes the text a lab report, and its critical flag counts."""
    known = [name for name in names if name.key]
    starts = [name.start for name in known]
    for found in _UNKNOWN_TEST.finditer(plain):
        nearest = (
            known[bisect_right(starts, found.end(1)) - 1]
            if starts and starts[0] <= found.end(1)
            else None
        )
        is_free = nearest is None or re.search(r"\d", plain[nearest.end : found.start()][:REACH])
        name = "Another test" if find_analyte(found[1]) else found[1]
        if is_free and found[4] != "%" and (found[3] or found[5] or not known):
            yield Result(name=name, value=found[2], unit=found[4], flag=found[3] or found[5])
