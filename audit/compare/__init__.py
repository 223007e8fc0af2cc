"""`audit compare`: what changed between two sides."""
