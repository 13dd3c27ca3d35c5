"""Makes Python's own process ready for a program."""

from __future__ import annotations

import os
import signal
import sys

from ariane_stream import Stream

# The recorder's own frames must not use up the depth that the program is allowed.
FRAMES_OF_RECORDER = 250


def guard_lifetime() -> None:
    """Ends the program and its children once Ariane closes standard input, or dies.

    A process of its own does it, because a thread could not run while the program holds the
    interpreter's lock. On Windows, Ariane uses a job object.
    """
    if sys.platform == "win32":
        return
    os.setsid()
    if os.fork() == 0:
        while os.read(0, 1):
            pass
        os.killpg(os.getpgrp(), signal.SIGKILL)


def take_streams() -> Stream:
    """Whatever the program starts must not write in the recording."""
    stream = Stream(os.dup(1))
    os.dup2(2, 1)
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=stream.close)
    return stream


def allow_for_recorder() -> None:
    set_limit = sys.setrecursionlimit
    get_limit = sys.getrecursionlimit

    def set_higher_limit(limit: int) -> None:
        set_limit(min(limit + FRAMES_OF_RECORDER, 2**31 - 1))

    set_higher_limit(get_limit())
    vars(sys)["setrecursionlimit"] = set_higher_limit
    vars(sys)["getrecursionlimit"] = lambda: get_limit() - FRAMES_OF_RECORDER
