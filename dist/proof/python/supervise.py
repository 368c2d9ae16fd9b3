"""Runs a command, and ends every process that it started: when it exits, or as soon as our input is closed.

The input closes when the time is up, and also when Code Broker itself is killed.
"""

from __future__ import annotations

import contextlib
import ctypes
import glob
import os
import signal
import subprocess
import sys
import threading

PR_SET_CHILD_SUBREAPER = 36


def end(command: subprocess.Popen[bytes]) -> None:
    """Kills the command with its process group."""
    if sys.platform == "win32":
        taskkill = os.path.join(os.environ["SYSTEMROOT"], "System32", "taskkill.exe")
        subprocess.run([taskkill, "/F", "/T", "/PID", str(command.pid)], capture_output=True, check=False)
        return
    with contextlib.suppress(OSError):
        os.killpg(command.pid, signal.SIGKILL)


def end_when_input_closes(command: subprocess.Popen[bytes]) -> None:
    """Nothing is ever written to the input."""
    os.read(0, 1)
    end(command)


def children() -> list[int]:
    """This process's own, on Linux. They include every orphan that descends from it."""
    found = []
    for path in glob.glob("/proc/[0-9]*/stat"):
        with contextlib.suppress(OSError, IndexError), open(path, "rb") as stat:
            if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(path.split("/")[2]))
    return found


def main() -> None:
    """A daemon leaves its process group, so on Linux this process adopts it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, start_new_session=True) as command:
        threading.Thread(target=end_when_input_closes, args=[command], daemon=True).start()
    end(command)
    while orphans := children():
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)


main()
