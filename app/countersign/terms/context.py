"""What a sentence says of something that it names: that it is so, denied, past, a relative's.

The cues and their scope follow the idea of the ConText algorithm. Where the scope of a cue is
unclear, the answer is `uncertain`, and the reviewer is told.
"""

import re
from collections.abc import Iterator
from typing import Literal

Status = Literal["present", "denied", "family", "hypothetical", "uncertain", "past"]

REACH = 160  # characters either side that can bear on a mention


def _cue(words: str, unspaced: str = "(?!)") -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{words})(?![a-z])|{unspaced}", re.I)


_RELATIVE = (
    r"(?:grand)?(?:father|mother|parent)s?|dad|mum|mom|brothers?|sisters?|siblings?|sons?|"
    r"daughters?|uncles?|aunts?|cousins?|wife|husband|partner|relatives?"
)
_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)\.(?!\d)|(?<=\w)\?(?!\w)|[!;\n。；]|(?<=\D)\.(?=\d)", re.I
)
_TURN = _cue(r"but|however|although|though|except|apart from|other than|whereas", "但")
_DENIAL = _cue(
    r"(?:not|never|no longer)(?: (?:yet|currently|been))? (?:on|taking|had|has|have|using)|"
    r"(?:does|did|has|have|is)(?: not|n['’]t)(?: (?:have|had))?|never|rarely|seldom|occasionally|"
    r"no(?! (?:change|improvement|relief|further|new|recurren\w+|worsening|doubt))|"
    r"not(?! only| tolerat\w+| able| improv\w+)|denie[sd](?: having)?|without|w/o|nil|neither|nor|"
    r"negative for|free of|absence of|ruled out|excluded",
    r"否[認认]|[沒没]有|[無无未]",
)
_DOUBT = _cue(
    r"possibl[ey]|probabl[ey]|suspected|suspicion of|query|rule out|r/o|may be|might be|"
    r"(?:cannot|can't|could not) (?:exclude|rule out)|not sure|unsure|whether|concern for",
    r"\?|疑似",
)
_SUPPOSITION = _cue(
    r"if|should|unless|in case of|risks? (?:of|for)|warn\w*|counsel\w*(?: on)?|advis\w+(?: on)?|"
    r"prevent\w*|screen\w*|avoid\w*|watch\w* for|monitor\w* for|titrat\w+|consider\w*|discuss\w*|"
    r"awaiting|listed for|candidate for|referred for|may need|will need|approaching|worried about"
)
_FAMILY = _cue(
    rf"(?<!with )(?<!by )(?<!with his )(?<!with her )(?<!by his )(?<!by her )(?<!per )"
    rf"(?:{_RELATIVE})(?! (?:says|reports|states|thinks|of))",
    r"父親|母親|父亲|母亲",
)
_FAMILY_HEADING = _cue(r"family (?:history|hx)|fhx|fh of|fh(?=:)", "家族史")
_SELF = _cue(r"patient|pt|he|she|himself|herself|pmhx?|personal")
_PAST = _cue(
    r"(?<!day )(?<!week )(?<!month )(?:history|hx) of|h/o|previous(?:ly)?|prior|past|former(?:ly)?|"
    r"ex|quit|stopped|discontinued|gave up|used to|(?<!has )(?<!have )had|was|resolved|completed|"
    r"finished|recovered from|off",
    "曾|已戒",
)
# After one of these, a cue no longer reaches what follows.
_NEW_THOUGHT = _cue(
    r"since|after|following|due to|because|despite|with|until|on|has|have|had|is|was|now|"
    r"currently|known|takes|taking|s/p|reports?|complains?|developed|started"
)
_STILL = _cue(
    r"now|still|since|ongoing|persist\w*|current(?:ly)?|today|again|for the (?:last|past)"
)
_AFTER: list[tuple[Status, str]] = [
    ("uncertain", r"(?:not|cannot be|not yet) (?:been )?(?:ruled out|excluded|confirmed)|"
                  r"suspected|possible|unconfirmed|unknown|unclear|pending|\?"),
    ("denied", r"ruled out|excluded|negative|neg|denied|absent|not present|unlikely|free|"
               r"not (?:planned|tried|started)|(?:no|none|never|nil)\s*(?:[,)]|$)|\(?-(?:ve|\))"),
    ("family", rf"in (?:his |her |the |a |both )?(?:{_RELATIVE}|family)|\((?:{_RELATIVE})"),
]  # fmt: skip
_FOLLOWS = [
    (status, re.compile(
        rf"[\s:,=-]*(?:(?:test|status|was|is|were|has been|now) ){{0,3}}\(?(?:{words})(?![a-z])", re.I
    ))
    for status, words in _AFTER
]  # fmt: skip
_ENDED = _cue(
    r"(?<!not )(?:resolved|settled|subsided|gone|recovered|quit|stopped|discontinued|completed|"
    r"finished|ended)|in the past|years? ago|last year|in (?:19|20)\d\d"
)
_COMMA = re.compile(r"[,，]")
_LIST_END = _cue(r"or|nor|and", "[或及、]")


