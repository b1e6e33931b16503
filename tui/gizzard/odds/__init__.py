"""Exact forecasts, found by running the rules on every way the dice can fall."""
