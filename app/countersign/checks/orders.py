"""What a text says to do with each medicine that it names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from countersign.terms.context import sentences
from countersign.terms.medicines import find_medicines, group_of

_VERBS = {
    "start": r"add(?:s|ed|ing|ition)?|start(?:s|ed|ing)?|begin(?:s|ning)?|begun|initiat\w+|prescrib\w+",
    "continue": r"continu\w+|keep(?:s|ing)?|kept|maintain\w*",
    "stop": r"stop(?:s|ped|ping)?|discontinu\w+|withdraw\w*",
    "change": r"chang(?:e|es|ed|ing)|adjust\w*|increas\w+|rais\w+|reduc\w+|halv\w+|doubl\w+",
}
ORDER = re.compile("|".join(rf"\b(?P<{verb}>{words})\b" for verb, words in _VERBS.items()), re.I)
_PASSIVE = re.compile(r"[^,;]{0,25}?\b(?:is|are|be)( not)?(?: to be)? (?=\w+ed\b|kept)", re.I)
_NOT = re.compile(r"\b(?:no|not|never|without|\w+n't)\b", re.I)
_CLAUSE = re.compile(r"[,;:]|\b(?:and|but|so|because)\b", re.I)


class Order(NamedTuple):
    drug: str
    verb: str
    denied: bool


def orders_in(text: str) -> Iterator[Order]:
    for _, sentence in sentences(text):
        for named in find_medicines(sentence):
            passive = _PASSIVE.match(sentence, named.end)
            after = passive and ORDER.match(sentence, passive.end())
            before = [*ORDER.finditer(sentence, max(0, named.start - 200), named.start)][-1:]
            if passive and after and not find_medicines(passive[0]):
                denied = passive[1] or re.search(r"\bno $", sentence[: named.start], re.I)
                yield Order(named.drug, after.lastgroup or "", bool(denied))
            elif before and not re.search(
                r"\b(because|as|since|but|with)\b", sentence[before[0].end() : named.start]
            ):
                lead = _CLAUSE.split(sentence[: before[0].start()])[-1]
                reach = lead + sentence[before[0].start() : named.start]
                yield Order(named.drug, before[0].lastgroup or "", bool(_NOT.search(reach)))


def wrong_orders(text: str, notes: list[str]) -> list[str]:
    """Each order in the text that the notes do not give, or give the other way."""
    given = [order for note in notes for order in orders_in(note) if not order.denied]
    ordered = {(name, order.verb) for order in given for name in (order.drug, group_of(order.drug))}
    return [
        f"The plan {'is' if order.denied else 'is not'} to {order.verb} {order.drug}."
        for order in dict.fromkeys(orders_in(text))
        if order.denied == ((order.drug, order.verb) in ordered)
    ]
