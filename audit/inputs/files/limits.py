"""How much a file may hold. Each limit is far above real use."""

MEGABYTE = 2**20

MAX_FILE_BYTES = 256 * MEGABYTE
MAX_YAML_BYTES = 8 * MEGABYTE
MAX_TEXT_CHARACTERS = 100_000
"""One note or statement."""
MAX_NAME_CHARACTERS = 1_000
"""An id, a witness, a date or any other short field."""
