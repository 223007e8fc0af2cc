"""One cached virtual environment for each version of a framework."""

import hashlib
import json
import logging
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from packaging.utils import canonicalize_name

from audit.cache import cache_root, cached
from audit.errors import AuditError
from audit.frameworks.adapter import Adapter
from audit.frameworks.checkout import Checkout
from audit.frameworks.installer import InstallError, find_python, look_up, uv
from audit.frameworks.spec import SystemSpec, unknown_version

log = logging.getLogger("audit")

# Not resolved as of the framework's release: before 3, it moved the monotonic clock too.
TIME_MACHINE = "time-machine~=3.2"


@dataclass(frozen=True)
class Environment:
    python: Path
    dependencies: dict[str, str]
    version: str = ""
    """The release, with `+` and a tag for code that is not a release."""
    commit: str | None = None

    @property
    def python_version(self) -> str:
        if self.python == Path(sys.executable):
            return platform.python_version()
        ask = "import platform; print(platform.python_version())"
        return subprocess.check_output([self.python, "-I", "-S", "-c", ask], text=True).strip()


def prepare_environment(spec: SystemSpec) -> Environment:
    """Build it if it is not cached. For a numbered release, that is the only use of the network."""
    try:
        match spec.origin:
            case "none":
                return _without_framework(spec.adapter)
            case "release":
                return _of_release(spec.adapter, spec.location)
            case "latest":
                latest = look_up(str(spec.adapter.package), find_python(spec.adapter.python))
                return _of_release(spec.adapter, latest["version"])
            case "checkout":
                return _of_checkout(spec.adapter, Checkout.read(Path(spec.location)))
            case "git":
                return _of_repository(spec.adapter, spec.location)
    except InstallError as error:
        raise AuditError(f"Could not install {spec}:\n{error}") from None


def is_built(spec: SystemSpec) -> bool:
    """As far as can be told without the network."""
    if spec.origin == "none":
        return True
    return any(
        cache_root().glob(f"environments/{spec.adapter.name}-{spec.release}-*/packages.json")
    )


def _without_framework(adapter: Adapter) -> Environment:
    if not _companions(adapter) and find_python(adapter.python) == sys.executable:
        return Environment(Path(sys.executable), {})
    return _environment(adapter, "own", list)


def _of_release(adapter: Adapter, version: str) -> Environment:
    adapter.require_support_for(version)

    def arguments(grace: timedelta) -> list[str]:
        try:
            release = look_up(f"{adapter.package}=={version}", find_python(adapter.python))
        except InstallError as error:
            if "no version of" in " ".join(str(error).split()):
                raise unknown_version(adapter, version) from None
            raise
        artefacts = [*release.get("wheels", []), release.get("sdist", {})]
        uploads = [artefact["upload-time"] for artefact in artefacts if "upload-time" in artefact]
        as_of = [f"--exclude-newer={(max(uploads) + grace).isoformat()}"] if uploads else []
        return [f"{_with_extras(adapter)}=={version}", *as_of]

    # Old releases break on today's dependencies, so resolve as of the day after the release.
    try:
        return _environment(adapter, version, lambda: arguments(timedelta(days=1)))
    except InstallError as error:
        if "exclude-newer" not in str(error):
            raise
    # It needs a dependency that reached the index after it did, as Graphiti 0.31.2 does.
    return _environment(adapter, version, lambda: arguments(timedelta(days=30)))


def _of_checkout(adapter: Adapter, checkout: Checkout) -> Environment:
    with tempfile.TemporaryDirectory() as copy:

        def arguments() -> list[str]:
            checkout.copy_to(Path(copy))
            return [f"{_with_extras(adapter)} @ {Path(copy).as_uri()}"]

        name = f"checkout-{checkout.digest[:12]}"
        return _environment(adapter, name, arguments, checkout.tag, checkout.commit)


def _of_repository(adapter: Adapter, url: str) -> Environment:
    commit = look_up(f"{adapter.package} @ {url}", find_python(adapter.python))["vcs"]["commit-id"]
    address, hash_sign, subdirectory = url.partition("#")
    scheme, _, host, path = address.split("/", 3)
    pinned = f"{scheme}//{host}/{path.partition('@')[0]}@{commit}{hash_sign}{subdirectory}"
    requirement = f"{_with_extras(adapter)} @ {pinned}"
    return _environment(adapter, f"git-{commit[:12]}", lambda: [requirement], commit[:7], commit)


def _environment(
    adapter: Adapter,
    name: str,
    install_arguments: Callable[[], list[str]],
    tag: str | None = None,
    commit: str | None = None,
) -> Environment:
    python = find_python(adapter.python)

    def build(folder: Path) -> None:
        arguments = [*install_arguments(), *adapter.requires]
        size = f": about {adapter.disk_mb} MB" if adapter.disk_mb else ""
        title = f"{adapter.name} {name}" if adapter.package else adapter.name
        log.info(f"Installing {title} in an environment of its own{size} (once).")
        uv("venv", "--relocatable", "--python", python, folder)
        if arguments:
            uv("pip", "install", "--python", folder, *arguments)
        if adapter.clock == "system":
            uv("pip", "install", "--python", folder, TIME_MACHINE)
        listing = uv("pip", "list", "--python", folder, "--format=json")
        (folder / "packages.json").write_text(listing)

    base = sys.base_prefix if python == sys.executable else python
    recipe = (_with_extras(adapter), _companions(adapter), base, platform.machine())
    recipe_hash = hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]
    folder = cached("environments", f"{adapter.name}-{name}-{recipe_hash}", build)
    packages = json.loads((folder / "packages.json").read_bytes())
    installed = {str(canonicalize_name(each["name"])): each["version"] for each in packages}
    version = installed[canonicalize_name(adapter.package)] if adapter.package else ""
    version = f"{version}+{tag}" if tag else version
    return Environment(folder / "bin" / "python", installed, version, commit)


def _with_extras(adapter: Adapter) -> str:
    return (
        f"{adapter.package}[{','.join(adapter.extras)}]" if adapter.extras else str(adapter.package)
    )


def _companions(adapter: Adapter) -> list[str]:
    return sorted({*adapter.requires, *([TIME_MACHINE] if adapter.clock == "system" else [])})
