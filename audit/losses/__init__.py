"""One file for each way in which a note can fail the user's words."""
