"""The HTML report: one file that needs nothing else. It lays figures out, and computes none."""
