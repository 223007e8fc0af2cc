"""Writes files so that a full disk or a crash never leaves a part in the place of a whole."""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4


def save_whole(files: Mapping[Path, bytes], *, private: bool = False) -> None:
    """No file is replaced until all are safely on disk, so those that go together stay together.

    A `private` file can be read by its owner alone.
    """
    with ExitStack() as leftovers:
        drafts = {}
        for file, content in files.items():
            if file.exists() and not file.is_file():  # such as /dev/stdout
                file.write_bytes(content)
                continue
            target = file.resolve()  # a link stays a link
            draft = drafts[target] = target.with_name(f".{uuid4().hex}.partial")
            leftovers.callback(draft.unlink, missing_ok=True)
            try:
                _write(draft, content, 0o600 if private else 0o666)
            except OSError as error:
                cause = f"{error.strerror}, so nothing was replaced"
                raise OSError(error.errno, cause, str(file)) from None
            if target.exists() and not private:
                shutil.copymode(target, draft)
        for target, draft in drafts.items():
            draft.replace(target)


def _write(file: Path, content: bytes, mode: int) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode)
    with file.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())  # some file systems only now find that they are full
