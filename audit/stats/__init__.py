"""Rates, intervals, paired tests and gates over scored trials."""
