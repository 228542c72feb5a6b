"""Writes a Hugging Face tokenizer into a GGUF file."""

from pathlib import Path

import gguf

from countersign.inference.process import Json, ModelError

_UNSUPPORTED = "This model's tokenizer is not supported. Add a GGUF file of the model instead."


def write_bpe(writer: gguf.GGUFWriter, folder: Path, tokenizer: Json, size: int) -> None:
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_word_splitter(tokenizer))
    tokens, types = _tokens(tokenizer, size)
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    gguf.SpecialVocab(folder, load_merges=True, n_vocab=size).add_to_gguf(writer, quiet=True)


def write_wordpiece(writer: gguf.GGUFWriter, folder: Path, tokenizer: Json, size: int) -> None:
    if tokenizer["model"]["type"] != "WordPiece" or not tokenizer["normalizer"].get("lowercase"):
        raise ModelError(_UNSUPPORTED)
    writer.add_tokenizer_model("bert")
    tokens, types = _tokens(tokenizer, size)
    # WordPiece marks the pieces that continue a word; llama.cpp marks those that start one.
    for index, token in enumerate(tokens):
        if types[index] != gguf.TokenType.CONTROL:
            tokens[index] = token[2:] if token.startswith("##") else "\u2581" + token
    writer.add_token_list(tokens)
    writer.add_token_types(types)
    gguf.SpecialVocab(folder, n_vocab=size).add_to_gguf(writer, quiet=True)


def _word_splitter(tokenizer: Json) -> str:
    """llama.cpp's name for the way in which the tokenizer splits text before merging."""
    splitter = tokenizer.get("pre_tokenizer") or {}
    stages = splitter.get("pretokenizers", [splitter])
    kinds = [stage.get("type") for stage in stages]
    if kinds == ["ByteLevel"]:
        return "gpt-2"
    if kinds == ["Digits", "ByteLevel"] and stages[0]["individual_digits"]:
        return "smollm"
    if kinds == ["Split", "ByteLevel"] and r"|\p{N}{1,3}|" in stages[0]["pattern"].get("Regex", ""):
        return "llama-bpe"
    raise ModelError(_UNSUPPORTED)


def _tokens(tokenizer: Json, size: int) -> tuple[list[str], list[gguf.TokenType]]:
    tokens = [f"[PAD{index}]" for index in range(size)]
    types = [gguf.TokenType.UNUSED] * size
    for token, index in tokenizer["model"]["vocab"].items():
        tokens[index], types[index] = token, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        types[added["id"]] = (
            gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        )
    return tokens, types
