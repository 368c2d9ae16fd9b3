"""Runs one test file under the project's own pytest settings, and writes down what became of each test."""

from __future__ import annotations

import json
import os
import re
from typing import Any, Iterator

import pytest
from code_broker_failure import cause_of
from sitecustomize import JOB

# Of a long failure, this many characters are kept from each end.
KEPT = 30_000
# The project's `addopts` stay, as they can name its settings and plugins. These are the ones that would move the
# tests to other processes, leave some out, repeat them, wait for a person, or fail the run for another reason.
OVERRIDES = {
    "numprocesses": 0,
    "dist": "no",
    "tx": [],
    "looponfail": False,
    "cov_source": [],
    "maxfail": 0,
    "stepwise": False,
    "keyword": "",
    "markexpr": "",
    "reruns": 0,
    "usepdb": False,
    "trace": False,
    "showlocals": False,
    "fulltrace": False,
}


def override(options: Any) -> None:
    """Applies the overrides of the plugins that are installed."""
    vars(options).update({name: value for name, value in OVERRIDES.items() if hasattr(options, name)})


def use_settings_of_manage_py(config: Any) -> None:
    """A Django project that tests with `manage.py` names its settings only there."""
    if hasattr(config.known_args_namespace, "ds") and os.path.isfile("manage.py"):
        with open("manage.py", encoding="utf-8", errors="replace") as script:
            named = re.search(r"""DJANGO_SETTINGS_MODULE["']\s*,\s*["']([\w.]+)""", script.read())
        if named and not config.getini("DJANGO_SETTINGS_MODULE"):
            os.environ.setdefault("DJANGO_SETTINGS_MODULE", named[1])


class Recorder:
    """The pytest plugin. Each method is the hook of its name."""

    def __init__(self) -> None:
        self.results: list[dict[str, str]] = []

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: Any) -> Iterator[None]:
        """Coverage and Django start this early."""
        override(early_config.known_args_namespace)
        use_settings_of_manage_py(early_config)
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: Any) -> Iterator[None]:
        """`addopts` can name other tests too, and the project may have its own word for a test."""
        override(config.option)
        config.args[:] = [JOB["test"]]
        config.addinivalue_line("python_functions", "test")
        yield

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        """Plugins add items that lint or type-check the file."""
        items[:] = [item for item in items if isinstance(item, pytest.Function)]

    def pytest_collectreport(self, report: Any) -> None:
        """A file that cannot be imported, or that skips itself."""
        if not report.passed:
            self.record(report, "skipped" if report.skipped else "uncollected")

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Iterator[None]:
        """One phase of a test, or one of its subtests."""
        report = (yield).get_result()
        if report.skipped or hasattr(report, "wasxfail"):
            self.record(report, "skipped")
        elif report.failed and call.when != "call":
            self.record(report, "fixture")
        elif report.failed:
            self.record(report, cause_of(call.excinfo.value, item.module) if call.excinfo else "test")
        elif call.when == "call":
            self.record(report, "passed")

    def record(self, report: Any, status: str) -> None:
        """Keeps one result."""
        text = report.longreprtext if report.failed else ""
        if len(text) > 2 * KEPT:
            text = f"{text[:KEPT]}...{text[-KEPT:]}"
        self.results.append({"name": report.nodeid, "status": status, "text": text})


def main() -> None:
    """Writes no results when pytest itself stopped early, since what it printed then says why."""
    recorder = Recorder()
    # Captured output would fill a file without bound. On the pipe it is counted.
    flags = ["--capture=no", "--tb=short", "--color=no", f"--basetemp={JOB['temp']}/pytest"]
    code = pytest.main([JOB["test"], *flags], plugins=[recorder])
    stopped = code not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)
    if not stopped or any(result["status"] == "uncollected" for result in recorder.results):
        with open(JOB["results"], "w", encoding="utf-8") as results:
            json.dump(recorder.results, results)


if __name__ == "__main__":
    main()
