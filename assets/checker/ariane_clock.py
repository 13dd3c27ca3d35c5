"""Runs a piece of a program with a limit on its time, and with no keyboard and no screen.

A thread interrupts the program, which works on every system. If the program cannot be interrupted,
the whole process ends, and Ariane starts it again with word of where that happened.
"""

from __future__ import annotations

import _thread
import faulthandler
import io
import os
import signal
import sys
import threading
import time
import traceback
from types import FrameType
from typing import Callable, TypeVar

Result = TypeVar("Result")

BETWEEN_LOOKS = 0.005
# How long a program may go on catching its interruptions.
GRACE_SECONDS = 2.0
# How long one operation, such as a huge power, may keep the watching thread from running.
LONGEST_OPERATION_SECONDS = 4.0
# How long a program may wait for something, beyond its limit on processor time.
LONGEST_WAIT_SECONDS = 30.0
# Jupyter's limit. A program's own is ignored, since each case starts afresh.
DEEPEST = 3000


class TooSlow(BaseException):
    """It is no `Exception`, so that most programs do not catch it."""


def interruptible(action: Callable[[], Result]) -> Result:
    """Only what runs under this frame is interrupted."""
    return action()


class Clock:
    def __init__(self) -> None:
        # In processor time, and on the wall's clock.
        self.deadline = self.latest = float("inf")
        self.pause = time.sleep
        self.longest_operation = LONGEST_OPERATION_SECONDS
        self.nowhere = open(os.devnull, "w")
        self.screen = io.StringIO()

    def install(self) -> None:
        signal.signal(signal.SIGINT, self.interrupt)
        if sys.platform != "win32":
            # A true signal also interrupts the long arithmetic that keeps the thread from running.
            signal.signal(signal.SIGPROF, self.interrupt)
            signal.setitimer(signal.ITIMER_PROF, BETWEEN_LOOKS, BETWEEN_LOOKS)
        sys.stderr = self.nowhere
        threading.Thread(target=self.watch, daemon=True).start()
        sys.setrecursionlimit(DEEPEST)
        vars(sys)["setrecursionlimit"] = lambda _limit: None
        vars(time)["sleep"] = lambda _seconds: None

    def lateness(self) -> float:
        return max(time.process_time() - self.deadline, time.monotonic() - self.latest)

    def put_off_the_end(self) -> None:
        """`faulthandler` has a timer that runs even while Python cannot."""
        faulthandler.dump_traceback_later(self.longest_operation, file=self.nowhere, exit=True)

    def watch(self) -> None:
        next_renewal = 0.0
        while True:
            if time.monotonic() > next_renewal:
                next_renewal = time.monotonic() + 1
                self.put_off_the_end()
            self.pause(BETWEEN_LOOKS)
            lateness = self.lateness()
            if lateness > GRACE_SECONDS:
                os._exit(1)
            if lateness > 0:
                _thread.interrupt_main()

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        frames = (it for it, _ in traceback.walk_stack(frame))
        if self.lateness() > 0 and any(it.f_code is interruptible.__code__ for it in frames):
            raise TooSlow

    def run(self, action: Callable[[], Result], seconds: float) -> Result:
        """Raises `TooSlow` after that much processor time. What is printed goes to `screen`."""
        sys.stdin = io.StringIO()
        sys.stdout = self.screen = io.StringIO()
        before = self.longest_operation
        self.longest_operation = max(seconds, LONGEST_OPERATION_SECONDS)
        if self.longest_operation > before:
            self.put_off_the_end()
        self.deadline = time.process_time() + seconds
        self.latest = time.monotonic() + seconds + LONGEST_WAIT_SECONDS
        try:
            result = interruptible(action)
            if self.lateness() > 0:
                raise TooSlow
            return result
        finally:
            self.deadline = self.latest = float("inf")

    def printed(self) -> str:
        return "" if self.screen.closed else self.screen.getvalue()
