"""Which remedy helps, and at what cost."""
