"""The `draft` tool: the model writes, the text is checked, repaired once, or replaced by the rules'."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ConfigDict

from countersign.checks.draft import draft_faults
from countersign.checks.numbers import numbers_in
from countersign.forms import Field, Json
from countersign.inference.models import Prompt, Usage, Writer
from countersign.inference.process import ModelError
from countersign.library.search import Passage
from countersign.review.model import Form, Outcome
from countersign.review.services import Watcher
from countersign.terms.medicines import find_medicines
from countersign.terms.words import content_words, stem

SOURCE = "\nSource: "
_QUERY = r"start: /[A-Za-z0-9][A-Za-z0-9-]{0,24}( [A-Za-z0-9][A-Za-z0-9-]{0,24}){1,11}/"
_PARAGRAPH = r"PARAGRAPH: /[A-Z][A-Za-z0-9 ,.;:%()<>≤≥\/'-]{30,1200}\./"


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str
    form: Literal["query", "answer"]
    guide: str  # instructions, then pairs of "## Given" and "## Written". No patient data.
    notes: list[str]
    fallback: str
    passages: list[Passage] = []
    must_say: list[str] = []


def write(
    draft: Draft, writer: Callable[[], Writer] | None, watcher: Watcher, usage: Usage
) -> Outcome:
    """`writer` is None when the review was asked to use no model."""
    blocked: list[Json] = []
    if writer is None:
        return _by_rules(draft, blocked, None)
    prompt = _prompt(draft)
    on_text = watcher.on_text if draft.form == "answer" else lambda text: None
    try:
        for _ in ("draft", "repair"):
            reply = writer().write(prompt, watcher.progress, on_text)
            usage.add(reply.usage)
            text, _, quote = reply.text.partition(SOURCE)
            faults = _faults(draft, text, quote) if reply.complete else ["It is too long."]
            if not faults:
                return _outcome(draft, text.strip(), quote, "model", blocked)
            blocked.append({"text": reply.text, "faults": faults})
            mend = f"Your last try was refused. {' '.join(faults)} Keep to the words of the notes."
            prompt = replace(prompt, request=f"{mend}\n\n{prompt.request}")
    except ModelError as error:
        outcome = _by_rules(draft, blocked, str(error))
        outcome.worth_retrying = True
        return outcome
    return _by_rules(draft, blocked, "The model's draft failed its checks twice.")


def _prompt(draft: Draft) -> Prompt:
    instructions, *pairs = draft.guide.split("## Given")
    examples = [pair.partition("## Written") for pair in pairs]
    passages = "\n".join(f"Passage: {passage.text}" for passage in draft.passages)
    # The grammar lets the model choose its quote, and leaves it no way to alter one.
    quotes = " | ".join(
        json.dumps(quote, ensure_ascii=False) for quote in _quotable(draft.passages)
    )
    source = f" {json.dumps(SOURCE)} ({quotes})" if quotes else ""
    return Prompt(
        instructions=instructions.strip(),
        examples=[(given.strip(), written.strip()) for given, _, written in examples],
        request="\n\n".join(filter(None, ["\n".join(draft.notes), passages])),
        grammar=_QUERY if draft.form == "query" else f"start: PARAGRAPH{source}\n{_PARAGRAPH}",
        max_tokens=48 if draft.form == "query" else 480,
    )


def _quotable(passages: list[Passage]) -> dict[str, Passage]:
    """Each sentence long enough to stand alone, with its passage."""
    quotes: dict[str, Passage] = {}
    for passage in passages:
        whole = re.split(
            r"(?<=[a-z0-9)\]%][.!?]) (?=[A-Z])|(?<=[A-Z]{2}\.) (?=[A-Z])|(?<=-C\.) ", passage.text
        )
        for sentence in [s for s in whole if len(s.split()) >= 7] or [passage.text]:
            quotes.setdefault(sentence, passage)
    return quotes


def _faults(draft: Draft, text: str, quote: str) -> list[str]:
    notes = " ".join(draft.notes)
    if draft.form == "answer":
        faults = draft_faults(text, draft.notes, draft.must_say)
        if draft.passages and quote not in _quotable(draft.passages):
            faults.append("Its source is not a sentence of the passages.")
        return faults
    named = {one.drug for one in find_medicines(notes)} | {"statin"}
    foreign = [one.drug for one in find_medicines(text) if one.drug not in named]
    if foreign or numbers_in(text) - numbers_in(notes) or not _shared_words(text, notes):
        return ["It is not about the notes."]
    return []


def _shared_words(one: str, other: str) -> int:
    return len(set(map(stem, content_words(one))) & set(map(stem, content_words(other))))


def _by_rules(draft: Draft, blocked: list[Json], problem: str | None) -> Outcome:
    quotes = _quotable(draft.passages[:1])
    quote = max(quotes, key=lambda sentence: _shared_words(sentence, draft.fallback), default="")
    outcome = _outcome(draft, draft.fallback, quote, "rules", blocked)
    outcome.result["problem"], outcome.failed = problem, problem is not None
    if problem:
        outcome.line = f"{problem} {outcome.line}"
    return outcome


def _outcome(
    draft: Draft, text: str, quote: str, by: Literal["model", "rules"], blocked: list[Json]
) -> Outcome:
    cited = [{"passage": _quotable(draft.passages)[quote].id, "quote": quote}] if quote else []
    author = "Written by the model, and checked" if by == "model" else "Worded by the rules"
    is_query = draft.form == "query"
    return Outcome(
        result={
            "text": f"{text}\n\n“{quote}” [1]" if quote else text,
            "by": by,
            "cited": cited,
            "blocked": blocked,
        },
        title=draft.title,
        line=f"“{text}”" if is_query else author,
        form=Form(
            result=[Field(name="text", kind="text" if is_query else "prose", label=draft.title)]
        ),
        chosen_by="model" if by == "model" else "workflow",
    )
