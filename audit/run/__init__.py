"""`audit run` and `audit doctor`: scenarios through a framework, into a run folder."""
