"""Rates, intervals and comparisons over scored trials."""
