"""Model files from Hugging Face, which need the network only once."""

import logging
from pathlib import Path

from audit.errors import AuditError

log = logging.getLogger("audit")


def is_downloaded(repository: str, name: str) -> bool:
    from huggingface_hub import try_to_load_from_cache

    return isinstance(try_to_load_from_cache(repository, name), str)


def model_file(repository: str, name: str, size: str | None = None) -> Path:
    from huggingface_hub import hf_hub_download

    offline = is_downloaded(repository, name)
    if size and not offline:
        log.info(f"Downloading {repository} ({size}, once).")
    try:
        return Path(hf_hub_download(repository, name, local_files_only=offline))
    except Exception as error:  # its HTTP client's errors share no base class with its own
        raise _failed(repository, error) from None


def model_folder(repository: str, patterns: list[str], size: str) -> Path:
    from huggingface_hub import snapshot_download

    log.info(f"Fetching {repository} ({size}, once).")
    try:
        return Path(snapshot_download(repository, allow_patterns=patterns))
    except Exception as error:
        raise _failed(repository, error) from None


def _failed(repository: str, error: Exception) -> AuditError:
    return AuditError(f"Could not download {repository} from Hugging Face: {error}")
