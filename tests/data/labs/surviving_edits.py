"""Prints the small edits of a solution that its cases miss, though further calls catch them.

It reads a JSON object: the checker's folders, the solution, the further calls, and the questions.
"""

import json
import os
import sys

request = json.load(sys.stdin)
sys.path[:0] = request["folders"]
screen = sys.stdout

from ariane_attempts import Attempt
from ariane_cases import Question
from ariane_clock import Clock
from ariane_mending import Mender, edited_parts
from ariane_preparing import prepared
from ariane_solution import Solution

clock = Clock()
clock.install()
sys.stderr = sys.__stderr__
solution = Solution(request["solution"], clock.run)


def questions_of(source):
    task = {"source": source, "asked": request["asked"], "scrutiny": "cases_only"}
    return [Question.from_json(it) for it in prepared(task, clock)["cases"]]


own = questions_of(request["solution"])
further = questions_of(request["solution"] + request["more_calls"])
tried = 0
for question, harder in zip(own, further):
    # An edit that is only slower may pass a case once, and run out of time on it when tried again.
    known = {(it.arguments, it.globals) for it in question.cases}
    harder = harder._replace(cases=[it for it in harder.cases if (it.arguments, it.globals) not in known])
    part = solution.part([question.function])
    first, second = (Mender(Attempt(it, part, solution, clock)) for it in (question, harder))
    definition = [it for it in part.statements if it.function == question.function]
    for line, edited in edited_parts(part, definition):
        tried += 1
        if first.passes(edited) and not second.passes(edited):
            print("line", line, "is wrong on", second.cases[0].arguments, file=screen)
print(tried, "edits", file=screen, flush=True)
# The clock's timer is still running.
os._exit(0)
