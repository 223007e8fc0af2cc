"""The evidence that a run leaves. docs/run-folder.md describes the format."""
