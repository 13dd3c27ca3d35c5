"""Says where an exception comes from. `Cause`, in `src/program/recording/ending.rs`, lists them.

Only the syntax tree and the traceback are looked at, so comments and strings change nothing.
"""

from __future__ import annotations

import ast
import dis
import os
import sys
from types import TracebackType
from typing import Any

import ariane_versions as versions
from ariane_flow import name_of
from ariane_imports import imported_by
from ariane_names import fed_by, names_in
from ariane_stream import well_formed

LONGEST_MESSAGE = 300

CLOCK_MODULES = {"time", "timeit", "datetime"}
CLOCKS = CLOCK_MODULES | {"perf_counter", "monotonic", "process_time", "default_timer"}
CLOCKS |= {f"{clock}_ns" for clock in CLOCKS}
INPUTS = {"input", "stdin", "argv"}

OF_SURROUNDINGS = (OSError, EOFError, MemoryError, KeyboardInterrupt, UnicodeError)
# The exceptions that these modules define tell of a screen, a language or a process.
MODULES_OF_SURROUNDINGS = {"_tkinter", "turtle", "_curses", "pygame", "locale", "concurrent"}
# What these modules hold depends on the system.
MODULES_OF_SYSTEM = {"os", "signal", "ctypes", "resource"}


def message_of(exception: BaseException) -> str:
    try:
        message = exception.msg if isinstance(exception, SyntaxError) else exception
        return well_formed(str(message)[:LONGEST_MESSAGE])
    except Exception:
        # The program's own `__str__` has failed.
        return ""


def covers(node: ast.stmt | ast.expr, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or node.lineno)


def opens_standard_input(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call) or name_of(node.func) != "open" or not node.args:
        return False
    return isinstance(node.args[0], ast.Constant) and node.args[0].value == 0


