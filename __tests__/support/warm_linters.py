"""Spares the tests the loading of Pylint and Bandit, which is most of what a small review costs.

`.ci/test` puts this into the tests' own copy of the linters, and starts a server for each, which loads it once. A Python
that is started to run launcher.py then has a fresh fork of that server run it, with the same arguments, environment
and streams, and ends as the fork does. Without XDG_WARM_LINTERS nothing changes; the prefix gets it past `childEnv`.
"""

import marshal
import os
import signal
import socket
import sys

STREAMS = [0, 1, 2]


def address_of(linter):
    """The server's socket."""
    return os.path.join(os.environ["XDG_WARM_LINTERS"], linter)


def hand_over():
    """Runs as Python starts, and returns only if this process is to do its own work."""
    if not sys.argv[0].endswith("launcher.py") or not os.path.exists(address_of(sys.argv[1])):
        return
    server = socket.socket(socket.AF_UNIX)
    server.connect(address_of(sys.argv[1]))
    socket.send_fds(server, [marshal.dumps((sys.argv, os.getcwd(), dict(os.environ)))], STREAMS)
    code = int(server.recv(16) or 1)
    if code < 0:
        os.kill(os.getpid(), -code)
    os._exit(code)


def load(linter):
    """Only the linter itself. Code Broker's drivers are loaded by each fork, from where the launcher is."""
    if linter == "bandit":
        __import__("bandit.core.manager")
        return
    from astroid import MANAGER
    from pylint.lint import PyLinter

    MANAGER.bootstrap()
    MANAGER.bootstrap = lambda: None
    PyLinter().load_default_plugins()


def launch_for(client):
    """Runs the launcher in one more fork, so that this one can report how it ended."""
    request, streams, _, _ = socket.recv_fds(client, 1 << 16, len(STREAMS))
    sys.argv, folder, env = marshal.loads(request)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    if fork := os.fork():
        client.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(fork, 0)[1]))
        os._exit(0)
    for stream, number in zip(streams, STREAMS):
        os.dup2(stream, number)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with open(sys.argv[0], encoding="utf-8") as launcher:
        code = compile(launcher.read(), sys.argv[0], "exec")
    exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})
    sys.exit()


def serve(linter):
    """Until it is killed."""
    server = socket.create_server(address_of(linter), family=socket.AF_UNIX)
    load(linter)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        with server.accept()[0] as client:
            if not os.fork():
                server.close()
                launch_for(client)


if __name__ == "__main__":
    serve(sys.argv[1])
