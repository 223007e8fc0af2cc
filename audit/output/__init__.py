"""Results as text for a terminal, a document or a program."""
