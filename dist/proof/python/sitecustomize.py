"""Makes every Python process of one run import the copy under test, and lists the files that it runs.

Python imports this module at start-up, because its folder is first on PYTHONPATH. Without it an installed project
would be imported from the checkout or from site-packages, and the base's run would test the head.
"""

from __future__ import annotations

import importlib.util
import json
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, Sequence

with open(os.environ["CODE_BROKER_PROOF"], encoding="utf-8") as job_file:
    JOB = json.load(job_file)

HERE = os.path.dirname(__file__)
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
# The project's Python files that the checkout or the other side has, and this side does not.
ABSENT = {os.path.normpath(path) for path in JOB["absent"]}
listed: set[str] = set()


def is_installed(path: str) -> bool:
    """Whether a path is where installers put packages."""
    return "site-packages" in path or "dist-packages" in path


def in_copy(path: str) -> str | None:
    """For a path in the checkout, the same place in the copy."""
    real, checkout = os.path.realpath(path), os.path.join(JOB["checkout"], "")
    if not os.path.join(real, "").startswith(checkout):
        return None
    return os.path.normpath(os.path.join(JOB["copy"], real[len(checkout) :]))


class CopyFinder:
    """Asks the other finders, and takes from the copy whatever they find in the checkout."""

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: Any = None) -> ModuleSpec | None:
        """The import system's question."""
        others = [finder for finder in sys.meta_path[sys.meta_path.index(self) + 1 :] if hasattr(finder, "find_spec")]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec is None:
            return built_module(name, path or [])
        copied = spec.has_location and in_copy(spec.origin)
        if copied in ABSENT:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return importlib.util.spec_from_file_location(name, copied) if copied and os.path.isfile(copied) else spec


def built_module(name: str, path: Sequence[str]) -> ModuleSpec | None:
    """A part of the project that only its installed package has, such as a compiled extension."""
    *package, last = name.split(".")
    own = [os.path.join(folder, last) for folder in path if folder.startswith(JOB["copy"])]
    if not own or any({f"{stem}.py", os.path.join(stem, "__init__.py")} & ABSENT for stem in own):
        return None
    return PathFinder.find_spec(name, [os.path.join(entry, *package) for entry in sys.path if is_installed(entry)])


def put_copy_on_path() -> None:
    """The copy goes after the standard library, and before anything else that could have the project."""
    entries = []
    for entry in sys.path:
        copied = in_copy(entry)
        entries += [copied, entry] if copied and os.path.isdir(copied) else [entry]
    first = next((at for at, entry in enumerate(entries) if is_installed(entry)), len(entries))
    sys.path[:] = entries[:first] + JOB["roots"] + entries[first:]


def list_file(path: object) -> None:
    """Adds a file to those that the run has executed."""
    if not isinstance(path, str) or path in listed or path.startswith(("<", HERE)):
        return
    listed.add(path)
    if is_installed(path) or not path.startswith(STANDARD_LIBRARY):
        # Tests often replace `open`, and seldom these.
        descriptor = os.open(JOB["executed"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        os.write(descriptor, os.fsencode(os.path.realpath(path)) + b"\n")
        os.close(descriptor)


def on_audit_event(event: str, arguments: tuple[Any, ...]) -> None:
    """Python raises `exec` for each module and script, however it was loaded."""
    if event == "exec":
        list_file(getattr(arguments[0], "co_filename", None))


def run_hidden_sitecustomize() -> None:
    """Some Pythons finish their own set-up in a module of this name."""
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != HERE])
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


run_hidden_sitecustomize()
for module in list(sys.modules.values()):
    list_file(getattr(module, "__file__", None))
sys.addaudithook(on_audit_event)
put_copy_on_path()
sys.meta_path.insert(0, CopyFinder())
