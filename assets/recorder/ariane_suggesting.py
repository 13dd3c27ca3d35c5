"""Finds a call that can be typed as it is, for a file that never calls its recursive function."""

from __future__ import annotations

import ast
import itertools
import queue
import sys
from typing import Any, Iterator, NamedTuple

from ariane_arguments import Guesser
from ariane_names import names_in
from ariane_trials import Trials

MOST_ENTRIES = 6
MOST_TRIALS_OF_AN_ENTRY = 40
MOST_COMBINATIONS = 5000
# A trial of a program that imports one of these would draw in a window.
TOOLKITS = {"tkinter", "pygame"}


class Entry(NamedTuple):
    """A function that can be called from the top level of the file."""

    function: ast.FunctionDef
    # The class, for a method.
    owner: ast.ClassDef | None


def suggested_call(tree: ast.Module, program: dict[str, Any], wanted: str | None) -> str | None:
    """The first guess that is seen to recur, if any."""
    if TOOLKITS.intersection(sys.modules):
        return None
    reach = reach_of_functions(tree)
    recursive = {wanted} if wanted else {name for name in reach if name in reach[name]}
    data = {name: value for name, value in program.items() if is_data(name, value)}
    guesser = Guesser(tree, data)
    entries = entries_to(recursive, reach, tree, program)[:MOST_ENTRIES]
    calls = [call for entry in entries for call in calls_of(entry, guesser)]
    trials = Trials(program, list(data), recursive)
    trials.isolate()
    try:
        return next(filter(trials.recurs, calls), None)
    except queue.Empty:
        return None


def is_data(name: str, value: object) -> bool:
    kind = type(value)
    is_plain = kind in (int, str, list, tuple, dict, set) or kind.__name__ == "ndarray"
    is_instance = kind.__module__ == "__main__"
    return (is_plain or is_instance) and not name.startswith("_")


def reach_of_functions(tree: ast.Module) -> dict[str, set[str]]:
    """For the name of each function, those of the functions that a call of it may lead to."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    reach: dict[str, set[str]] = {function.name: set() for function in functions}
    for function in functions:
        reach[function.name] |= names_in(function.body) & reach.keys()
    for between in reach:
        for reached in reach.values():
            if between in reached:
                reached |= reach[between]
    return reach


def entries_to(
    recursive: set[str], reach: dict[str, set[str]], tree: ast.Module, program: dict[str, Any]
) -> list[Entry]:
    """The entries that lead to a recursive function, the outermost first."""
    entries = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name in program:
            entries.append(Entry(node, None))
        elif isinstance(node, ast.ClassDef) and node.name in program:
            entries += [Entry(it, node) for it in node.body if isinstance(it, ast.FunctionDef)]

    def leads_there(entry: Entry) -> bool:
        name = entry.function.name
        is_hidden = entry.owner is not None and name.startswith("__") and name != "__init__"
        return not is_hidden and bool(recursive & {name, *reach[name]})

    def rank(entry: Entry) -> tuple[bool, int]:
        name = entry.function.name
        return name.startswith("_"), -len({name, *reach[name]})

    return sorted(filter(leads_there, entries), key=rank)


def calls_of(entry: Entry, guesser: Guesser) -> Iterator[str]:
    function, owner = entry
    is_static = "staticmethod" in names_in(function.decorator_list)
    is_on_class = is_static or "classmethod" in names_in(function.decorator_list)
    own = argument_lists(function, guesser, has_self=owner is not None and not is_static)
    calls = (f"{function.name}({arguments})" for arguments in own)
    if owner is not None and function.name == "__init__":
        calls = (f"{owner.name}({arguments})" for arguments in own)
    elif owner is not None:
        receivers = [owner.name] if is_on_class else instances_of(owner, guesser)
        pairs = likeliest_first([receivers, list(calls)])
        calls = (".".join(pair) for pair in pairs)
    return itertools.islice(calls, MOST_TRIALS_OF_AN_ENTRY)


def instances_of(owner: ast.ClassDef, guesser: Guesser) -> list[str]:
    """Expressions for an instance of the class. The file's own instances come first."""
    variables = guesser.variables.items()
    instances = [name for name, value in variables if type(value).__name__ == owner.name]
    for node in owner.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            return instances + list(calls_of(Entry(node, owner), guesser))
    # A dataclass takes its fields.
    fields = [it.target for it in owner.body if isinstance(it, ast.AnnAssign) and not it.value]
    names = [field.id for field in fields if isinstance(field, ast.Name)]
    choices = likeliest_first(guesser.guesses(owner, names))
    return instances + [f"{owner.name}({', '.join(values)})" for values in choices]


def argument_lists(function: ast.FunctionDef, guesser: Guesser, has_self: bool) -> list[str]:
    """A parameter that has a default value keeps it."""
    declared = function.args
    positional = [parameter.arg for parameter in (*declared.posonlyargs, *declared.args)]
    required = positional[int(has_self) : len(positional) - len(declared.defaults)]
    by_keyword = zip(declared.kwonlyargs, declared.kw_defaults)
    keywords = [parameter.arg for parameter, default in by_keyword if default is None]
    prefixes = [""] * len(required) + [f"{keyword}=" for keyword in keywords]
    return [
        ", ".join(prefix + value for prefix, value in zip(prefixes, values))
        for values in likeliest_first(guesser.guesses(function, required + keywords))
    ]


def likeliest_first(guesses: list[list[str]]) -> list[list[str]]:
    """The ways to take one guess of each list, by the sum of their ranks."""
    all_ranks = itertools.product(*(range(len(guess)) for guess in guesses))
    best = sorted(itertools.islice(all_ranks, MOST_COMBINATIONS), key=sum)
    return [
        [guess[rank] for guess, rank in zip(guesses, ranks)]
        for ranks in best[:MOST_TRIALS_OF_AN_ENTRY]
    ]
