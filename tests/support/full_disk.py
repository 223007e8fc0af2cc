"""Runs `audit` on a pretend disk that fills up: python full_disk.py FOLDER BYTES ARGUMENTS..."""

import errno
import io
import os
import sys
from pathlib import Path

from audit.cli.main import main

folder, room = Path(sys.argv[1]), int(sys.argv[2])
real_open = io.open


class Filling(io.FileIO):
    def write(self, data):
        global room
        if room <= 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(self.name))
        written = super().write(data[:room])
        room -= written
        return written


def filling_open(file, mode="r", buffering=-1, encoding=None, *rest, **options):
    if isinstance(file, int) or Path(file).parent != folder or mode[0] not in "aw":
        return real_open(file, mode, buffering, encoding, *rest, **options)
    buffered = io.BufferedWriter(Filling(file, mode[0]))
    return buffered if "b" in mode else io.TextIOWrapper(buffered, encoding)


io.open = filling_open
main(sys.argv[3:], prog_name="audit")
