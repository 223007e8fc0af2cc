"""A maintainer's working copy, known by its content so that an edit is never missed."""

import hashlib
import shutil
from dataclasses import dataclass
from pathlib import Path

from audit.frameworks.installer import git

_NOT_SOURCE = {".git", ".venv", "venv", "__pycache__", "node_modules", "build", "dist"}


@dataclass(frozen=True)
class Checkout:
    root: Path
    files: tuple[Path, ...]
    digest: str
    commit: str | None
    edited: bool

    @classmethod
    def read(cls, root: Path) -> "Checkout":
        tracked = git(root, "ls-files", "-z", "--cached")
        if tracked:
            untracked = git(root, "ls-files", "-z", "--others", "--exclude-standard") or ""
            names = {Path(name) for name in (tracked + untracked).split("\0")}
        else:
            found = (path.relative_to(root) for path in root.rglob("*"))
            names = {name for name in found if _NOT_SOURCE.isdisjoint(name.parts)}
        files = tuple(sorted(name for name in names if (root / name).is_file()))
        digest = hashlib.sha256()
        for name in files:
            digest.update(bytes(name) + hashlib.sha256((root / name).read_bytes()).digest())
        commit = git(root, "rev-parse", "HEAD") if tracked else None
        edited = bool(git(root, "status", "--porcelain", "."))
        return cls(root, files, digest.hexdigest(), commit and commit.strip(), edited)

    @property
    def tag(self) -> str:
        if self.commit is None:
            return f"local.{self.digest[:7]}"
        return f"{self.commit[:7]}.edited.{self.digest[:7]}" if self.edited else self.commit[:7]

    def copy_to(self, folder: Path) -> None:
        """Builds run on a copy, which has no stale build folder and leaves the original clean."""
        for name in self.files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(self.root / name, folder / name)
