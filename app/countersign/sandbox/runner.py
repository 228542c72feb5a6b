"""Calls a function in a Monty worker: no files, network, clock or entropy; bounded time and memory."""

import math
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import Any

import pydantic_monty as monty

from countersign.errors import CountersignError

SECONDS = 5.0
MEMORY_BYTES = 256_000_000
HOST_CALLS = 5_000
_ROOT = "/skill"
# Each of these is sent to the host, which answers none of them.
_NO_OUTSIDE_WORLD: monty.OSPolicy = {
    "datetime": "call_host",
    "sleep": "call_host",
    "random_start": "call_host",
}

Tools = Mapping[str, Callable[..., Any]]


class SandboxError(CountersignError):
    """Sandboxed code failed, or went past a limit."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(place + cause)
        self.cause = cause


class Sandbox:
    def __init__(self) -> None:
        self._open = ExitStack()
        self._pool: monty.Monty | None = None
        self._starting = threading.Lock()

    def close(self) -> None:
        self._open.close()
        self._pool = None

    def call(
        self,
        modules: Mapping[str, str],
        function: str,
        arguments: dict[str, Any],
        tools: Tools | None = None,
    ) -> Any:
        """Call `module.function`. `modules` maps a path such as `formulas/lipids.py` to its text.

        An exception from a tool abandons the run, so a script cannot catch a pause or a refusal.
        """

        def read_module(*, name: str, args: tuple[Any, ...], **_: Any) -> Any:
            path = str(args[0]).removeprefix(f"{_ROOT}/") if name == "Path.read_text" else ""
            return modules.get(path, monty.NOT_HANDLED)

        module, _, name = function.rpartition(".")
        try:
            with self._workers().checkout(
                limits={
                    "max_feed_duration_secs": SECONDS,
                    "max_memory": MEMORY_BYTES,
                    "max_suspensions": HOST_CALLS,
                },
                os_policy=_NO_OUTSIDE_WORLD,
                external_modules={"tools": monty.ExternalModule(dict(tools or {}))},
            ) as session:
                state = session.feed_start(
                    f"from {module} import {name}\n{name}(**arguments)",
                    inputs={"arguments": arguments},
                    cwd=_ROOT,
                    os=read_module,
                    print_callback=lambda stream, text: None,
                )
                while not isinstance(state, monty.MontyComplete):
                    state = _answer(state, tools or {})
                return _plain(state.output)
        except monty.MontyError as error:
            raise SandboxError(str(error).removeprefix("ValueError: "), _place(error)) from None

    def _workers(self) -> monty.Monty:
        with self._starting:
            if self._pool is None:
                # A workflow holds one worker while each of its formulas takes another.
                pool = monty.Monty(
                    min_processes=2, max_processes=8, checkout_timeout=30, request_timeout=60
                )
                self._pool = self._open.enter_context(pool)
            return self._pool


def _answer(state: Any, tools: Tools) -> Any:
    if isinstance(state, monty.FunctionSnapshot) and not state.is_os_function:
        tool = tools.get(state.function_name.removeprefix("tools."))
        if tool:
            result = tool(*_plain(state.args), **_plain(state.kwargs))
            return state.resume({"return_value": result})
    return state.resume_auto()


def _plain(value: Any, depth: int = 0) -> Any:
    """The value as JSON holds it. A dataclass becomes an object."""
    if depth > 50:
        raise SandboxError("A script's value is nested too deeply, or contains itself.")
    if isinstance(value, monty.MontyClassProxy):
        value = value.attributes
    if isinstance(value, dict):
        return {str(key): _plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value)):
        return value
    raise SandboxError(f"A script gave a {type(value).__name__} that JSON cannot hold.")


def _place(error: monty.MontyError) -> str:
    frames = error.traceback() if isinstance(error, monty.MontyRuntimeError) else []
    own = [frame for frame in frames if frame.filename.startswith(_ROOT)]
    return f"{own[-1].filename.removeprefix(_ROOT + '/')}, line {own[-1].line}: " if own else ""
