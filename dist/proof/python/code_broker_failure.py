"""Tells a failure that says something about the project from one that says something about the test."""

from __future__ import annotations

import ast
import dis
import errno
import os
import re
import socket
from types import ModuleType, TracebackType
from typing import Iterator

import pytest
from sitecustomize import JOB

TEST_CODE = {os.path.normpath(path) for path in [JOB["test"], *JOB["testCode"]]}
WRONG_ARGUMENTS = re.compile(r"([\w.<>]+)\(\) (?:got|takes|missing) ")
STAND_INS = {"Mock", "MagicMock", "AsyncMock", "NonCallableMock", "NonCallableMagicMock", "SimpleNamespace"}
UNREACHABLE = {errno.ECONNREFUSED, errno.ENETUNREACH, errno.EHOSTUNREACH}


def cause_of(error: BaseException, test: ModuleType) -> str:
    """`assertion`, `project`, `test` or `environment`."""
    while type(error).__name__.endswith("ExceptionGroup"):
        error = error.exceptions[0]
    if isinstance(error, (AssertionError, pytest.fail.Exception)):
        # pytest-timeout ends a test with `pytest.fail`.
        return "environment" if re.match(r"Timeout \(?>", str(error)) else "assertion"
    steps = list(steps_of(error.__traceback__))
    own = [step for step in steps if file_of(step).startswith(JOB["copy"])]
    if not steps or lacks_dependency(error) or lacks_service(error) or is_in_plugin(steps[-1]):
        return "environment"
    if all(file_of(step) in TEST_CODE for step in own) or is_unfit_stand_in(error, test):
        return "test"
    # A stand-in may raise on purpose, to see whether the project still copes.
    return "test" if file_of(own[-1]) in TEST_CODE and not is_raise(own[-1]) else "project"


def steps_of(step: TracebackType | None) -> Iterator[TracebackType]:
    """From the outermost call to where the error was raised."""
    while step:
        yield step
        step = step.tb_next


def file_of(step: TracebackType) -> str:
    """Where a step's code is. Code that is in no file has a name such as `<string>`."""
    name = step.tb_frame.f_code.co_filename
    return name if name.startswith("<") else os.path.abspath(name)


def is_raise(step: TracebackType) -> bool:
    """Whether a step stopped at a `raise` statement."""
    return dis.opname[step.tb_frame.f_code.co_code[step.tb_lasti]] == "RAISE_VARARGS"


def is_in_plugin(step: TracebackType) -> bool:
    """Plugins raise errors to keep a test from the database or the network."""
    return step.tb_frame.f_globals.get("__name__", "").startswith("pytest_") and JOB["copy"] not in file_of(step)


def lacks_dependency(error: BaseException) -> bool:
    """A package that is not installed here may well be installed where the project runs."""
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return False
    return not any(os.path.basename(path) == f"{error.name}.py" for path in JOB["absent"])


def lacks_service(error: BaseException | None) -> bool:
    """Whether an error began with a real connection that failed, and not with an outage that the test staged."""
    seen = []
    while error is not None and error not in seen:
        seen.append(error)
        failed = isinstance(error, socket.gaierror) or (isinstance(error, OSError) and error.errno in UNREACHABLE)
        steps = list(steps_of(error.__traceback__))
        if failed and steps and file_of(steps[-1]) not in TEST_CODE and not file_of(steps[-1]).endswith("mock.py"):
            return True
        error = error.__cause__ or error.__context__
    return False


def is_unfit_stand_in(error: BaseException, test: ModuleType) -> bool:
    """Whether the project used a mock, or one of the test's fakes, in a way that it does not provide for."""
    with open(test.__file__, "rb") as source:
        nodes = list(ast.walk(ast.parse(source.read())))
    classes = STAND_INS | {node.name for node in nodes if isinstance(node, ast.ClassDef)}
    functions = {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))}
    if isinstance(error, AttributeError):
        owner = re.match(r"(?:type object )?'?(?:types\.)?(\w+)", str(error))
        return bool(owner) and owner[1] in classes
    if not isinstance(error, TypeError):
        return False
    if callee := WRONG_ARGUMENTS.match(str(error)):
        return callee[1].split(".")[0] in {"<lambda>", *classes, *functions}
    return not classes.isdisjoint(re.findall(r"\w+", str(error)))
