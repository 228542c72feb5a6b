"""Where Countersign's files are, and how its data files are read and written."""

import hashlib
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
from pydantic import TypeAdapter, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from countersign.errors import InputError, field_messages

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the shipped content inside the package; a checkout holds it at its root.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]


def data_folder() -> Path:
    named = os.environ.get("COUNTERSIGN_HOME")
    return Path(named) if named else platformdirs.user_data_path("countersign", appauthor=False)


def parse_yaml(text: str | bytes, shape: type[T], name: str) -> T:
    try:
        data: Any = YAML(typ="safe").load(text)
        return TypeAdapter(shape).validate_python({} if data is None else data)
    except YAMLError as error:
        raise InputError(f"{name} is not valid YAML: {error}") from None
    except ValidationError as error:
        raise InputError(f"{name}: {field_messages(error)}") from None


def read_yaml(path: Path, shape: type[T]) -> T:
    return parse_yaml(path.read_bytes(), shape, str(path))


def front_matter(text: str, shape: type[T], name: str) -> tuple[T, str]:
    """The YAML at the top of a Markdown file, and the text below it."""
    parts = re.fullmatch(r"\s*---\n(.*?)\n---[ ]*(?:\n(.*))?", text, re.S)
    if not parts:
        raise InputError(f"{name} must start with YAML between two lines of ---.")
    return parse_yaml(parts[1], shape, name), (parts[2] or "").strip()


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that takes the place of `path` once it is whole and on disk."""
    if not path.parent.is_dir():
        raise InputError(f"The folder {path.parent} does not exist.")
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    os.close(handle)
    scratch = Path(name)
    try:
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)
