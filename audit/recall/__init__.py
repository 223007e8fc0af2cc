"""What a search gives back, and what later turns do to a stored fact."""
