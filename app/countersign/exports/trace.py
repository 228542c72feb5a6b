"""A review's trace as JSON Lines: the review on the first line, and then a step a line."""

import json

from countersign.review.model import DRAFT_MARK, Review


def trace_lines(review: Review) -> bytes:
    whole = review.public()
    steps = whole.pop("steps")
    # On every line, since a line can be copied out by itself.
    marks = {} if review.status == "signed" else {"draft": DRAFT_MARK}
    lines = [
        {"type": "review", **marks, **whole},
        *({"type": "step", **marks, **step} for step in steps),
    ]
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode()
