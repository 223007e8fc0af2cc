"""The `# /// adapter` headers of adapter files, read without importing them."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

ADAPTERS = Path(str(files("audit.adapters")))
_HEADER = re.compile(r"^# /// adapter\s*$(.*?)^# ///\s*$", re.MULTILINE | re.DOTALL)


def read_header(file: Path) -> dict[str, Any]:
    """Empty if the file has none."""
    header = _HEADER.search(file.read_text(encoding="utf-8-sig", errors="replace"))
    return tomllib.loads(re.sub(r"(?m)^# ?", "", header[1])) if header else {}


@cache
def built_in_headers() -> dict[Path, dict[str, Any]]:
    return {file: header for file in sorted(ADAPTERS.glob("*.py")) if (header := read_header(file))}


@cache
def title_of(system: str) -> str:
    """How results name a system: by its built-in adapter's `title`, if there is one."""
    titles = {header["name"]: header.get("title") for header in built_in_headers().values()}
    return titles.get(system.lower()) or system
