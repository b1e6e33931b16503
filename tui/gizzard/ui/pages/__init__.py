"""Whole screens. Each has a table of keys in `actions`, and a `do_` method for each."""
