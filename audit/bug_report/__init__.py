"""Drafts a bug report for a framework's maintainers: an issue, and a script that shows the loss."""
