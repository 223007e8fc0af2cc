"""A program that keeps servers from outliving audit, even one ended by `kill -9`.

It reads one line of JSON, a list of `subprocess.Popen` keywords, and starts each. When its input
closes or one of them ends, it closes its output, ends them all and removes their folder.
"""

import contextlib
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable

EXIT_SECONDS = 3


def _run_until_one_ends(servers: list[subprocess.Popen[bytes]]) -> None:
    for keywords in json.loads(sys.stdin.readline() or "[]"):
        servers.append(subprocess.Popen(**keywords, stdin=subprocess.DEVNULL, stdout=sys.stderr))
    ended = threading.Event()

    def watch(wait: Callable[[], object]) -> None:
        wait()
        ended.set()

    for wait in (sys.stdin.read, *(server.wait for server in servers)):
        threading.Thread(target=watch, args=[wait], daemon=True).start()
    ended.wait()


def main(folder: str) -> None:
    # SIGQUIT is PostgreSQL's quickest clean stop, and would make the others dump core.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGQUIT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    servers: list[subprocess.Popen[bytes]] = []
    try:
        _run_until_one_ends(servers)
    except OSError as error:
        print(error, file=sys.stderr, flush=True)
    finally:
        os.close(sys.stdout.fileno())
        os.killpg(os.getpid(), signal.SIGQUIT)
        for server in servers:
            with contextlib.suppress(subprocess.TimeoutExpired):
                server.wait(EXIT_SECONDS)
        shutil.rmtree(folder, ignore_errors=True)
        os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    main(sys.argv[1])
