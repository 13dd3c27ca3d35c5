"""Does the tasks of a lab, and writes what `src/lab/running.rs` reads."""

from __future__ import annotations

import os
import sys
import warnings
from typing import Any

import ariane_process as process
from ariane_cases import Question
from ariane_clock import Clock
from ariane_imports import LibraryFirst, needs_numpy
from ariane_solution import Solution
from ariane_statements import File
from ariane_stream import Stream
from ariane_turtle import load_without_window


def prepare(request: dict[str, Any], stream: Stream, clock: Clock) -> None:
    # A student's check has no use for these modules, and they take some time to compile.
    from ariane_outline import Refusal
    from ariane_preparing import prepared

    try:
        stream.send_value({"prepared": prepared(request, clock)})
    except Refusal as refusal:
        stream.send_value({"refused": refusal.reason})


def check(request: dict[str, Any], stream: Stream, clock: Clock, file: File) -> None:
    from ariane_findings import Findings
    from ariane_verdicts import Examination, Journal

    questions = [Question.from_json(it) for it in request["cases"]]
    solution = Solution(request["solution"], clock.run) if request["solution"] else None
    journal = Journal(stream, request["fatal"])
    findings = Findings(Examination(file, questions, solution, clock, journal))
    for question in questions:
        finding = {
            "function": question.function,
            "verdict": findings.verdict(question),
            "note": findings.note(question),
        }
        stream.send_value({"finding": finding})
    if not request["wants_hints"] or not findings.faults:
        return

    from ariane_descent import Descent
    from ariane_failures import failure_of
    from ariane_mending import Mender

    for function, trial in findings.faults.items():
        assert trial.mismatch is not None
        if solution and journal.may_begin(f"first wrong call of {function}"):
            if wrong := Descent(trial.attempt, solution).first_wrong_call(trial.mismatch):
                call = {
                    "rank": wrong.rank,
                    "failure": failure_of(wrong.mismatch, trial.attempt),
                }
                stream.send_value({"first_wrong": [function, call]})
        if journal.may_begin(f"line to mend in {function}"):
            names = [it.function for it in questions]
            if line := Mender(trial.attempt).line_to_mend(trial.mismatch, names):
                stream.send_value({"mend": [function, line]})


def run(request: dict[str, Any]) -> None:
    process.guard_lifetime()
    stream = process.take_streams()
    # Python may have printed something as it started, with no end of line.
    stream.send("")
    warnings.simplefilter("ignore")
    file = File(request["source"], request["file"])
    if request["leaves_numpy_to_another"]:
        has_arrays = any("array(" in str(it) for it in request.get("cases", []))
        trees = [file.tree, File(request.get("solution") or "", "").tree]
        if has_arrays or any(needs_numpy(tree, os.getcwd()) for tree in trees):
            stream.send_value("needs_numpy")
            return
    LibraryFirst(os.getcwd(), {"turtle": load_without_window}).install()
    # Python refuses to write a long number, such as the factorial of 2000.
    getattr(sys, "set_int_max_str_digits", lambda _digits: None)(0)
    clock = Clock()
    clock.install()
    try:
        if request["task"] == "prepare":
            prepare(request, stream, clock)
        else:
            check(request, stream, clock, file)
        stream.send_value("done")
    except Exception as error:
        # Without this line, Ariane would blame the end of the process on the program.
        stream.send_value({"failed": f"{type(error).__name__}: {error}"})
    # A thread that the program has started must not keep the process alive.
    os._exit(0)
