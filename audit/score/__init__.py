"""`audit score` and `audit show`: a verdict for each trial."""
