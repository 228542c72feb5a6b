"""The errors that a user can mend. Any other exception is a bug."""

from pydantic import ValidationError


class CountersignError(Exception):
    """Something in the environment stopped the work. The message says what to do."""


class InputError(CountersignError):
    """What the user gave cannot be used. The message names the field."""


class CancelledError(CountersignError):
    def __init__(self) -> None:
        super().__init__("Cancelled.")


def field_messages(error: ValidationError, most: int = 8) -> str:
    """One line for each wrong field, such as `results[0].value: must not be negative`."""
    lines = []
    for fault in error.errors()[:most]:
        path = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in fault["loc"])
        message = fault["msg"].removeprefix("Value error, ")
        lines.append(f"{path.lstrip('.')}: {message}" if path else message)
    if error.error_count() > most:
        lines.append(f"and {error.error_count() - most} more")
    return "\n".join(lines)
