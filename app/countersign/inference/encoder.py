"""Text to a vector."""

import llama_cpp as llama
import numpy as np
from numpy.typing import NDArray

from countersign.inference.process import ModelError
from countersign.inference.weights import Weights

CONTEXT_TOKENS = 512


class Encoder:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._capacity = weights.open_context(
            CONTEXT_TOKENS, embeddings=True, n_batch=CONTEXT_TOKENS, n_ubatch=CONTEXT_TOKENS
        )

    def embed(self, text: str) -> list[float]:
        vector: list[float] = self._unit_vector(text).tolist()
        return vector

    def _unit_vector(self, text: str) -> NDArray[np.float32]:
        tokens = self.weights.tokenize(text, chat=False)
        if len(tokens) > self._capacity:  # all of a long text counts, not just its start
            middle = len(text) // 2
            vector = self._unit_vector(text[:middle]) + self._unit_vector(text[middle:])
        else:
            self.weights.forget()
            self.weights.feed(tokens)
            pointer = llama.llama_get_embeddings_seq(self.weights.context, 0)
            if not pointer:
                raise ModelError("The model's file does not say how to pool its embeddings.")
            width = llama.llama_model_n_embd_out(self.weights.model)
            vector = np.ctypeslib.as_array(pointer, (width,))
        unit: NDArray[np.float32] = vector / np.linalg.norm(vector)
        return unit
