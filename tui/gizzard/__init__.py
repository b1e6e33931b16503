"""A terminal tracker for tabletop hunger and reptile body heat."""

__version__ = "3.1.0"