class Failure:
    """An exception that nothing has caught."""

    def __init__(self, exception: BaseException, file: str, tree: ast.Module) -> None:
        self.exception = exception
        self.file = file
        self.tree = tree
        self.innermost: TracebackType | None = None
        # The innermost line of the program's own.
        self.line: int | None = None
        trace = exception.__traceback__
        while trace:
            self.innermost = trace
            if trace.tb_frame.f_code.co_filename == file:
                self.line = trace.tb_lineno
            trace = trace.tb_next
        if isinstance(exception, SyntaxError) and exception.filename == file:
            self.line = exception.lineno
        statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
        # The statement of that line, and those that it is nested in.
        self.statements = [node for node in statements if covers(node, self.line or 0)]

    def described(self, cause: object, call: int | None = None) -> dict[str, Any]:
        return {
            "kind": type(self.exception).__name__,
            "message": message_of(self.exception),
            "line": self.line,
            "call": call,
            "cause": cause,
        }

    def cause(self, is_in_call: bool, has_made_calls: bool) -> object:
        if isinstance(self.exception, RecursionError):
            return "program"
        if self.is_deliberate():
            return "deliberate"
        if self.is_of_recorder():
            return "recorder"
        of_version = self.cause_in_version()
        if of_version:
            return of_version
        if isinstance(self.exception, ImportError):
            return "missing_module"
        if self.is_of_clock():
            return "clock"
        if self.is_of_surroundings():
            return "surroundings"
        if self.is_of_input(is_in_call, has_made_calls):
            return "input"
        return "program"

    def cause_in_version(self) -> object:
        """The cause if it lies in Python's version, or None if every version would raise it."""
        if not message_of(self.exception):
            return None
        needed = versions.version_needed(self.exception, self.line, self.tree)
        if needed:
            return {"old_version": {"needed": needed, "used": f"3.{sys.version_info.minor}"}}
        if versions.is_python_2(self.exception, self.tree):
            return {"language": "python2"}
        if versions.needs_earlier_version(self.exception, self.tree):
            return "new_version"
        return None

    def innermost_file(self) -> str:
        return self.innermost.tb_frame.f_code.co_filename if self.innermost else ""

    def is_of_recorder(self) -> bool:
        """The recorder prints for the program, and what goes wrong there would go wrong anyway."""
        if self.innermost is None or self.innermost.tb_frame.f_code.co_name == "print":
            return False
        return self.innermost_file().startswith("<ariane_")

    def is_deliberate(self) -> bool:
        """Whether the exception comes from the program's `raise`, not from code on its line."""
        if self.innermost is None or self.innermost_file() != self.file:
            return False
        instruction = self.innermost.tb_frame.f_code.co_code[self.innermost.tb_lasti]
        kinds = {type(statement) for statement in self.statements}
        # An `assert` is the same instruction, and so is a `raise` of what is not an exception.
        is_assertion = ast.Assert in kinds and isinstance(self.exception, AssertionError)
        is_misused = message_of(self.exception) == "exceptions must derive from BaseException"
        is_raise = dis.opname[instruction] == "RAISE_VARARGS" and ast.Raise in kinds
        return is_raise and not is_assertion and not is_misused

    def expressions(self) -> list[ast.expr]:
        """The expressions of the failed statement. Of a block, only the first line counts."""
        found = []
        for statement in self.statements:
            is_block = hasattr(statement, "body")
            for child in ast.iter_child_nodes(statement):
                if isinstance(child, ast.expr) and (not is_block or covers(child, self.line or 0)):
                    found.append(child)
        return found

    def is_of_clock(self) -> bool:
        """The recorder slows a program down, and a coarse clock may measure no time at all."""
        if "Timeout" in type(self.exception).__name__:
            return True
        if not isinstance(self.exception, (AssertionError, ZeroDivisionError)):
            return False
        if not CLOCK_MODULES & imported_by(self.tree):
            return False
        conditions = [node.test for node in self.statements if isinstance(node, ast.If)]
        tested = [node.test for node in self.statements if isinstance(node, ast.Assert)]
        # An assertion's message may tell the time without testing it.
        names = names_in([*(tested or self.expressions()), *conditions])
        return bool(names & fed_by(CLOCKS, self.tree))

    def is_of_surroundings(self) -> bool:
        exception = self.exception
        # A handler that fails would not have run on a PC that has the file or the module.
        if isinstance(exception.__context__, (OSError, ImportError)):
            return True
        if type(exception).__module__.split(".")[0] in MODULES_OF_SURROUNDINGS:
            return True
        # The program has asked its turtle's window for something, and there is no window.
        if "NoWindow" in message_of(exception):
            return True
        if isinstance(exception, (AttributeError, NameError)):
            owners = {name.split(".")[0] for name in versions.missing_names(exception, self.tree)}
            is_of_system = isinstance(exception, AttributeError) and owners & MODULES_OF_SYSTEM
            return bool(is_of_system) or any(map(self.hides_own_module, owners))
        is_out_of_threads = message_of(exception) == "can't start new thread"
        return isinstance(exception, OF_SURROUNDINGS) or is_out_of_threads

    def hides_own_module(self, name: str) -> bool:
        """Whether an installed module has been imported in the place of a file of that name."""
        own = os.path.join(os.path.dirname(self.file), name + ".py")
        if name not in sys.modules or not os.path.isfile(own):
            return False
        imported = getattr(sys.modules[name], "__file__", None) or ""
        return not os.path.isfile(imported) or not os.path.samefile(own, imported)

    def is_of_input(self, is_in_call: bool, has_made_calls: bool) -> bool:
        """Whether an answer, or the lack of an argument, may not be what the program expects."""
        if not isinstance(self.exception, (ValueError, LookupError)):
            return False
        inputs = INPUTS | (
            {"open"} if any(map(opens_standard_input, ast.walk(self.tree))) else set()
        )
        names = names_in(self.expressions())
        if names & inputs:
            return True
        # Once the search has begun, nearly every variable stems from the input.
        is_reading = not has_made_calls or isinstance(self.exception, ValueError)
        return is_reading and not is_in_call and bool(names & fed_by(inputs, self.tree))
