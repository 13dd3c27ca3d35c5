"""What Ariane gives to `python -c`. The other modules come on standard input, with the request."""

import os
import sys

# A student's own json.py or token.py must not be taken for the standard library's.
sys.path[:] = [folder for folder in sys.path if os.path.abspath(folder) != os.getcwd()]


def start() -> None:
    import importlib.util
    import json
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

    request = json.loads(sys.stdin.buffer.readline())
    sources = request.pop("modules")

    class Importer:
        def find_spec(self, name: str, *_: object) -> "ModuleSpec | None":
            loader: Any = self
            return importlib.util.spec_from_loader(name, loader) if name in sources else None

        def create_module(self, _: ModuleSpec) -> None:
            """Returns None, so that Python makes an ordinary module."""

        def exec_module(self, module: ModuleType) -> None:
            name = module.__name__
            exec(compile(sources[name], f"<{name}>", "exec"), vars(module))

    sys.meta_path.insert(0, Importer())
    importlib.import_module(request["main"]).run(request)


start()
