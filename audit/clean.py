"""`audit clean`."""

import shutil
from pathlib import Path

from audit.cache import cached_folders


def clean(*, dry_run: bool = False) -> dict[Path, int]:
    """Remove the cached environments, servers and converted models. Run folders are never touched.

    Returns the size in bytes of each folder that was, or would be, removed.
    """
    folders = list(cached_folders())
    sizes = {folder: sum(file.lstat().st_size for file in folder.rglob("*")) for folder in folders}
    if not dry_run:
        for folder in folders:
            # Renamed first, so that an interrupted removal leaves nothing that passes for whole.
            shutil.rmtree(folder.rename(f"{folder}.removed.partial"))
    return sizes
