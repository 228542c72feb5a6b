"""The words of a text that carry its meaning."""

import re

_GRAMMATICAL = frozenset(
    re.findall(
        r"\w+",
        """a about also an and any are as at be because been being both but by can could did do does
        each for from had has have he her his how i if in into is it its may me might my of on once
        or our s she should so such than that the their them then there therefore these they this
        those thus to us was we were what when where whether which while who whose will with would
        you your""",
    )
)


def words_of(text: str) -> list[str]:
    return re.findall(r"\d+(?:\.\d+)?(?!\w)|[^\W_]+|[<>≤≥]", text.casefold())


def is_grammatical(word: str) -> bool:
    return word in _GRAMMATICAL


def content_words(text: str) -> list[str]:
    return [word for word in words_of(text) if not is_grammatical(word)]


def stem(word: str) -> str:
    """Rough, and enough to tell that "continued" and "continues" are one word."""
    return re.sub(r"(?<=\w{3})(ation|ing|ed|es|e|s|ly)$", "", word)[:7]


def stems(text: str) -> set[str]:
    return set(map(stem, content_words(text)))
