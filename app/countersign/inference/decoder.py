"""Greedy decoding under a grammar."""

import ctypes
import time
from collections.abc import Callable

import llama_cpp as llama
import numpy as np
from llguidance import LLMatcher
from llguidance.llamacpp import lltokenizer_from_vocab

from countersign.inference.chat import ChatTemplate
from countersign.inference.models import Prompt, Reply, Usage
from countersign.inference.process import ModelError
from countersign.inference.weights import Weights

CONTEXT_TOKENS = 4096
CHUNK_TOKENS = 256
KEPT_PREFIXES = 4


class Decoder:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._template = _template_of(weights)
        self._capacity = weights.open_context(CONTEXT_TOKENS, n_batch=CHUNK_TOKENS)
        self._tokenizer = lltokenizer_from_vocab(weights.vocab)
        self._prefixes: dict[tuple[int, ...], ctypes.Array[ctypes.c_uint8]] = {}

    def write(self, prompt: Prompt, on_text: Callable[[str], None]) -> Reply:
        started = time.perf_counter()
        matcher = LLMatcher(
            self._tokenizer, LLMatcher.grammar_from_lark(prompt.grammar), log_level=0
        )
        if matcher.is_error():
            raise ModelError(f"The grammar does not compile: {matcher.get_error()}")
        usage = self._read(prompt)
        written = b""
        complete = False
        while usage.generated_tokens < prompt.max_tokens:
            token = self._best_allowed(matcher)
            if token is None:
                complete = True
                break
            matcher.consume_token(token)
            forced = matcher.compute_ff_tokens()
            matcher.consume_tokens(forced)
            if matcher.is_error():
                raise ModelError("The model's answer left its grammar.")
            tokens = [token, *forced]
            usage.generated_tokens += len(tokens)
            written += b"".join(map(self.weights.piece, tokens))
            on_text(written.decode(errors="ignore"))
            if matcher.is_stopped():
                complete = True
                break
            self._feed(tokens)
            usage.passes += 1
        usage.seconds = time.perf_counter() - started
        return Reply(text=written.decode(errors="replace"), complete=complete, usage=usage)

    def _read(self, prompt: Prompt) -> Usage:
        """Put the prompt in the context.

        llama.cpp's sums depend on how tokens are batched. The fixed part is therefore always a
        batch of its own, so the text is the same whether or not that part was kept from before.
        """
        fixed, tokens = (self._tokenize(text) for text in self._template.split(prompt))
        if len(tokens) + prompt.max_tokens > self._capacity:
            raise ModelError(
                f"The prompt has {len(tokens)} tokens, which leaves no room for an answer in the "
                f"model's context of {self._capacity}."
            )
        while fixed != tokens[: len(fixed)]:
            fixed.pop()  # its last token can join with the request's first
        context, key = self.weights.context, tuple(fixed)
        self.weights.forget()
        state = self._prefixes.pop(key, None)
        cached = state and llama.llama_state_seq_set_data(context, state, len(state), 0)
        if not state or not cached:
            self._feed(fixed)
            state = (ctypes.c_uint8 * llama.llama_state_seq_get_size(context, 0))()
            llama.llama_state_seq_get_data(context, state, len(state), 0)
        self._prefixes[key] = state
        if len(self._prefixes) > KEPT_PREFIXES:
            del self._prefixes[next(iter(self._prefixes))]
        self._feed(tokens[len(fixed) :])
        return Usage(prompt_tokens=len(tokens), cached_tokens=len(fixed) if cached else 0)

    def _tokenize(self, text: str) -> list[int]:
        tokens = self.weights.tokenize(text, chat=True)
        bos = llama.llama_vocab_bos(self.weights.vocab)
        wanted = llama.llama_vocab_get_add_bos(self.weights.vocab) and tokens[:1] != [bos]
        return [bos, *tokens] if wanted else tokens

    def _feed(self, tokens: list[int]) -> None:
        for start in range(0, len(tokens), CHUNK_TOKENS):
            self.weights.feed(tokens[start : start + CHUNK_TOKENS])

    def _best_allowed(self, matcher: LLMatcher) -> int | None:
        """The likeliest token that the grammar allows, or None where the answer ends."""
        vocab = self.weights.vocab
        pointer = llama.llama_get_logits_ith(self.weights.context, -1)
        logits = np.ctypeslib.as_array(pointer, (llama.llama_vocab_n_tokens(vocab),))
        # A model can have several end tokens, and the grammar knows of only one.
        if llama.llama_vocab_is_eog(vocab, int(logits.argmax())) and matcher.is_accepting():
            return None
        allowed = np.frombuffer(matcher.compute_logit_bias(), np.uint8)[: len(logits)]
        token = int(np.where(allowed, logits, -np.inf).argmax())
        if matcher.is_error():
            raise ModelError("The model's answer left its grammar.")
        return None if llama.llama_vocab_is_eog(vocab, token) else token


def _template_of(weights: Weights) -> ChatTemplate:
    source = llama.llama_model_chat_template(weights.model, None)
    if not source:
        raise ModelError("The model has no chat template. Use an instruction-tuned model.")
    vocab = weights.vocab

    def spelling(token: int) -> str:
        return weights.piece(token).decode(errors="replace") if token >= 0 else ""

    every = range(llama.llama_vocab_n_tokens(vocab))
    controls = [spelling(token) for token in every if llama.llama_vocab_is_control(vocab, token)]
    bos, eos = spelling(llama.llama_vocab_bos(vocab)), spelling(llama.llama_vocab_eos(vocab))
    return ChatTemplate(source.decode(), bos, eos, filter(None, controls))
