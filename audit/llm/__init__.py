"""The gateway that every model call passes, and the models behind it."""
