"""Putting things into words, for messages and for the log."""
