"""Starts many `audit` commands cheaply, each a real process, forked from one that is warm."""

import gc
import json
import os
import runpy
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import psutil

FULL_DISK = Path(__file__).with_name("full_disk.py")


class Forker(subprocess.Popen):
    """A context manager that runs one command at a time."""

    def __init__(self, environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        super().__init__([sys.executable, "-P", __file__], env=os.environ | environment, **pipes)

    def start(self, arguments, output, full_disk=()):
        """`full_disk` is a folder, and how many bytes it will take."""
        order = [str(output), list(map(str, full_disk)), list(map(str, arguments))]
        print(json.dumps(order), file=self.stdin, flush=True)
        return psutil.Process(int(self.stdout.readline()))

    def exit_code(self):
        print(file=self.stdin, flush=True)
        return int(self.stdout.readline())


def serve():
    import genai_prices  # noqa: F401

    import audit.run.api
    import audit.run.summary_view  # noqa: F401
    from audit.cli.main import main
    from audit.run_folder.replay import RECORDINGS

    with redirect_stdout(sys.stderr):  # loads all that the table at the end of a run needs
        main(["table", str(RECORDINGS / "mem0")], standalone_mode=False)
    gc.freeze()
    while order := sys.stdin.readline():
        output, full_disk, arguments = json.loads(order)
        if not (child := os.fork()):
            os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
            os.dup2(1, 2)
            sys.argv[1:] = [*full_disk, *arguments]
            return runpy.run_path(str(FULL_DISK)) if full_disk else main(prog_name="audit")
        print(child, flush=True)
        if not sys.stdin.readline():  # the test has failed, or is gone
            psutil.Process(child).kill()
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    return None


if __name__ == "__main__":
    serve()
