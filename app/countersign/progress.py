"""How long work reports its progress and learns that it was cancelled."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from countersign.errors import CancelledError


@dataclass
class Progress:
    on_report: Callable[[str, int, int], None] = lambda label, done, total: None
    cancelled: threading.Event = field(default_factory=threading.Event)

    def check(self) -> None:
        if self.cancelled.is_set():
            raise CancelledError

    def report(self, label: str, done: int = 0, total: int = 0) -> None:
        """A total of 0 means that the amount of work is not known."""
        self.check()
        self.on_report(label, done, total)
