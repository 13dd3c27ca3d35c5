"""What a program imports, and where it is looked for."""

from __future__ import annotations

import ast
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, Callable

# A Python that lacks numpy lacks all of these.
NEED_NUMPY = {"numpy", "matplotlib", "pylab", "scipy", "pandas"}

# It is given a module, and the function that runs that module's code.
Amendment = Callable[[Any, Callable[[], None]], None]


class LibraryFirst:
    """Looks for a module among those that are installed, before the program's folder.

    A neighbour's random.py then hides nothing, and `sys.path[0]` is still that folder.
    """

    def __init__(self, folder: str, amendments: dict[str, Amendment]) -> None:
        self.folder = folder
        self.amendments = amendments

    def install(self) -> None:
        sys.path.insert(0, self.folder)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if path is None:
            path = [entry for entry in sys.path if os.path.abspath(entry) != self.folder]
        spec = PathFinder.find_spec(name, path, target)
        # A folder without __init__.py gives way to any true module.
        if spec is None or spec.origin is None:
            return None
        if name in self.amendments and hasattr(spec.loader, "exec_module"):
            self.amend_as_loaded(name, spec.loader)
        return spec

    def amend_as_loaded(self, name: str, loader: Any) -> None:
        execute = loader.exec_module

        def execute_and_amend(module: Any) -> None:
            if module.__name__ == name:
                self.amendments[name](module, lambda: execute(module))
            else:
                execute(module)

        loader.exec_module = execute_and_amend


def imported_by(tree: ast.Module) -> set[str]:
    """The dotted names in the program's `import` statements, which may or may not be modules."""
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
            names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names


def needs_numpy(tree: ast.Module, folder: str) -> bool:
    """Whether the program imports numpy, by itself or through the modules of its folder."""
    seen: set[str] = set()
    waiting = imported_by(tree)
    while waiting:
        name = waiting.pop()
        seen.add(name)
        parts = name.split(".")
        if parts[0] in NEED_NUMPY:
            return True
        stem = os.path.join(folder, *parts)
        for path in (stem + ".py", os.path.join(stem, "__init__.py")):
            try:
                with open(path, "rb") as file:
                    waiting |= imported_by(ast.parse(file.read())) - seen
            except (OSError, SyntaxError, ValueError):
                # The module is not one of the folder's, or its import will fail and tell why.
                continue
    return False
