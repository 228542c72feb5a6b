"""Chooses the skill whose description and examples are nearest to a request."""

import math
from collections.abc import Callable, Sequence

from countersign.inference.models import EmbeddingModel
from countersign.progress import Progress
from countersign.skills.folders import Card, other_requests
from countersign.terms.words import stems

NEIGHBOURS = 2
READ_CHARACTERS = 1_500

_vectors: dict[tuple[str, str], list[float]] = {}  # of examples only, by model and text


def choose_skill(
    request: str, cards: list[Card], embedder: EmbeddingModel | None, progress: Progress
) -> str | None:
    """None when the request is nearer to the examples of what no skill does."""
    if not request.strip():
        return cards[0].name if len(cards) == 1 else None
    examples: dict[str | None, list[str]] = {None: other_requests()}
    examples |= {card.name: [card.description, *card.examples] for card in cards}
    request = request[:READ_CHARACTERS]
    texts = [text for group in examples.values() for text in group]
    nearness = _by_meaning(request, texts, embedder, progress) if embedder else _by_words(request)
    return max(
        examples, key=lambda name: _mean_of_best([nearness(text) for text in examples[name]])
    )


def _mean_of_best(scores: list[float]) -> float:
    best = sorted(scores, reverse=True)[:NEIGHBOURS]
    return sum(best) / len(best)


def _by_meaning(
    request: str, texts: Sequence[str], embedder: EmbeddingModel, progress: Progress
) -> Callable[[str], float]:
    model = embedder.model.sha256
    new = [text for text in texts if (model, text) not in _vectors]
    asked, *vectors = embedder.embed([request, *new], "query", progress)
    _vectors.update({(model, text): vector for text, vector in zip(new, vectors, strict=True)})
    return lambda text: sum(a * b for a, b in zip(asked, _vectors[model, text], strict=True))


def _by_words(request: str) -> Callable[[str], float]:
    asked = stems(request)
    return lambda text: len(asked & stems(text)) / math.sqrt(len(stems(text)) or 1)
