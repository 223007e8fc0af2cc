"""A program that unpacks PostgreSQL into the current folder, and serves an empty database there.

conda-forge's build only works where it was unpacked, and as root that must be somewhere that
another user can read. So the cache holds the packages, and each start unpacks them anew.
"""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import rattler

NOBODY = 65534
FOR_TERMINALS = {"ncurses", "readline", "libedit"}
"""Only the interactive clients need these, and their thousands of files are slow to remove."""
INITDB = ("--auth=trust", "--no-sync", "--encoding=UTF8", "--no-locale")
SETTINGS = (
    "--listen_addresses=",  # only a socket in a private folder, so there is no password to keep
    "--max_connections=400",  # a framework may keep a few for each trial
    "--fsync=off",
    "--synchronous_commit=off",
    "--full_page_writes=off",
    "--jit=off",
    "--dynamic_shared_memory_type=mmap",  # in the data folder, where a kill cannot strand it
    "--restart_after_crash=off",  # audit restarts it, and so knows which trials to try again
)


def main(downloaded: Path) -> None:
    home = Path.cwd()
    programs = home / "programs"
    records = [rattler.PrefixRecord.from_path(file) for file in downloaded.glob("*.json")]
    records = [record for record in records if record.name.normalized not in FOR_TERMINALS]
    copies = rattler.Config.from_toml("allow-hard-links = false")  # they may change owner
    asyncio.run(
        rattler.install([*records], programs, downloaded, show_progress=False, config=copies)
    )
    not_as_root = _leave_root(home)
    os.environ["PGDATA"] = str(home / "data")
    initdb = [str(programs / "bin/initdb"), *INITDB, "--username", os.environ["PGUSER"]]
    subprocess.run([*not_as_root, *initdb], stdout=subprocess.DEVNULL, check=True)
    postgres = [*not_as_root, str(programs / "bin/postgres"), "-k", str(home), *SETTINGS]
    os.execvp(postgres[0], postgres)


def _leave_root(home: Path) -> list[str]:
    """PostgreSQL refuses to run as root. Gives the words to put before its commands."""
    if os.geteuid() != 0:
        return []
    try:
        for path in (*home.rglob("*"), home):
            os.lchown(path, NOBODY, NOBODY)
    except OSError:
        return ["unshare", "--user"]  # we are root of a user namespace that has no other user
    home.parent.chmod(0o711)
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    return []


if __name__ == "__main__":
    main(Path(sys.argv[1]))
