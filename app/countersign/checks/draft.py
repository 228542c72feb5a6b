"""Holds a model's paragraph to the notes that it was written from.

The checks are strict on purpose. A sound draft that fails costs a repair, or plainer wording from
the rules. An unsound one that passes could be signed.
"""

import re
from collections.abc import Iterator

from countersign.checks.numbers import quantities
from countersign.terms.context import sentences
from countersign.terms.medicines import find_medicines
from countersign.terms.words import content_words, stem

_ORDERS = {
    "start": r"add(?:s|ed|ing|ition)?|start(?:s|ed|ing)?|begin(?:s|ning)?|initiat\w+|prescrib\w+",
    "continue": r"continu\w+|keep(?:s|ing)?|kept|maintain\w*",
    "stop": r"stop(?:s|ped|ping)?|discontinu\w+|withdraw\w*",
    "change": r"chang(?:e|es|ed|ing)|adjust\w*",
}
_ORDER = re.compile("|".join(rf"\b(?P<{name}>{words})\b" for name, words in _ORDERS.items()), re.I)
_PASSIVE = re.compile(r"[^,;]{0,25}?\b(?:is|are|be)( not)?(?: to be)? (?=\w+ed\b|kept)", re.I)
_NEGATION = re.compile(
    r"\b(?:no|not|never|without|cannot|\w+n't)\b|\b(?:above|miss\w+)(?= \w* ?goal)", re.I
)
_CLAUSE = re.compile(r"[,;]|\b(?:and|but|so|because|as|since|which|while|with|due)\b", re.I)
# Words that join or frame facts, and claim nothing by themselves.
_NEUTRAL = {
    stem(word)
    for word in re.findall(
        r"\w+",
        """accordingly additionally advised after again all alongside already appropriate applies
        based before case category check classified comes considered currently decision dose due
        during finally follow further given gives having hence however includes indicated instead
        latest level made means measured medication medicine necessary needed next now only
        patient physician plan point present reason recent recheck recommended regimen remains
        repeat required result review same schedule scheduled set shows since stands step still taking taken
        test therapy time together treatment under until up used value why within yet""",
    )
}


def draft_faults(draft: str, notes: list[str], must_say: list[str]) -> list[str]:
    """What is wrong with the draft, in words that can be handed back to the model."""
    written = [sentence for _, sentence in sentences(draft.replace(";", ","))]
    given = [part for note in notes for part in note.split(";")]
    faults = [
        *_wrong_numbers(written, given),
        *_wrong_orders(written, given),
        *_wrong_denials(written, given),
        *_invented_words(draft, given),
        *(f'It must say "{phrase}".' for phrase in must_say if not _says(written, phrase)),
    ]
    if len({sentence.strip() for sentence in written}) < len(written):
        faults.append("It repeats a sentence.")
    return list(dict.fromkeys(faults))


def _wrong_numbers(written: list[str], given: list[str]) -> Iterator[str]:
    known = [quantity for note in given for quantity, _ in quantities(note)]
    for sentence in written:
        for said, words in quantities(sentence):
            same = [k for k in known if k.value == said.value and said.unit in ("", k.unit)]
            if not same:
                yield f'"{words}" is not in the notes.'
            elif said.subject and said not in same:
                yield f'The notes do not give "{words}" for {said.subject}.'


def _orders(sentence: str) -> Iterator[tuple[str, str, bool]]:
    """Each medicine, what is to be done with it, and whether that is denied."""
    for named in find_medicines(sentence):
        passive = _PASSIVE.match(sentence, named.end)
        after = passive and _ORDER.match(sentence, passive.end())
        before = list(_ORDER.finditer(sentence, 0, named.start))
        if passive and after and not find_medicines(passive[0]):
            denied = passive[1] or re.search(r"\bno $", sentence[: named.start], re.I)
            yield named.drug, after.lastgroup or "", bool(denied)
        elif before and not re.search(
            r"\b(because|as|since|but)\b", sentence[before[-1].end() : named.start]
        ):
            lead = _CLAUSE.split(sentence[: before[-1].start()])[-1]
            reach = lead + sentence[before[-1].start() : named.start]
            yield named.drug, before[-1].lastgroup or "", bool(_NEGATION.search(reach))


def _wrong_orders(written: list[str], given: list[str]) -> Iterator[str]:
    ordered = {
        (drug, order) for note in given for drug, order, denied in _orders(note) if not denied
    }
    for drug, order, denied in (found for sentence in written for found in _orders(sentence)):
        if denied == ((drug, order) in ordered):
            yield f"The notes {'say' if denied else 'do not say'} to {order} {drug}."


def _polarities(sentence: str) -> Iterator[tuple[str, bool]]:
    """Each word, and whether a denial earlier in its clause reaches it."""
    for clause in _CLAUSE.split(sentence):
        negation = _NEGATION.search(clause)
        cut = negation.span() if negation else (len(clause), len(clause))
        yield from ((word, False) for word in content_words(clause[: cut[0]]))
        yield from ((word, True) for word in content_words(clause[cut[1] :]))


def _wrong_denials(written: list[str], given: list[str]) -> Iterator[str]:
    stated = {(_meaning(word), denied) for note in given for word, denied in _polarities(note)}
    for sentence in written:
        for word, denied in _polarities(sentence):
            flipped = (_meaning(word), denied) not in stated and (
                _meaning(word),
                not denied,
            ) in stated
            # "A PCSK9 inhibitor is not yet needed" denies what comes before the "not".
            subject_of_denial = not denied and re.search(
                rf"{re.escape(word)}[\w -]{{0,24}} (is|are|has|have) not\b(?! at)", sentence, re.I
            )
            if flipped and stem(word) not in _NEUTRAL and not subject_of_denial:
                yield f'The notes {"do not deny" if denied else "deny"} "{word}".'
                break


def _invented_words(draft: str, given: list[str]) -> Iterator[str]:
    known = {_meaning(word) for note in given for word in content_words(note)} | _NEUTRAL
    words = content_words(_NEGATION.sub(" ", draft))
    stated_numbers = {word for _, said in quantities(draft) for word in content_words(said)}
    new = [w for w in dict.fromkeys(words) if _meaning(w) not in known and w not in stated_numbers]
    if new:
        yield f"These words are not in the notes: {', '.join(new)}."


def _says(written: list[str], phrase: str) -> bool:
    wanted = set(map(_meaning, content_words(phrase)))
    return any(wanted <= set(map(_meaning, content_words(sentence))) for sentence in written)


def _meaning(word: str) -> str:
    order = _ORDER.fullmatch(word)
    return (order.lastgroup or "") if order else stem({"target": "goal"}.get(word, word))
