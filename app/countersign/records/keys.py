"""The store's key, which is on disk only in wrapped form: once for each way of unlocking it."""

import secrets
import unicodedata
from pathlib import Path
from typing import Any, Literal

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt
from pydantic import BaseModel, Field, ValidationError

from countersign.errors import CountersignError
from countersign.files import write_whole

SCRYPT_COST = 17  # as a power of two: 128 MB and a fraction of a second for each guess
SHORTEST_TYPED_PASSPHRASE = 10
_SERVICE = "Countersign"


class LockedError(CountersignError):
    """The store needs its passphrase."""


class Slot(BaseModel):
    kind: Literal["passphrase", "keyring"]
    salt: str
    cost: int = Field(ge=1, le=22)
    nonce: str
    wrapped: str


class _KeyFile(BaseModel):
    version: int = 1
    slots: list[Slot]


class Keys:
    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self, passphrase: str | None, use_keyring: bool) -> bytes:
        key = secrets.token_bytes(32)
        slots = [_wrap(key, "passphrase", passphrase)] if passphrase else []
        if use_keyring:
            secret = secrets.token_hex(32)
            slots.append(_wrap(key, "keyring", secret))
            _remember(slots[-1].salt, secret)
        if not slots:
            raise LockedError(
                "Saving needs a passphrase, and this machine has no keyring. Name a file that holds "
                "one in COUNTERSIGN_PASSPHRASE_FILE, or use --no-save."
            )
        write_whole(self.path, _KeyFile(slots=slots).model_dump_json(indent=1).encode())
        return key

    def unlock(self, passphrase: str | None) -> bytes:
        """With no passphrase, the keyring is tried."""
        for slot in self._slots():
            from_keyring = slot.kind == "keyring" and not passphrase
            secret = _recall(slot.salt) if from_keyring else passphrase
            if secret and (key := _unwrap(slot, secret)):
                return key
        if passphrase:
            raise LockedError("That is not the passphrase of these records.")
        raise LockedError(
            "The records are locked. Name a file that holds the passphrase in "
            "COUNTERSIGN_PASSPHRASE_FILE."
        )

    def _slots(self) -> list[Slot]:
        try:
            file = _KeyFile.model_validate_json(self.path.read_bytes())
        except (FileNotFoundError, ValidationError):
            raise CountersignError(
                f"{self.path} is missing or damaged. The records cannot be opened without it: "
                "restore it from a backup."
            ) from None
        if file.version > 1:
            raise CountersignError("The records were written by a newer release of Countersign.")
        return file.slots


def has_keyring() -> bool:
    return _system_keyring() is not None


def _cipher(secret: str, salt: str, cost: int) -> AESGCM:
    stretch = Scrypt(bytes.fromhex(salt), length=32, n=2**cost, r=8, p=1)
    return AESGCM(stretch.derive(unicodedata.normalize("NFKC", secret).encode()))


def _wrap(key: bytes, kind: Literal["passphrase", "keyring"], secret: str) -> Slot:
    salt, nonce = secrets.token_hex(16), secrets.token_bytes(12)
    cost = SCRYPT_COST if kind == "passphrase" else 1  # a random secret cannot be guessed
    wrapped = _cipher(secret, salt, cost).encrypt(nonce, key, None)
    return Slot(kind=kind, salt=salt, cost=cost, nonce=nonce.hex(), wrapped=wrapped.hex())


def _unwrap(slot: Slot, secret: str) -> bytes | None:
    try:
        cipher = _cipher(secret, slot.salt, slot.cost)
        return cipher.decrypt(bytes.fromhex(slot.nonce), bytes.fromhex(slot.wrapped), None)
    except (InvalidTag, ValueError):
        return None


def _system_keyring() -> Any:
    """Only a keyring that its library recommends: the others include plain files."""
    import keyring.core  # slow to import, and most runs do not need it

    chosen = keyring.get_keyring()
    return next(filter(keyring.core.recommended, getattr(chosen, "backends", [chosen])), None)


def _remember(name: str, secret: str) -> None:
    from keyring.errors import KeyringError

    backend = _system_keyring()
    try:
        if backend is None:
            raise KeyringError("there is none")
        backend.set_password(_SERVICE, name, secret)
    except KeyringError as error:
        raise LockedError(
            f"The system keyring cannot be used ({error}). Use a passphrase."
        ) from None


def _recall(name: str) -> str | None:
    from keyring.errors import KeyringError

    backend = _system_keyring()
    try:
        return backend.get_password(_SERVICE, name) if backend else None
    except KeyringError:
        return None
