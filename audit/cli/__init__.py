"""One small file per command, each a thin call into the Python API."""
