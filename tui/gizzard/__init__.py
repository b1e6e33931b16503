"""A terminal tracker for tabletop hunger and reptile body heat."""

__version__ = "1.0.0"
