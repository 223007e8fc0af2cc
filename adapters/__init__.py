"""Code that runs inside a framework's own environment, and imports nothing from `audit`."""
