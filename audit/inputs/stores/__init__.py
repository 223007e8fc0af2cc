"""Memory stores, recognised by their content. Each format is a module with `fits` and `notes`."""

from audit.inputs.stores.note import Note
from audit.inputs.stores.store import Store, read_store

__all__ = ["Note", "Store", "read_store"]
