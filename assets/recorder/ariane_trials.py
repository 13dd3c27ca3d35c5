"""Tries a call out of sight, to see whether it recurs. It is halted before it has any effect."""

from __future__ import annotations

import copy
import io
import os
import queue
import sys
import threading
import time
from types import FrameType, GeneratorType
from typing import Any, NoReturn

MOST_STEPS = 20_000
DEEPEST = 200
# Fewer calls than this only show that the guess has hit a base case.
FEWEST_CALLS = 3
PATIENCE_SECONDS = 5.0

# The audit events that start so would act outside Python.
EFFECTS = ("os.", "shutil.", "subprocess.", "socket.", "ctypes.", "winreg.", "_winapi.", "sqlite3.")
HARMLESS = ("os.listdir", "os.scandir")


class Trials:
    def __init__(self, program: dict[str, Any], data: list[str], recursive: set[str]) -> None:
        self.program = program
        self.data = {name: program[name] for name in data}
        self.recursive = recursive
        self.outcomes: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self.threads: set[int] = set()
        self.steps = self.depth = self.calls = 0

    def isolate(self) -> None:
        """Takes away for good the console and the open files of the program, which has ended."""
        sys.addaudithook(self.audit)
        sys.stdout = sys.stderr = io.StringIO()
        sys.stdin = io.StringIO()
        for name, value in list(self.program.items()):
            if isinstance(value, io.IOBase):
                self.program[name] = io.StringIO()
            elif value is time.sleep:
                self.program[name] = do_not_sleep
        vars(time)["sleep"] = do_not_sleep

    def recurs(self, call: str) -> bool:
        """Whether the call recurs with no error. Raises `queue.Empty` if the call is stuck."""
        self.steps = self.depth = self.calls = 0
        threading.Thread(target=self.make, args=[call], daemon=True).start()
        return self.outcomes.get(timeout=PATIENCE_SECONDS)

    def make(self, call: str) -> None:
        self.threads.add(threading.get_ident())
        try:
            self.program.update(copy.deepcopy(self.data))
            sys.settrace(self.trace)
            result = eval(call, self.program)
            if isinstance(result, GeneratorType):
                list(result)
            has_failed = False
        except BaseException as exception:
            has_failed = not isinstance(exception, SystemExit)
        self.report(has_failed)

    def report(self, has_failed: bool) -> None:
        sys.settrace(None)
        self.outcomes.put(not has_failed and self.calls >= FEWEST_CALLS)

    def halt(self, has_failed: bool) -> NoReturn:
        """The thread waits for ever, because the program could catch an exception."""
        self.report(has_failed)
        while True:
            threading.Event().wait()

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        self.steps += 1
        if event == "call":
            self.depth += 1
            self.calls += frame.f_code.co_name in self.recursive
        elif event == "return":
            self.depth -= 1
        if self.depth > DEEPEST:
            self.halt(has_failed=True)
        if self.steps > MOST_STEPS:
            self.halt(has_failed=False)
        return self.trace

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if threading.get_ident() not in self.threads:
            return
        if event == "builtins.input" or event.startswith("_thread.start"):
            self.halt(has_failed=True)
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or (event.startswith(EFFECTS) and event not in HARMLESS):
            self.halt(has_failed=False)


def do_not_sleep(seconds: float) -> None:
    """A pause would only make the trial longer."""
