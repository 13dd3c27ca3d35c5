"""What goes on beside the program's main thread: its windows, threads and processes."""

from __future__ import annotations

import atexit
import sys
import threading
import time
from typing import Any, Callable

from ariane_calls import CallRecorder
from ariane_imports import Amendment

# A window whose timers have made no recursive call for this long only runs a clock or an animation.
QUIET_SECONDS = 2.0


class Background:
    def __init__(self, recorder: CallRecorder, note_crash: Callable[[BaseException], None]) -> None:
        self.recorder = recorder
        self.note_crash = note_crash
        self.processes: list[Any] = []

    def amendments(self) -> dict[str, Amendment]:
        """What to change in these modules, if the program imports them."""
        return {
            "tkinter": self.amend_tkinter,
            "turtle": self.amend_turtle,
            "multiprocessing.process": self.amend_processes,
        }

    def watch_threads(self) -> None:
        report_unraisable = sys.unraisablehook

        def on_crash(report: Any) -> None:
            self.note_crash(report.exc_value)

        def on_unraisable(report: Any) -> None:
            # A thread that `_thread` has started reports here, as does a failed `__del__`.
            if "in thread started by" in (report.err_msg or ""):
                on_crash(report)
            else:
                report_unraisable(report)

        threading.excepthook = on_crash
        sys.unraisablehook = on_unraisable

    def amend_tkinter(self, tkinter: Any, load: Callable[[], None]) -> None:
        load()
        tkinter.Misc.mainloop = lambda widget, n=0: self.run_timers(widget.tk)
        tkinter.mainloop = lambda n=0: tkinter._default_root.mainloop()
        tkinter.Tk.report_callback_exception = lambda _, kind, error, trace: self.note_crash(error)

    def amend_turtle(self, turtle: Any, load: Callable[[], None]) -> None:
        # Most runs have no use for this module, and it takes some time to compile.
        from ariane_turtle import TurtleRecorder

        TurtleRecorder(self.recorder.stream, self.recorder.lock).amend(turtle, load)

    def amend_processes(self, module: Any, load: Callable[[], None]) -> None:
        load()
        start = module.BaseProcess.start

        def start_and_remember(process: Any) -> None:
            start(process)
            self.processes.append(process)

        module.BaseProcess.start = start_and_remember

    def run_timers(self, interpreter: Any) -> None:
        """Stands for `mainloop`, and returns once the window would only wait for its user."""
        calls = self.recorder.count
        last_active = time.monotonic()
        while True:
            try:
                interpreter.call("update")
                has_timers = bool(interpreter.call("after", "info"))
                interpreter.call("winfo", "exists", ".")
            except sys.modules["tkinter"].TclError:
                # The program has closed its window.
                return
            if self.recorder.open_calls or self.recorder.count > calls:
                calls = self.recorder.count
                last_active = time.monotonic()
            if not has_timers or time.monotonic() - last_active > QUIET_SECONDS:
                return
            time.sleep(0.001)

    def wait(self) -> None:
        """Does what Python does as it leaves: idle pools are closed, and busy threads finish."""
        vars(threading)["_shutdown"]()
        atexit._run_exitfuncs()

    def has_failed_process(self) -> bool:
        """`multiprocessing` gives status 1 to a process that ends with an exception."""
        return any(not process._closed and process.exitcode == 1 for process in self.processes)
