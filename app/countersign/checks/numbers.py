"""The numbers in a text."""

import re

_WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


def as_digits(text: str) -> str:
    return re.sub(
        rf"\b(?:{'|'.join(_WORDS)})\b",
        lambda word: str(_WORDS.index(word[0].lower())),
        text,
        flags=re.I | re.A,
    )


def numbers_in(text: str) -> set[float]:
    """A number inside a name, as in PCSK9, is not one."""
    return set(map(float, re.findall(r"(?<![\w.])\d+(?:\.\d+)?", as_digits(text))))