def sentences(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence, with the position at which it starts."""
    start = 0
    for end in [*(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]:
        if text[start:end].strip():
            yield start, text[start:end].rstrip(".!;\n。；")
        start = end


def status_of(sentence: str, start: int, end: int) -> Status:
    """What the sentence says of the words from `start` to `end`."""
    before = _TURN.split(sentence[max(0, start - REACH) : start])[-1]
    after = sentence[end : end + REACH]
    if re.search(r"(?<![a-z])non[- ]?$", before, re.I):
        return "denied"
    for status, pattern in _FOLLOWS:
        if pattern.match(after):
            return status
    if family := _family(before):
        return family
    clause = _COMMA.split(before)[-1]
    cues: list[tuple[Status, re.Pattern[str]]] = [
        ("uncertain", _DOUBT),
        ("denied", _DENIAL),
        ("hypothetical", _SUPPOSITION),
    ]
    for status, cue in cues:
        between = _since_last(cue, clause)
        if between is not None and _reaches(between, is_loose=status != "denied"):
            return status
    if listed := _denied_in_a_list(before, after):
        return listed
    rest = _TURN.split(after)[0]
    since = _since_last(_PAST, clause)
    ended = since is not None or _ENDED.search(",".join(_COMMA.split(rest)[:2]))
    return (
        "past" if ended and not _STILL.search((since or "") + _COMMA.split(rest)[0]) else "present"
    )


def _since_last(cue: re.Pattern[str], text: str) -> str | None:
    ends = [found.end() for found in cue.finditer(text)]
    return text[ends[-1] :] if ends else None


def _reaches(between: str, *, is_loose: bool = False) -> bool:
    if is_loose:  # "if she is pregnant" and "should he have myalgia" keep their cue
        between = re.sub(r"^\s*(?:\w+ ){0,2}?(?:is|has|have|was)\b", "", between)
    return len(between.split()) <= 7 and not _NEW_THOUGHT.search(between)


def _family(before: str) -> Status | None:
    heading, relative = _since_last(_FAMILY_HEADING, before), _since_last(_FAMILY, before)
    between = relative if heading is None else heading
    if between is None or _SELF.search(between):
        return None
    *earlier, clause = _COMMA.split(between)
    if not earlier or (heading or "").startswith(":"):
        return "family"
    own_statement = _NEW_THOUGHT.search(clause) or _DENIAL.search(clause)
    return None if own_statement else "uncertain"


def _denied_in_a_list(before: str, after: str) -> Status | None:
    """ "No A, B or C" denies B. "No A, B" may or may not."""
    between = _since_last(_DENIAL, before)
    if between is None or not _COMMA.search(between):
        return None
    if not all(_reaches(item) for item in _COMMA.split(between)) or _PAST.search(
        _COMMA.split(between)[-1]
    ):
        return None
    own, *later = _COMMA.split(_TURN.split(after)[0])
    if re.search(r"\d", own) or _NEW_THOUGHT.search(own):
        return None  # "no chest pain, MI in 2020"
    closed = any(_LIST_END.search(item) for item in (_COMMA.split(between)[-1], own, *later))
    return "denied" if closed else "uncertain"
