"""Turns a prompt into text with the model's own chat template."""

import re
from collections.abc import Iterable
from typing import Any

from jinja2 import TemplateError
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from countersign.inference.models import Prompt
from countersign.inference.process import ModelError

_PLACEHOLDER = "\ue000"


class ChatTemplate:
    def __init__(self, source: str, bos: str, eos: str, control_tokens: Iterable[str]) -> None:
        self._controls = re.compile("|".join(map(re.escape, control_tokens)) or "(?!)")
        try:
            self._format = Jinja2ChatFormatter(source, eos_token=eos, bos_token=bos)
        except TemplateError as error:
            raise ModelError(f"The model's chat template is broken: {error}") from None
        try:
            self._has_system_role = _PLACEHOLDER in self._render([_PLACEHOLDER, "?"], system=True)
        except ModelError:
            self._has_system_role = False

    def split(self, prompt: Prompt) -> tuple[str, str]:
        """The part that comes before the request, and the whole text."""
        fixed = self._conversation(prompt, _PLACEHOLDER).rpartition(_PLACEHOLDER)[0]
        return fixed, self._conversation(prompt, prompt.request)

    def _conversation(self, prompt: Prompt, request: str) -> str:
        turns = [prompt.instructions, *(turn for pair in prompt.examples for turn in pair), request]
        # A space inside a control token's spelling keeps it ordinary text.
        turns = [self._controls.sub(lambda m: f"{m[0][0]} {m[0][1:]}", turn) for turn in turns]
        if self._has_system_role:
            return self._render(turns, system=True)
        return self._render([f"{turns[0]}\n\n{turns[1]}", *turns[2:]], system=False)

    def _render(self, turns: list[str], *, system: bool) -> str:
        roles = ["system"] * system + ["user", "assistant"] * len(turns)
        messages: Any = [{"role": r, "content": t} for r, t in zip(roles, turns, strict=False)]
        try:
            return self._format(messages=messages, enable_thinking=False).prompt
        except (TemplateError, ValueError) as error:
            raise ModelError(f"The model's chat template failed: {error}") from None
