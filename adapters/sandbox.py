"""Runs commands that a model may steer, under bubblewrap.

They can write to one folder, read the system's programs, and connect to the trial's gateway.
Whatever is in that folder is the model's work, links and git hooks included: read it only by
running a command here.
"""

import asyncio
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

HOME = "/home/user"
PATH = "/usr/bin:/bin"
PORT = 8700
"""Where the gateway answers, on the sandbox's own loopback."""
MAX_OUTPUT_BYTES = 16 * 2**20

_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--cap-drop", "ALL"),
    *("--hostname", "sandbox", "--new-session", "--die-with-parent"),
    *("--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"),
)
# Not the whole of /usr or /etc: people keep their own work and settings there.
_SYSTEM = (
    *("/bin", "/lib", "/lib64", "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec"),
    *("/usr/share/git-core", "/etc/alternatives", "/etc/ld.so.cache"),
)
# A socket stays in the network that it was made in, whoever holds it. So the first process
# inside listens, hands the socket out to us, and becomes the command.
_LISTEN_THEN_RUN = f"""
import os, socket, sys
with socket.socket(fileno=int(sys.argv[1])) as out:
    with socket.create_server(("127.0.0.1", {PORT})) as listener:
        socket.send_fds(out, [b"."], [listener.fileno()])
os.execvp(sys.argv[2], sys.argv[2:])
"""


class CommandFailed(RuntimeError):
    """With what the command said of it."""


class Sandbox:
    """The folder, which is `HOME` inside, lasts until `remove`. No process outlives its command."""

    def __init__(
        self,
        gateway_url: str,
        env: Mapping[str, str] | None = None,
        read_only: Mapping[str, Path] | None = None,
    ) -> None:
        """`read_only` gives more of the machine's files, by the path that each has inside."""
        self._gateway = urlsplit(gateway_url)
        self.gateway_url = self._gateway._replace(netloc=f"127.0.0.1:{PORT}").geturl()
        self._env = {"HOME": HOME, "PATH": PATH, "LANG": "C.UTF-8", "TZ": "UTC", **(env or {})}
        self._folder = tempfile.mkdtemp(prefix="sandbox-")
        self._mounts = ["--bind", self._folder, HOME, "--chdir", HOME]
        for inside, outside in (read_only or {}).items():
            self._mounts += ["--ro-bind", str(outside), inside]

    async def run(
        self, *command: str, stdin: str = "", env: Mapping[str, str] | None = None
    ) -> str:
        """What the command printed."""
        ours, theirs = socket.socketpair()
        with ours, tempfile.TemporaryFile() as given:
            given.write(stdin.encode())
            given.seek(0)
            with theirs:
                process = await asyncio.create_subprocess_exec(
                    *_bubblewrap(self._mounts),
                    *(_python(), "-I", "-S", "-c", _LISTEN_THEN_RUN, str(theirs.fileno())),
                    *command,
                    stdin=given,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    pass_fds=[theirs.fileno()],
                    env={**self._env, **(env or {})},
                )
            try:
                async with self._relaying(ours):
                    output = await asyncio.gather(_read(process.stdout), _read(process.stderr))
                    code = await process.wait()
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.communicate()
        if max(map(len, output)) > MAX_OUTPUT_BYTES:
            raise CommandFailed(f"it printed over {MAX_OUTPUT_BYTES:,} bytes")
        printed, errors = (each.decode(errors="replace") for each in output)
        if code:
            raise CommandFailed(f"it ended with code {code}: {(errors or printed).strip()[-800:]}")
        return printed

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    @asynccontextmanager
    async def _relaying(self, inside: socket.socket) -> AsyncIterator[None]:
        _, listeners, *_ = await asyncio.to_thread(socket.recv_fds, inside, 1, 1)
        if not listeners:  # it never started, and its errors say why
            yield
            return
        server = await asyncio.start_server(self._relay, sock=socket.socket(fileno=listeners[0]))
        try:
            yield
        finally:
            server.close()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError):
            answers, asks = await asyncio.open_connection(
                self._gateway.hostname, self._gateway.port
            )
            await asyncio.gather(_copy(reader, asks), _copy(answers, writer))


def why_unavailable(programs: Sequence[str] = ()) -> str | None:
    """None if a sandbox starts on this machine, and has these programs."""
    if sys.platform != "linux":
        return "bubblewrap runs only on Linux"
    if not shutil.which("bwrap"):
        return "bubblewrap is not installed (apt install bubblewrap, or get it from conda-forge)"
    if missing := [name for name in programs if not shutil.which(name, path=PATH)]:
        return f"{missing[0]} is not installed in /usr/bin, where the sandbox looks for it"
    tried = subprocess.run(
        [*_bubblewrap(), _python(), "-I", "-S", "-c", "import socket"],
        env={},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    return (
        f"bubblewrap cannot start one here ({tried.stderr.strip()})" if tried.returncode else None
    )


def _bubblewrap(mounts: Sequence[str] = ()) -> list[str]:
    if not (bwrap := shutil.which("bwrap")):
        raise CommandFailed("bubblewrap is not installed")
    library = Path(sysconfig.get_path("stdlib")).resolve()
    python = (_python(), library, *library.parent.glob("libpython*"))
    shown = [part for path in (*_SYSTEM, *python) for part in ("--ro-bind-try", path, path)]
    hidden = [part for path in library.glob("site-packages") for part in ("--tmpfs", path)]
    return list(map(str, (bwrap, *_ISOLATION, *shown, *hidden, *mounts, "--")))


def _python() -> str:
    """The interpreter itself, outside any virtual environment."""
    return str(Path(sys._base_executable).resolve())  # type: ignore[attr-defined]


async def _read(stream: asyncio.StreamReader | None) -> bytearray:
    """To its end, keeping little more than the limit."""
    kept = bytearray()
    while stream and (chunk := await stream.read(2**16)):
        if len(kept) <= MAX_OUTPUT_BYTES:
            kept += chunk
    return kept


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer):
        while chunk := await reader.read(2**16):
            writer.write(chunk)
            await writer.drain()
